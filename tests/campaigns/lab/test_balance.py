"""The bundled campaign can be survived, and its finale is no formality.

The samples are small, so the bounds are wider than the targets in docs/lab.md.
"""

import pytest

from tests.support.adventures.lab import simulate

pytestmark = [pytest.mark.slow, pytest.mark.django_db]


def test_the_teaching_adventures_seldom_kill(capsys):
    reports = [simulate(capsys, id, "--games", "15") for id in ("0-a", "0-b", "0-c", "0-d")]
    assert [report["mishaps"] for report in reports] == [[]] * 4
    assert sum(report["deaths"] for report in reports) / 4 <= 0.3


def test_a_roster_lasts_until_the_finale(capsys):
    report = simulate(capsys, "--campaign", "--games", "2")
    assert (report["mishaps"], report["errors"], report["stalled"]) == ([], 0, 0)
    assert report["reached_finale"] >= 1


def test_the_finale_is_both_won_and_lost(capsys):
    report = simulate(capsys, "II-3-a", "--games", "12")
    assert min(report["won"], report["lost"]) >= 2
