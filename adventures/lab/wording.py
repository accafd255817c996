"""A report's numbers in words, for the terminal and the page."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tqt.engine.lab.report import FailedGame, Report

NONE = "–"


def percent(share: float | None) -> str:
    return NONE if share is None else f"{share:.0%}"


def average(number: float | None) -> str:
    return NONE if number is None else f"{number:.1f}"


def interval(report: Report) -> str:
    return NONE if report.interval is None else span(report.interval)


def span(shares: tuple[float, float]) -> str:
    low, high = shares
    return _("%(low)s to %(high)s") % {"low": f"{low * 100:.0f}", "high": percent(high)}


def tally(report: Report) -> str:
    counts = {name: getattr(report, name) for name in ("won", "lost", "stalled", "errors")}
    return _("Won: %(won)s. Lost: %(lost)s. Stalled: %(stalled)s. Errors: %(errors)s.") % counts


def judging(report: Report) -> str:
    """Nothing for an adventure that ticks its own objectives."""
    if report.judging.by == "objectives":
        return ""
    said = _(
        "Only the EW can tick an objective of this adventure, so a game counts as won when the "
        "bots explore all that they can reach, clear it of monsters and get out."
    )
    if n := report.judging.unreachable_monsters:
        wording = ngettext(
            "%(n)s monster stands where nobody can walk, and is left out.",
            "%(n)s monsters stand where nobody can walk, and are left out.",
            n,
        )
        return f"{said} {wording % {'n': n}}"
    return said


def source(name: str) -> str:
    return _(name) if name else _("Traps and mishaps")


def mishap(game: FailedGame) -> str:
    stalls = {
        "rounds": _("Seed %(seed)s stalled at the round limit."),
        "commands": _("Seed %(seed)s stalled in round %(round)s, going round in circles."),
        "stuck": _("Seed %(seed)s stalled in round %(round)s, where no bot could act."),
    }
    wording = stalls[game.why] if game.verdict == "stalled" else _("Seed %(seed)s failed: %(why)s")
    return wording % {"seed": game.seed, "round": game.rounds, "why": game.why}
