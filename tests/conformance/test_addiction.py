import pytest

from campaigns.services import preparation, roster
from campaigns.services.summary import Part
from tests.support.campaigns import playing
from tests.support.conformance import each_case
from tqt.accounts.models import Account
from tqt.dungeon.rules.heroic.states.addiction import VIAL


@pytest.mark.django_db
@pytest.mark.rule("H25.1", "H25.2", "H25.3", "H25.4")
@each_case("addiction")
def test_addiction(case):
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
        playing.set_out(campaign, on_paper=True)
        wizard = playing.who(campaign, "wizard")
        part = Part(
            dosed=bool(wizard.dosed),
            face=night["die"] if checks.needs_dose else wizard.face,
            vials=night["vials"],
            rehabilitation=night["rehab"],
        )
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
