"""A finished run, laid out for templates/adventures/lab/report.html."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil, sqrt
from typing import NamedTuple

from django.utils.translation import gettext as _

from adventures.lab import runs, wording
from adventures.lab.subjects import Subject
from adventures.models import LabRun
from tqt.engine.lab.report import Report

SHADES = 4
MOST_LISTED = 8


class Spot(NamedTuple):
    x: int
    y: int
    damage: int
    radius: int
    """In hundredths of a square. The area grows with the damage."""
    shade: int


@dataclass(frozen=True)
class Result:
    subject: Subject
    run: LabRun

    @cached_property
    def report(self) -> Report:
        return runs.report_of(self.run)

    @cached_property
    def is_current(self) -> bool:
        return runs.is_current(self.subject, self.run)

    @property
    def judging(self) -> str:
        return wording.judging(self.report)

    @property
    def terms(self) -> str:
        subject, run = self.subject, self.run
        names = subject.rules.get(run.rules, run.rules), subject.kits.get(run.kit, run.kit)
        return " · ".join([*names, _("Seed %s") % run.seed])

    @property
    def win_rate(self) -> str:
        return wording.percent(self.report.win_rate)

    @property
    def interval(self) -> str:
        return wording.interval(self.report)

    @property
    def tally(self) -> str:
        return wording.tally(self.report)

    @property
    def gauge(self) -> dict[str, float]:
        low, high = self.report.interval or (0, 0)
        shares = {"low": low, "width": high - low, "rate": self.report.win_rate or 0}
        return {name: round(share * 100, 1) for name, share in shares.items()}

    @property
    def sources(self) -> list[tuple[str, float, int]]:
        """Each with its damage in a game, and in all."""
        worst = self.report.sources[:MOST_LISTED]
        return [(wording.source(name), n / self.report.finished, n) for name, n in worst]

    @property
    def most_damage(self) -> int:
        """All that the worst source dealt."""
        return max((n for _name, n in self.report.sources), default=0)

    @cached_property
    def spots(self) -> list[Spot]:
        """The worst first."""
        heat = sorted(self.report.heat, key=lambda pair: -pair[1])
        shares = ((square, damage, damage / heat[0][1]) for square, damage in heat)
        return [
            Spot(x, y, damage, round(max(9, 56 * sqrt(share))), ceil(SHADES * share))
            for (x, y), damage, share in shares
        ]

    @property
    def mishaps(self) -> list[str]:
        return [wording.mishap(game) for game in self.report.mishaps[:MOST_LISTED]]
