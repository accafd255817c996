"""The party, the reserve and the absent."""

import pytest

from campaigns.services import roster, settling
from campaigns.services.summary import Part
from tests.support.campaigns.playing import correct, night, party, refused, set_out, who


def reserve(campaign):
    return {each.kind for each in campaign.adventurers.all() if each.in_reserve}


@pytest.mark.rule("18.6", "18.7")
def test_a_survivor_changes_places_with_one_of_the_unchosen(campaign, ana):
    assert reserve(campaign) == {"ranger", "knight", "spellblade", "cutpurse", "witch"}
    roster.swap(campaign, "knight", "barbarian", ana)
    assert reserve(campaign) == {"ranger", "barbarian", "spellblade", "cutpurse", "witch"}
    assert [(each.kind, each.in_party) for each in ana.adventurers.all()] == [("knight", True)]


@pytest.mark.rule("18.7")
def test_nobody_is_swapped_during_an_adventure(campaign, ana):
    set_out(campaign, on_paper=True)
    for player in (ana, None):
        with refused("on an adventure"):
            roster.swap(campaign, "knight", "barbarian", player)


@pytest.mark.rule("18.6")
def test_the_dead_are_replaced_and_never_return(campaign, ana):
    night(campaign, barbarian=Part(fate="dead"))
    roster.swap(campaign, "knight", "barbarian", ana)
    night(campaign, rescue=True)
    assert "barbarian" not in reserve(campaign)
    with refused("not in the reserve: Dead"):
        roster.swap(campaign, "barbarian")


def test_one_death_gives_a_player_one_replacement(campaign, ana):
    night(campaign, barbarian=Part(fate="dead"))
    roster.swap(campaign, "knight", player=ana)
    with refused("makes way"):
        roster.swap(campaign, "witch", player=ana)
    with refused("makes way"):
        roster.swap(campaign, "witch", "barbarian", ana)
    assert len(party(campaign)) == 3


@pytest.mark.rule("roster/convalescing")
def test_a_convalescent_misses_that_many_adventures(campaign):
    night(campaign, dwarf=Part(fate="convalescing", convalescence=2))
    for won in (True, False):
        with refused("Convalescing"):
            roster.swap(campaign, "dwarf")
        night(campaign, won=won)
    assert "dwarf" in reserve(campaign)


@pytest.mark.rule("roster/captured", "roster/rescued")
def test_a_captive_keeps_their_gear_and_waits_for_a_rescue_that_is_won(campaign):
    night(campaign, dwarf=Part(fate="captured"))
    night(campaign, won=True)
    night(campaign, rescue=True, won=False, moves_on=True)
    with refused("Captured"):
        roster.swap(campaign, "dwarf")
    night(campaign, rescue=True, won=True)
    assert "dwarf" in reserve(campaign)
    assert who(campaign, "dwarf").carried == ["mattock", "iron_cap"]


@pytest.mark.rule("17.8")
def test_with_no_rest_only_the_ew_can_make_time_for_a_swap(campaign, ana):
    night(campaign, rested=False)
    with refused("without a rest"):
        roster.swap(campaign, "knight", "barbarian", ana)
    roster.swap(campaign, "knight", "barbarian")
    assert who(campaign, "knight").player == ana


def test_a_correction_can_raise_the_dead_and_is_written_down_with_its_note(campaign):
    night(campaign, dwarf=Part(fate="dead"))
    correct(campaign, "dwarf", status="fit", note="It was a dream")
    dwarf = who(campaign, "dwarf")
    assert (dwarf.in_reserve, dwarf.lp) == (True, 1)
    line = dwarf.entries.filter(what="status").last()
    assert (line.old, line.new, line.note) == ("dead", "fit", "It was a dream")


def test_taking_a_summary_back_does_not_put_the_dead_to_bed(campaign):
    night(campaign, dwarf=Part(fate="convalescing", convalescence=2))
    night(campaign)
    correct(campaign, "dwarf", status="dead")
    settling.reverse(campaign, 2)
    night(campaign)
    night(campaign)
    assert (who(campaign, "dwarf").status, who(campaign, "dwarf").away) == ("dead", 0)


def test_taking_a_summary_back_returns_players_to_those_whom_they_swapped_out(campaign, ana):
    night(campaign)
    roster.swap(campaign, "knight", "barbarian", ana)
    roster.swap(campaign, "witch", "knight", ana)
    settling.reverse(campaign, 1)
    assert [(each.kind, each.in_party) for each in ana.adventurers.all()] == [("barbarian", True)]
