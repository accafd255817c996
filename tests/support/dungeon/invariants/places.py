"""Where figures can be, however they came there."""

from collections import Counter

from tqt.dungeon.rules.basic.exploring.pits import JUST_FELL
from tqt.dungeon.rules.house.campaign.followers import hirer_of
from tqt.engine.seats import GAME_MASTER, MASTER


def assert_nobody_shares_a_square(change):
    scene = change.scene
    standing = [
        f for f in (*scene.on_board(), *scene.state.hidden_monsters.values()) if not f.carrier
    ]
    if "carrying" in scene.rules:
        upright = {(f.square, f.friendly) for f in standing if not f.helpless}
        standing = [f for f in standing if not (f.helpless and (f.square, f.friendly) in upright)]
    squares = Counter(square for figure in standing for square in scene.squares(figure))
    shared = [f.id for f in standing if any(squares[square] > 1 for square in scene.squares(f))]
    assert change.match.prompt or not shared, shared


def _at_rest(change):
    return [] if change.match.prompt else change.scene.on_board()


def assert_the_carried_are_in_the_arms_of_somebody_who_can_bear_them(change):
    for load in change.match.state.carried:
        carrier = change.match.state.figures[load.carrier]
        if change.match.state.phase == "playing" and not change.match.prompt:
            assert (load.square, load.sunk) == (carrier.square, ""), load.id
            assert carrier.on_board and not (carrier.helpless or carrier.sunk or carrier.carrier)


def assert_the_helpless_lie_down_and_the_sunken_take_one_square(change):
    for figure in _at_rest(change):
        assert figure.prone or not figure.helpless, figure.id
        assert not figure.sunk or len(change.scene.squares(figure)) == 1, figure.id


def assert_no_wall_runs_through_a_figure(change):
    for figure in _at_rest(change):
        head, *rest = change.scene.squares(figure)
        assert set(rest) <= set(change.scene.beside(head)) - change.scene.impassable, figure.id


def assert_whoever_rocks_fall_on_is_buried_or_clear_of_them(change):
    ruled = any(event.rule == "19.1" for event in change.events)
    fresh = set(change.match.state.rocks) - set(change.before.state.rocks)
    for figure in () if ruled else _at_rest(change):
        assert figure.sunk == "buried" or fresh.isdisjoint(change.scene.squares(figure)), figure.id


def assert_nobody_walks_out_of_a_pit_before_their_next_turn(change):
    mover = change.before.state.figures.get(change.command.subject)
    if mover and mover.in_pit and change.command.verb in ("move", "sneak", "run", "step", "drag"):
        # With miniatures, a move out of turn begins the next one.
        assert not JUST_FELL[mover] or change.before.state.turn != mover.seat, mover.id


def assert_no_follower_loses_its_turn_to_another_s_end_turn(change):
    before, after = change.before.state, change.match.state
    if change.command.verb != "end_turn" or before.turn == MASTER:
        return
    active = change.before.view(GAME_MASTER).active
    hired = [f for f in before.figures.values() if hirer_of(f) == before.turn and f.on_board]
    waiting = [f.id for f in hired if f.ap and not f.helpless and f.id != active]
    ids = [f.id for f in hired]
    later = [id for id in waiting if active not in ids or ids.index(id) > ids.index(active)]
    assert all(after.figures[id].ap or not after.figures[id].on_board for id in later), later
