"""The summary: what it changes, where its first draft comes from, and taking it back."""

import pytest

from campaigns.services import departure, preparation, roster, settling
from campaigns.services.summary import Part
from tests.support.campaigns.games import play, settle_as_filled_in
from tests.support.campaigns.playing import (
    correct,
    deal,
    drafted,
    night,
    owned,
    refused,
    set_out,
    sheets,
    who,
)
from tqt.dungeon.rules.heroic.states.addiction import VIAL


def dials(campaign, kind):
    return who(campaign, kind).lp, who(campaign, kind).mp


@pytest.mark.rule("17.7", "17.8")
@pytest.mark.parametrize(("rested", "after"), [(True, (4, 7)), (False, (1, 2))])
def test_rest_restores_both_dials(campaign, rested, after):
    night(campaign, wizard=Part(lp=1, mp=2), rested=rested)
    assert dials(campaign, "wizard") == after


@pytest.mark.rule("H25.3", "H25.4")
def test_stage_3_recovers_nothing_until_five_adventures_of_rehabilitation(campaign):
    correct(campaign, "wizard", stage=2, failed=2)
    night(campaign, wizard=Part(lp=2, mp=3, face="fumble", rehabilitation=True))
    for _missed in range(5):
        wizard = who(campaign, "wizard")
        assert (wizard.status, wizard.stage, wizard.lp, wizard.mp) == ("rehabilitation", 3, 2, 3)
        night(campaign)
    assert (who(campaign, "wizard").stage, dials(campaign, "wizard")) == (0, (4, 7))
    roster.swap(campaign, "wizard")
    night(campaign, wizard=Part(vials=1))
    assert who(campaign, "wizard").stage == 2


def test_rehabilitation_is_refused_if_nobody_could_play(campaign):
    for each in campaign.adventurers.exclude(kind="wizard"):
        correct(campaign, each.kind, status="dead")
    with refused("Nobody would be left"):
        night(campaign, wizard=Part(vials=1, rehabilitation=True))
    night(campaign, wizard=Part(fate="dead", vials=1, rehabilitation=True))
    assert who(campaign, "wizard").status == "dead"


@pytest.mark.rule("18.1", "18.2")
def test_the_summary_is_filled_in_from_the_game_and_the_ew_says_what_is_kept(campaign, ew):
    correct(campaign, "barbarian", gold=10, give=[VIAL, VIAL, "lantern"])
    stage = play(campaign)
    stage.do(f"use:{VIAL}", "barbarian")
    stage.do("exchange", "barbarian", value="dwarf")
    stage.choose("give:lantern")
    stage.choose("done")
    stage.do("gold", "barbarian", value=85)
    stage.do("grant", "barbarian", value="last_word")
    stage.do("grant", "dwarf", value="buckler")
    stage.do("lp", "wizard", value=0)
    stage.do("finish", value="won")
    parts = drafted(campaign).summary.parts
    assert parts["barbarian"].kept == ("last_word",)
    settle_as_filled_in(ew, campaign, **{"barbarian-kept": []})
    barbarian = who(campaign, "barbarian")
    assert (barbarian.gold, barbarian.stage, barbarian.vials) == (85, 1, 1)
    assert owned(campaign, "barbarian") == ["claymore", VIAL]
    assert owned(campaign, "dwarf") == ["buckler", "iron_cap", "lantern", "mattock"]
    assert (who(campaign, "wizard").status, owned(campaign, "wizard")) == ("dead", [])

    once = sheets(campaign)
    settling.reverse(campaign, 1)
    settle_as_filled_in(ew, campaign)
    assert sheets(campaign) == once


@pytest.mark.rule("17.7", "17.8")
@pytest.mark.parametrize("no_rest", [True, False])
def test_hands_and_dials_reach_the_next_table_only_without_a_rest(campaign, ew, no_rest):
    first = play(campaign, no_rest=no_rest)
    first.do("lp", "wizard", value=2)
    first.do("mp", "wizard", value=3)
    first.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    wizard = departure.read_table(set_out(campaign).table)[0].party["wizard"]
    hand = tuple(first["wizard"].hand)
    assert hand
    expected = (2, 3, hand) if no_rest else (4, 7, None)
    assert (wizard.lp, wizard.mp, wizard.carryover.hand) == expected


@pytest.mark.rule("H25.2")
def test_a_test_failed_at_the_table_counts_in_the_campaign(campaign, ew):
    correct(campaign, "barbarian", stage=2, failed=2)
    stage = play(campaign)
    stage.roll("fumble")
    stage.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    assert who(campaign, "barbarian").stage == 3


def test_a_summary_is_refused_if_the_game_has_moved_on(campaign):
    stage = play(campaign)
    stale = drafted(campaign).summary
    stage.do("gold", "dwarf", value=5)
    with refused("moved on"):
        settling.settle(campaign, stale)


@pytest.mark.rule("T20")
def test_a_night_on_paper_is_one_form_and_can_be_taken_back(campaign, ew):
    correct(campaign, "wizard", stage=2, give=[VIAL, VIAL])
    correct(campaign, "barbarian", give=["dagger"])
    preparation.pack(campaign, "barbarian", [])
    before = sheets(campaign)
    typed = {
        "barbarian-gold": 40,
        "barbarian-kept": ["dagger", "sling"],
        "dwarf-fate": "convalescing",
        "dwarf-lost": "iron_cap",
        "wizard-dosed": "on",
        "wizard-vials": 1,
    }
    settle_as_filled_in(ew, campaign, **typed)
    once = sheets(campaign)
    assert (once["barbarian"]["gold"], once["dwarf"]["status"]) == (40, "convalescing")
    assert owned(campaign, "wizard") == [VIAL, "staff"]
    assert (campaign.outings.get().chapter.code, campaign.outings.get().table) == ("0-a", None)
    settling.reverse(campaign, 1)
    settle_as_filled_in(ew, campaign)
    assert sheets(campaign) == once
    settling.reverse(campaign, 1)
    departure.call_off(campaign, 1)
    assert sheets(campaign) == before


def test_spent_gold_holds_up_taking_the_summary_back(campaign):
    night(campaign, dwarf=Part(gold=100))
    deal(campaign, "dwarf", gets=("lantern",), gold=100)
    with refused("Dwarf Delver has 0 gold"):
        settling.reverse(campaign, 1)


@pytest.mark.rule("9.12", "17.8")
@pytest.mark.parametrize("no_rest", [True, False])
def test_a_useless_weapon_is_still_owned_and_works_again_after_a_rest(campaign, ew, no_rest):
    correct(campaign, "wizard", give=["longbow"])
    first = play(campaign, no_rest=no_rest)
    first.do("place", "wizard", square=(4, 1))
    first.do("give_turn", "wizard")
    first.shoot("wizard", "m1", "oval oval fumble", "2")
    first.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    assert "longbow" in owned(campaign, "wizard")
    second = play(campaign)
    second.do("place", "wizard", square=(4, 1))
    second.do("give_turn", "wizard")
    barred = second.offer("shoot", "wizard").barred
    assert (barred and barred.code) == ("no-weapon" if no_rest else None)
