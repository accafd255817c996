"""What must hold where people judge positions and no turn is enforced."""

from tqt.dungeon.rules.basic.miniatures.chips import AIMED_AT, TICKED
from tqt.dungeon.rules.scene import BESIDE
from tqt.engine.seats import GAME_MASTER, MASTER

ACTIONS = ("attack", "shoot", "aim", "whole_hog", "move", "sneak", "run")


def _at_rest(change):
    return (
        change.scene.miniatures
        and not change.match.prompt
        and change.match.state.phase == "playing"
    )


def assert_what_was_said_of_positions_holds_for_one_action(change):
    for mark in () if change.match.prompt else (TICKED, AIMED_AT, BESIDE):
        assert not mark[change.match.state], mark.name


def assert_the_turn_can_always_be_ended(change):
    """Only the EW's leading of a lost adventurer across a map comes first."""
    state = change.match.state
    # The EW takes the device back from the player of an adventurer whom the EW plays.
    if state.passed and change.scene.played_by(state.passed) != state.passed:
        return
    if _at_rest(change) and not (state.move and state.move.lost):
        offers = change.match.offers(GAME_MASTER, "" if state.turn == MASTER else state.turn)
        assert any(each.verb == "end_turn" and not each.barred for each in offers), state.turn


def assert_an_action_is_rolled_in_the_turn_of_whoever_takes_it(change):
    pending, command = change.match.save.pending, change.command
    if pending and command.verb in ACTIONS and pending.prompt.key in ("attack", "shot", "move"):
        state = change.match.state
        # A special rule may have changed its side since it declared the action.
        seats = (each.figures[command.subject].seat for each in (change.before.state, state))
        assert state.turn in seats, command


def assert_with_no_map_nothing_waits_for_a_square(change):
    match = change.match
    if not change.scene.has_map:
        assert not (_at_rest(change) and match.state.move)
        for option in match.prompt.options if match.prompt else ():
            assert not option.square or option.id in match.state.figures, match.prompt
