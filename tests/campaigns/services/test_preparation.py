"""The checklist, setting out, and calling it off."""

import pytest

from campaigns.services import departure, preparation
from tests.support.campaigns.playing import correct, owned, refused, set_out, sheets, who
from tqt.dungeon.rules.heroic.states.addiction import VIAL


def seated(outing, kind):
    return departure.read_table(outing.table)[0].party[kind].recruit


@pytest.mark.rule("18.4")
def test_only_gear_that_the_ew_approved_goes_on_the_adventure(campaign, ana):
    with refused("gear of Barbarian is not approved"):
        departure.set_out(campaign)
    correct(campaign, "barbarian", give=["dagger", "sling", "maul"])
    preparation.approve(campaign)
    claymore, dagger, sling, _maul = who(campaign, "barbarian").belongings.all()
    assert who(campaign, "barbarian").carried == ["claymore", "dagger"]
    preparation.pack(campaign, "barbarian", [claymore.pk, dagger.pk, sling.pk], ana)
    preparation.approve(campaign)
    with refused("gear of Barbarian is not approved"):
        departure.set_out(campaign)
    with refused("packed something more"):
        preparation.approve(campaign, "barbarian", [claymore.pk, dagger.pk])
    preparation.approve(campaign, "barbarian")
    assert seated(departure.set_out(campaign), "barbarian").items == ("claymore", "dagger", "sling")


@pytest.mark.rule("H25.1")
def test_a_stage_1_test_is_taken_once_before_the_start(campaign, ana):
    correct(campaign, "barbarian", stage=1, vials=2)
    preparation.approve(campaign)
    with refused("Addiction Test to take"):
        departure.set_out(campaign)
    with refused("real dice"):
        preparation.take_test(campaign, "barbarian", "6", ana)
    preparation.take_test(campaign, "barbarian", player=ana)
    assert who(campaign, "barbarian").face in preparation.faces(campaign)
    with refused("no Addiction Test"):
        preparation.take_test(campaign, "barbarian", player=ana)
    for face, passed in (("3", False), ("4", True)):
        preparation.withdraw_test(campaign, "barbarian")
        preparation.take_test(campaign, "barbarian", face)
        assert who(campaign, "barbarian").test_passed is passed


@pytest.mark.rule("H25.2")
@pytest.mark.parametrize(("drinks", "craving", "left"), [(True, None, []), (False, -2, [VIAL])])
def test_a_dose_costs_a_vial_and_spares_the_test_at_the_table(campaign, drinks, craving, left):
    correct(campaign, "wizard", stage=2, vials=2)
    preparation.approve(campaign)
    with refused("dose or refuse"):
        departure.set_out(campaign)
    preparation.dose(campaign, "wizard", drinks=drinks)
    wizard = seated(departure.set_out(campaign), "wizard")
    assert (wizard.craving, wizard.items) == (craving, ("staff", *left))
    assert owned(campaign, "wizard") == [*left, "staff"]


def test_a_dose_that_has_since_been_parted_with_is_not_drunk(campaign):
    correct(campaign, "wizard", stage=2)
    preparation.dose(campaign, "wizard", drinks=True)
    correct(campaign, "wizard", take=[VIAL])
    assert seated(set_out(campaign), "wizard").craving == 1


def test_with_the_switch_off_the_habit_asks_for_nothing(campaign):
    correct(campaign, "wizard", stage=3)
    correct(campaign, "dwarf", stage=1, vials=1)
    campaign.liquid_silver = False
    campaign.save()
    assert seated(set_out(campaign), "wizard").craving is None


def test_calling_it_off_puts_the_dose_back_where_it_was(campaign):
    correct(campaign, "wizard", stage=2)
    preparation.pack(campaign, "wizard", [])
    before = sheets(campaign)
    preparation.dose(campaign, "wizard", drinks=True)
    set_out(campaign)
    assert owned(campaign, "wizard") == ["staff"]
    departure.call_off(campaign, 1)
    assert sheets(campaign) == before
    assert not campaign.outings.exists()
