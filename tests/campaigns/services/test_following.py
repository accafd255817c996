"""A campaign's next table is played as the last one was."""

import pytest
from msgspec.structs import replace

from campaigns.services import preferences
from tests.support.campaigns.games import StoredStage, play, set_out, settle_as_filled_in
from tqt.dungeon.content import bundled
from tqt.dungeon.model.dice import APP_ROLLS_FUMBLES, GENTLE
from tqt.engine.seats import GAME_MASTER


@pytest.mark.parametrize(("choices", "kept"), [(["on"], True), (["on", "off"], False)])
def test_the_next_table_follows_miniatures_if_the_last_did(campaign, ew, choices, kept):
    first = play(campaign)
    for choice in choices:
        first.do("following", value=choice)
    first.do("finish", value="won")
    settle_as_filled_in(ew, campaign)

    assert play(campaign).view(GAME_MASTER).miniatures == kept


@pytest.mark.parametrize(("choices", "kept"), [(["gentle"], True), (["gentle", "usual"], False)])
def test_the_next_table_has_the_dice_of_the_last(campaign, ew, choices, kept):
    first = StoredStage(set_out(campaign).table)
    for choice in choices:
        first.do("dice_weights", value=choice, by=GAME_MASTER)
    first.do("fumble_roller", value="app", by=GAME_MASTER)
    first.do("begin")
    first.do("deal")
    first.do("finish", value="won")
    settle_as_filled_in(ew, campaign)

    state = play(campaign).state
    assert (bool(GENTLE[state]), bool(APP_ROLLS_FUMBLES[state])) == (kept, True)


def test_weights_saved_since_come_before_the_gentler_dice_of_the_last_table(campaign, ew):
    first = StoredStage(set_out(campaign).table)
    first.do("dice_weights", value="gentle", by=GAME_MASTER)
    first.do("begin")
    first.do("deal")
    first.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    die = replace(bundled().combat_die, weights=(3, 2, 1, 1, 0))
    preferences.store(campaign.owner, replace(bundled(), combat_die=die))

    match = play(campaign).match
    assert match.game.scene(match.state).content.combat_die == die
