from dataclasses import replace

import pytest

from campaigns.services import preparation, roster
from campaigns.services.summary import Part
from tests.support.campaigns import playing
from tests.support.campaigns.games import StoredStage
from tests.support.conformance import each_case
from tqt.accounts.models import Account
from tqt.dungeon.rules.heroic.states.addiction import VIAL


def on_paper(campaign, night):
    needs_dose = preparation.Checks(playing.who(campaign, "wizard")).needs_dose
    playing.set_out(campaign, on_paper=True)
    wizard = playing.who(campaign, "wizard")
    face = night["die"] if needs_dose else wizard.face
    return Part(dosed=bool(wizard.dosed), face=face, vials=night["vials"])


def with_no_map(campaign, night):
    """The die is rolled if the table asks for it, and the summary is as the table fills it in."""
    stage = StoredStage(playing.set_out(campaign, from_book=True).table)
    stage.do("begin")
    stage.do("deal")
    if stage.prompt:
        assert stage.prompt.key == "addiction-wizard"
        stage.roll(night["die"])
    for _vial in range(night["vials"]):
        stage.do("find_item", "wizard", value=VIAL)
        stage.do(f"use:{VIAL}", "wizard")
    stage.do("finish", value="lost")
    return playing.drafted(campaign).summary.parts["wizard"]


@pytest.mark.django_db
@pytest.mark.rule("H25.1", "H25.2", "H25.3", "H25.4")
@each_case("addiction")
def test_addiction(case):
    assert_case(case, on_paper)


@pytest.mark.django_db
@pytest.mark.rule("H25.1", "H25.2", "H25.3", "H25.4")
@each_case("addiction", quick=2)
def test_addiction_with_no_map(case):
    assert_case(case, with_no_map)


def assert_case(case, play):
    campaign = roster.found(Account.first(), "Cases", ["dwarf", "wizard"])
    for night in case["adventures"]:
        if playing.who(campaign, "wizard").in_reserve:
            roster.swap(campaign, "wizard")
        if not playing.who(campaign, "wizard").in_party:
            assert night["expect"] == {"available": False}
            playing.night(campaign, won=False)
            continue
        assert night["expect"]["available"]
        playing.correct(campaign, "wizard", give=[VIAL])
        checks = preparation.Checks(playing.who(campaign, "wizard"))
        if checks.needs_dose:
            preparation.dose(campaign, "wizard", drinks=night["dose"])
        elif checks.tested:
            preparation.take_test(campaign, "wizard", night["die"])
        part = replace(play(campaign, night), rehabilitation=night["rehab"])
        # Lost, so that the diagram never runs out.
        outing = playing.night(campaign, wizard=part, won=False)
        record = outing.attendances.get(adventurer__kind="wizard")
        if night["expect"]["passed"] is not None:
            assert record.face == night["die"]
        assert night["expect"] == {
            "available": True,
            "passed": record.test_passed,
            "abilities_lost": record.abilities_lost,
            "stage": playing.who(campaign, "wizard").stage,
        }
