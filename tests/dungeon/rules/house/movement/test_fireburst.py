import pytest

from tests.support.dungeon.stage import Stage
from tqt.dungeon.rules import hooks
from tqt.engine.hooks import Rule
from tqt.engine.seats import GAME_MASTER, MASTER

pytestmark = pytest.mark.rule("house/fireburst")

TRAP = "fireburst-3-0"
HIT, MISS = "skull skull skull", "skull skull"


def vault(picture="H ./. . ./. .", switches=("fireburst",), **more):
    stage = Stage(picture, switches=switches, traps=[{"kind": "fireburst", "at": [3, 0]}], **more)
    stage.do("move", "hero")
    return stage


def lit(**more):
    stage = vault(**more)
    stage.roll("1 1")
    stage.step("hero", (2, 0))
    return stage


@pytest.mark.rule("house/backtracking")
def test_a_move_may_go_in_tread_on_it_and_come_back_unharmed():
    stage = vault()
    stage.roll("3 3")
    stage.step("hero", (2, 0), (3, 0), (0, 0))
    stage.skip_to("hero")
    assert (stage["hero"].square, stage["hero"].lp, stage.view().traps) == ((0, 0), 8, ())


@pytest.mark.rule("house/backtracking")
@pytest.mark.parametrize("verb", ["halt", "search", "end_turn"])
def test_it_shows_itself_only_once_the_move_ends(verb):
    stage = vault("H ./. . ./. F")
    stage.roll("3 3")
    stage.step("hero", (2, 0))
    assert stage.view().traps == ()
    stage.do(verb, "hero", value="doors" if verb == "search" else None)
    assert stage.view().traps[0].peril == ((2, 0), (3, 0), (4, 0))


def test_it_strikes_the_whole_room_with_fire_once_as_the_masters_turn_begins():
    spy, tags = Rule("spy", "Spy", "1"), []

    @spy.on(hooks.harm.HURT)
    async def note(referee, hurt):
        tags.append(hurt.cause.tags)

    stage = lit(picture="H ./. . m/F .", rules=[spy])
    assert [bool(token.badges) for token in stage.view().tokens] == [True, False, True]
    stage.end_turn()
    assert stage.prompt is None
    stage.end_turn()
    stage.roll(HIT, "kite skull", "skull kite kite", MISS)
    assert [stage[id].lp for id in ("hero", "friend", "m1")] == [6, 8, 2]
    assert (stage.state.turn, stage.state.traps, stage.prompt) == (MASTER, {TRAP: "spent"}, None)
    assert set(tags) == {("fire",)}


def test_it_explodes_with_no_monster_about():
    stage = lit()
    stage.end_turn()
    stage.roll(HIT, MISS)
    assert (stage["hero"].lp, stage.state.round) == (5, 2)


def test_it_can_be_deactivated_once_lit():
    stage = lit()
    stage.do("deactivate", "hero", value=TRAP)
    stage.roll("3")
    assert (stage.prompt, stage.state.round, stage["hero"].lp) == (None, 2, 8)


def test_a_search_finds_it_unlit():
    stage = vault()
    stage.cancel()
    stage.do("search", "hero", value="traps")
    stage.skip_to("hero")
    assert [(trap.id, trap.peril) for trap in stage.view().traps] == [(TRAP, ())]


@pytest.mark.parametrize("ruling", ["hidden", "spent"])
def test_the_master_can_put_it_out(ruling):
    stage = lit()
    stage.do("trap", TRAP, value=ruling)
    stage.end_turn()
    assert (stage.prompt, stage.state.round, stage["hero"].lp) == (None, 2, 8)


def test_a_corridor_burns_no_farther_than_a_door_or_just_round_a_corner():
    stage = lit(picture="H ,/, , , , ,\n# # # # # # ,\n# # # # # # ,")
    assert set(stage.view(GAME_MASTER).traps[0].peril) == {(x, 0) for x in range(2, 7)} | {(6, 1)}


def test_without_the_switch_it_is_not_there():
    stage = lit(switches=())
    stage.do("search", "hero", value="traps")
    assert (stage.view(GAME_MASTER).traps, stage.prompt, stage.state.round) == ((), None, 2)
