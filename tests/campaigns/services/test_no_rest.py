"""What a link with no rest carries to the next table, and what a rest leaves at stage 3."""

import pytest

from campaigns.services import preparation
from tests.support.campaigns.games import add_empty_room, begin, settle_as_filled_in
from tests.support.campaigns.playing import add_chapter, correct, who
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.spells import powers
from tqt.dungeon.rules.heroic.cards import fate
from tqt.dungeon.rules.heroic.states import temporary
from tqt.dungeon.rules.heroic.states.addiction import VIAL
from tqt.dungeon.rules.heroic.turns import malicious
from tqt.engine.seats import MASTER


def play_two(campaign, ew, rules, doings, *, no_rest):
    """Returns the first game as it ended, and the second as it begins."""
    id, stages = add_empty_room(campaign, *rules), []
    for title in ("Down", "Deeper"):
        if who(campaign, "barbarian").stage > 1:
            preparation.dose(campaign, "barbarian", drinks=True)
        stages.append(begin(campaign, add_chapter(campaign, title, adventure=id, no_rest=no_rest)))
        if title == "Down":
            doings(stages[0])
            stages[0].do("finish", value="won")
            settle_as_filled_in(ew, campaign)
    return stages


@pytest.mark.rule("H25.3")
@pytest.mark.parametrize("condition", ["drunk", "high"])
def test_stage_3_keeps_its_wounds_and_not_what_drink_lent_or_took(campaign, ew, condition):
    correct(campaign, "barbarian", stage=3, lp=5, give=[VIAL] * 2)

    def doings(stage):
        stage.do("ail", "barbarian", value=condition)

    barbarian = play_two(campaign, ew, [condition], doings, no_rest=False)[1]["barbarian"]
    assert (barbarian.lp, barbarian.mp) == (5, 2)


@pytest.mark.rule("H21.1")
def test_temporary_damage_wears_off_at_stage_3_too(campaign, ew):
    correct(campaign, "barbarian", stage=3, give=[VIAL] * 2)

    def doings(stage):
        stage.do("lp", "barbarian", value=3)
        temporary.count_as_passing(stage["barbarian"], 2, 0)

    assert play_two(campaign, ew, ["temporary"], doings, no_rest=False)[1]["barbarian"].lp == 5


@pytest.mark.rule("17.8")
@pytest.mark.parametrize("trained", [True, False])
def test_red_a_lasts_where_the_next_table_has_that_step(campaign, ew, trained):
    campaign.chapters.update(waived=trained)

    def doings(stage):
        if not trained:
            stage.teach("dwarf", "resistance_alpha")
        stage.do("lp", "dwarf", value=0)

    second = play_two(campaign, ew, [], doings, no_rest=True)[1]
    assert (who(campaign, "dwarf").lp, second["dwarf"].lp) == (0, 0 if trained else 1)


@pytest.mark.rule("17.8")
def test_teal_a_lasts_through_a_correction_of_something_else(campaign, ew):
    settle_as_filled_in(ew, campaign, rested=[], **{"wizard-mp": 0})
    correct(campaign, "wizard", gold=5)
    assert who(campaign, "wizard").mp == 0


@pytest.mark.rule("17.8")
@pytest.mark.parametrize("no_rest", [True, False])
def test_the_warlock_s_hand_and_once_only_powers_last_until_a_rest(campaign, ew, no_rest):
    def doings(stage):
        stage.do("draw_ill_fated", hooks.aside(MASTER))
        malicious.SPENT[stage.state] = 1
        powers.LOST.add(stage["barbarian"], "firm")

    first, second = play_two(campaign, ew, ["ill_fated", "malicious"], doings, no_rest=no_rest)
    [card] = fate.ILL_FATED[first.state]
    assert fate.ILL_FATED[second.state] == (card,) * no_rest
    assert malicious.SPENT[second.state] == no_rest
    assert powers.LOST[second["barbarian"]] == ("firm",) * no_rest


@pytest.mark.rule("17.8", "H29")
def test_a_large_party_earns_the_warlock_one_first_hand(campaign, ew):
    campaign.adventurers.filter(pk__in=campaign.adventurers.filter(in_party=False)[:2]).update(
        in_party=True
    )
    first, second = play_two(campaign, ew, ["ill_fated"], lambda stage: None, no_rest=True)
    assert len(fate.ILL_FATED[first.state]) == len(fate.ILL_FATED[second.state]) == 1
