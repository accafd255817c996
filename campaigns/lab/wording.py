"""A report of campaigns in words, for the terminal and the page."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from adventures.lab import terminal, wording
from campaigns.lab import subject
from campaigns.lab.playing import MOST_TRIES
from campaigns.lab.report import CampaignReport


def heads() -> tuple[str, ...]:
    return _("Id"), _("Title"), _("Games"), _("Wins"), _("Deaths a game"), _("Rounds")


def rows(report: CampaignReport) -> list[tuple[str, ...]]:
    titles = subject.titles()
    return [
        (
            id,
            _(titles.get(id, id)),
            str(each.games),
            f"{each.won} ({wording.percent(each.win_rate)})",
            wording.NONE if each.deaths is None else f"{each.deaths:.2f}",
            wording.average(each.rounds),
        )
        for id, each in report.adventures.items()
        if each.games
    ]


def findings(report: CampaignReport) -> Iterator[str]:
    reach = {"n": report.reached_finale, "all": report.campaigns}
    yield _(
        "Campaigns that reach the finale: %(n)s of %(all)s, or %(rate)s (95%% interval: %(span)s)."
    ) % (reach | _rate(report.reach_rate, report.reach_interval))
    if report.finale_interval:
        rate = _rate(report.finale_win_rate, report.finale_interval)
        yield _("The finale is won in %(rate)s of its games (95%% interval: %(span)s).") % rate
    yield _("Deaths in a campaign: %s on average.") % wording.average(report.deaths)
    yield _(
        "Out of adventurers: %(roster_gone)s. Given up, after %(tries)s losses in a row or at a "
        "dead end: %(gave_up)s. Errors: %(error)s."
    ) % (report.endings | {"tries": MOST_TRIES})


def _rate(share: float | None, interval: tuple[float, float]) -> dict[str, object]:
    return {"rate": wording.percent(share), "span": wording.span(interval)}


def mishaps(report: CampaignReport) -> list[str]:
    games = ((id, game) for id, each in report.adventures.items() for game in each.mishaps)
    lines = [*map(wording.mishap, report.mishaps), *(f"{i}: {wording.mishap(g)}" for i, g in games)]
    return lines[: terminal.MOST_LISTED]


def as_text(report: CampaignReport) -> Iterator[str]:
    yield from (*terminal.table(heads(), rows(report)), "", *findings(report))
    if failed := mishaps(report):
        yield from ("", *failed)
