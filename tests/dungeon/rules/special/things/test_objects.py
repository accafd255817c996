"""Objects on the floor and in a figure's arms."""

import pytest

from tests.support.dungeon.stage import Stage
from tqt.dungeon.model.objects import MOST_OBJECTS
from tqt.dungeon.rules.special.things.objects import CARRIED, DELIVERED, LYING
from tqt.engine.seats import GAME_MASTER, MASTER

HALL = """
    H . . .+. m
    F > . .|. .
"""
BOO = {"do": "read", "text": "Boo!"}


def staged(*triggers, **idol):
    objects = [{"name": "idol", "squares": [[1, 0]]} | idol]
    return Stage(HALL, triggers=triggers, objects=objects)


def lying(stage):
    return [each.square for each in LYING[stage.state]]


def lift(stage):
    stage.do("pick_up_object", "hero", value="idol")


def on_lifting(*then, **fields):
    return {"when": "pick_up", "then": then} | fields


def test_picking_up_takes_the_multi_purpose_action_and_putting_down_is_free():
    stage = staged()
    lift(stage)
    assert (CARRIED[stage["hero"]], lying(stage), stage["hero"].ap) == (("idol",), [], 1)
    stage.do("put_down_object", "hero", value="idol")
    assert (CARRIED[stage["hero"]], lying(stage), stage["hero"].ap) == ((), [(0, 0)], 1)
    with stage.refused("once-a-turn"):
        lift(stage)


def test_nothing_is_picked_up_through_a_shut_door():
    stage = staged(squares=[[4, 0]])
    stage.do("reveal", square=(4, 0))
    stage.do("place", "hero", square=(3, 0), by=GAME_MASTER)
    assert stage.offer("pick_up_object", "hero") is None


@pytest.mark.parametrize(("verb", "value"), [("lp", -8), ("remove", None)])
def test_whoever_is_taken_off_the_board_drops_it(verb, value):
    stage = staged()
    lift(stage)
    stage.do(verb, "hero", value=value and 0, by=GAME_MASTER)
    assert (CARRIED[stage["hero"]], lying(stage)) == ((), [(0, 0)])


def test_a_monster_keeps_its_own_when_hidden_again_and_drops_it_as_it_dies():
    stage = staged(squares=[], carried_by="minion")
    for verb in ("reveal", "conceal", "reveal"):
        stage.do(verb, square=(5, 0))
    stage.do("lp", "m2", value=0, by=GAME_MASTER)
    assert lying(stage) == [(5, 0)]


def test_leaving_delivers_it_in_time_to_win():
    win = {"when": "deliver", "object": "idol", "then": [{"do": "end", "won": True}]}
    stage = staged(win)
    lift(stage)
    stage.move("hero", "2 2")
    stage.step("hero", (1, 1))
    stage.do("leave", "hero")
    assert (DELIVERED[stage.state], stage.state.won) == (("idol",), True)


def test_one_that_no_rule_wants_at_the_exit_cannot_be_thrown_away_there():
    stage = staged()
    lift(stage)
    stage.do("place", "hero", square=(1, 1), by=GAME_MASTER)
    assert stage.offer("deliver_object", "hero") is None


def test_a_rule_can_wait_for_it_to_be_put_down_at_a_place():
    stage = staged({"when": "put_down", "place": {"at": [2, 0]}, "then": [BOO]})
    lift(stage)
    stage.do("put_down_object", "hero", value="idol")
    stage.skip_to("hero")
    lift(stage)
    assert "Boo!" not in stage.log()
    stage.do("place", "hero", square=(2, 0), by=GAME_MASTER)
    stage.do("put_down_object", "hero", value="idol")
    assert "Boo!" in stage.log()


def test_a_move_with_no_dice_is_held_back_too():
    objects = [{"name": "idol", "carried_by": "minion", "move_dice": 1}]
    stage = Stage("H m . . . . . . . . . .", objects=objects, sheets={"minion": {"max_move": 10}})
    stage.skip_to(MASTER)
    assert max(stage.reach("m1")) == (1 + 7, 0)


@pytest.mark.parametrize(
    ("effect", "carried", "floor"),
    [
        ({"do": "give_object"}, 1, [(3, 1), (0, 0)]),
        ({"do": "take_object"}, 0, [(3, 1)]),
        ({"do": "drop_object"}, 0, [(3, 1), (0, 0)]),
        ({"do": "put_object", "where": {"at": [2, 0]}}, 1, [(3, 1), (2, 0)]),
        ({"do": "destroy_object"}, 0, []),
        ({"do": "destroy_object", "where": {"at": [3, 1]}}, 1, []),
    ],
)
def test_effects(effect, carried, floor):
    stage = staged(on_lifting(effect | {"object": "idol"}), squares=[[1, 0], [3, 1]], heavy=True)
    lift(stage)
    assert (len(CARRIED[stage["hero"]]), lying(stage)) == (carried, floor)


@pytest.mark.parametrize(
    ("fields", "count"),
    [
        ({}, 3),
        ({"that_are": "lying"}, 2),
        ({"that_are": "carried"}, 1),
        ({"that_are": "delivered"}, 0),
        ({"who": {"kind": "friend"}}, 0),
        ({"where": {"at": [4, 0], "room": True}}, 1),
    ],
)
def test_counting(fields, count):
    is_so = {
        "if": "compare",
        "this": {"number": "objects"} | fields,
        "relation": "=",
        "that": count,
    }
    rule = on_lifting(BOO, provided=[is_so, {"if": "carries_object", "object": "idol"}])
    stage = staged(rule, squares=[[1, 0], [3, 1], [4, 1]])
    lift(stage)
    assert "Boo!" in stage.log()


def test_the_party_hears_nothing_of_one_that_appears_in_the_dark():
    stage = staged(on_lifting({"do": "put_object", "object": "idol", "where": {"at": [4, 1]}}))
    lift(stage)
    line = "Something lies on the floor: idol."
    assert line in stage.log(GAME_MASTER) and line not in stage.log()


def test_the_warlock_can_overrule_where_each_one_is():
    stage = staged()
    stage.do("clear_object:0", "special", square=(1, 0))
    stage.do("place_object:0", "special", square=(5, 1))
    stage.do("give_object", "friend", value="idol")
    stage.do("count_object:0", "special", value=1)
    [stock] = stage.view(GAME_MASTER).things.stocks
    assert (stock.lying, stock.carried, stock.delivered) == (((5, 1),), 1, 1)
    stage.do("take_object", "friend", value="idol")
    assert stage.view().things is None


def test_they_stop_appearing_at_the_limit():
    more = {"do": "put_object", "object": "idol", "where": {"room": True}}
    stage = staged(on_lifting(more), squares=[[1, 0]] * (MOST_OBJECTS - 2))
    lift(stage)
    assert len(lying(stage)) == MOST_OBJECTS - 1
