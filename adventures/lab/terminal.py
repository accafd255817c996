"""Reports as plain text. A table is Markdown too."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from adventures.lab import wording
from adventures.lab.subjects import Subject
from tqt.engine.lab.report import Report

MOST_LISTED = 10


def one(subject: Subject, report: Report) -> Iterator[str]:
    yield subject.adventure.title
    if judging := wording.judging(report):
        yield judging
    yield wording.tally(report)
    if report.finished:
        rate = {"rate": wording.percent(report.win_rate), "interval": wording.interval(report)}
        yield _("Win rate: %(rate)s (95%% interval: %(interval)s).") % rate
        yield _("Rounds: %s on average.") % wording.average(report.rounds)
        yield ""
        party = [(_(m.name), str(m.deaths), wording.average(m.damage)) for m in report.party]
        yield from table((_("Party"), _("Deaths"), _("Damage a game")), party)
    if sources := report.sources[:MOST_LISTED]:
        yield ""
        rows = [(wording.source(s), wording.average(n / report.finished)) for s, n in sources]
        yield from table((_("Dealt by"), _("Damage a game")), rows)
    if report.mishaps:
        yield ""
        yield from map(wording.mishap, report.mishaps[:MOST_LISTED])


def several(reports: Sequence[tuple[Subject, Report]]) -> Iterator[str]:
    heads = _("Id"), _("Title"), _("Wins"), _("95% interval"), _("Rounds"), _("Deaths")
    rows = [
        (
            subject.id,
            subject.adventure.title,
            wording.percent(report.win_rate),
            wording.interval(report),
            *map(wording.average, (report.rounds, report.deaths)),
            *map(str, (report.stalled, report.errors)),
        )
        for subject, report in reports
    ]
    yield from table((*heads, _("Stalled"), _("Errors")), rows)
    mishaps = [f"{s.id}: {wording.mishap(m)}" for s, r in reports for m in r.mishaps[:MOST_LISTED]]
    if mishaps:
        yield from ("", *mishaps)


def table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    for row in (heads, ["-" * width for width in widths], *rows):
        yield f"| {' | '.join(map(str.ljust, row, widths))} |"
