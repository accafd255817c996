"""What the optional rules take to a campaign's table, and bring home from it."""

import pytest

from campaigns.services import switching, training
from tests.support.campaigns.games import play, settle_as_filled_in
from tests.support.campaigns.playing import night, who
from tqt.dungeon.model.adventure import TIERS
from tqt.dungeon.rules.training.skills import KNOWN, SKILLS


def train(campaign, *levels):
    for level in levels:
        for tier in TIERS[level]:
            night(campaign, tier=tier)


@pytest.mark.rule("H24")
def test_whoever_surrenders_is_held_until_a_rescue_is_won(campaign, ew):
    switching.vary(campaign, ["surrender"])
    stage = play(campaign)
    stage.do("surrender", "barbarian")
    stage.choose("yes")
    stage.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    night(campaign, rescue=True, won=False)
    assert who(campaign, "barbarian").status == "captured"
    night(campaign, rescue=True, won=True)
    assert who(campaign, "barbarian").status == "fit"


@pytest.mark.rule("S30.3")
def test_the_convalescence_rolled_at_the_table_is_served_in_the_campaign(campaign, ew):
    train(campaign, 0)
    stage = play(campaign)
    stage.do("lp", "dwarf", value=-1)
    stage.roll("4")
    stage.do("finish", value="won")
    stage.roll("2")
    settle_as_filled_in(ew, campaign)
    for _missed in range(2):
        assert who(campaign, "dwarf").status == "convalescing"
        night(campaign)
    assert who(campaign, "dwarf").status == "fit"


@pytest.mark.parametrize("first", [0, 2, 4])
def test_every_skill_that_is_picked_reaches_the_board(campaign, first):
    """Three casts of six, two from each level, make the eighteen."""
    train(campaign, 1, 2, 3)
    by_level = ([id for id, skill in SKILLS.items() if skill.level == n] for n in (1, 2, 3))
    picked = [id for ids in by_level for id in ids[first : first + 2]]
    for skill in picked:
        training.pick(campaign, "wizard", skill)
    stage = play(campaign)
    while stage.prompt:
        stage.roll("1")
    assert (len(picked), sorted(KNOWN[stage["wizard"]])) == (6, sorted(picked))


@pytest.mark.rule("S31.6")
def test_heroic_dice_come_home_and_wait_out_an_adventure_without_training(campaign, ew):
    train(campaign, 3)
    training.pick(campaign, "dwarf", "heroic_dice")
    stage = play(campaign)
    stage.roll("3")
    stage.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    dice = who(campaign, "dwarf").heroic_dice
    assert len(dice.split()) == 3
    switching.vary(campaign, [])
    play(campaign).do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    assert who(campaign, "dwarf").heroic_dice == dice
