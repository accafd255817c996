"""Exhaustion (H20)."""

import pytest

from tests.support.dungeon.stage import Stage, words
from tqt.engine.seats import MASTER

DUEL = ". . H m"
ITEMS = {
    "items": {
        "plate": {"name": "Plate", "slot": "armor", "defense": 2},
        "jerkin": {"name": "Jerkin", "slot": "armor", "defense": 1},
        "maul": {"name": "Maul", "slot": "weapon", "tags": ["heavy"]},
        "bow": {"name": "Bow", "slot": "weapon", "shot": 4},
    }
}


def staged(*items, picture=DUEL, switches=("exhaustion", "running")):
    sheets = {"hero": {"attack": 4, "defense": 4, "items": items}}
    return Stage(picture, switches=switches, sheets=sheets, content=ITEMS)


def blanks(stage):
    while stage.prompt:
        stage.roll(" ".join(["kite"] * stage.prompt.roll.count))


def own_turn(stage):
    if stage.state.turn != "hero":
        stage.skip_to("hero")


def swing(stage, times):
    for _blow in range(times):
        own_turn(stage)
        stage.do("attack", "hero", value="m1")
        blanks(stage)


def run(stage):
    own_turn(stage)
    stage.do("run", "hero")
    stage.roll("1 2 3")
    stage.end_turn()


def rest(stage):
    own_turn(stage)
    stage.end_turn()


def exhausted(stage):
    return stage.view().party[0].attack.value == 2


def badges(stage):
    return [words(badge.text) for badge in stage.view().party[0].badges]


@pytest.mark.rule("H20")
@pytest.mark.parametrize(("items", "blows"), [((), 5), (("jerkin", "maul"), 5), (("plate",), 4)])
def test_five_attacks_in_a_row_exhaust_or_four_in_heavy_armor(items, blows):
    stage = staged(*items)
    swing(stage, blows - 1)
    ends = "another action or an idle turn clears it"
    assert badges(stage) == [f"Attacks in a row: {blows - 1}. Exhausted at {blows}; {ends}"]
    own_turn(stage)
    stage.do("attack", "hero", value="m1")
    assert stage.prompt.roll.count == 4
    blanks(stage)
    assert exhausted(stage)
    assert stage.state.turn == MASTER


@pytest.mark.rule("H20")
def test_switched_off_nobody_tires():
    stage = staged(switches=())
    swing(stage, 7)
    assert not exhausted(stage)


@pytest.mark.rule("H20")
@pytest.mark.parametrize("pause", [rest, lambda stage: stage.move("hero", "1 2")])
def test_another_action_or_an_idle_turn_starts_the_count_again(pause):
    stage = staged()
    swing(stage, 4)
    own_turn(stage)
    pause(stage)
    swing(stage, 4)
    assert not exhausted(stage)
    swing(stage, 1)
    assert exhausted(stage)


def test_monsters_do_not_tire():
    stage = staged()
    for _turn in range(4):
        stage.end_turn()
        for _blow in range(2):
            stage.do("attack", "m1", value="hero")
            assert stage.prompt.roll.count == 2
            blanks(stage)


@pytest.mark.rule("H20")
@pytest.mark.parametrize(("items", "runs"), [((), 3), (("plate",), 2)])
def test_three_turns_of_running_exhaust_or_two_in_heavy_armor(items, runs):
    stage = staged(*items, picture="H . . . .")
    for _turn in range(runs - 1):
        run(stage)
    rest(stage)
    for _turn in range(runs - 1):
        run(stage)
    stage.do("run", "hero")
    stage.roll("1 2 3")
    assert (stage.state.move.points, exhausted(stage)) == (6, False)
    stage.end_turn()
    assert exhausted(stage)
    assert stage["hero"].ap == 1


@pytest.mark.rule("H20")
def test_the_exhausted_have_one_point_and_half_their_dice():
    stage = staged("bow")
    stage.do("exhaust", "hero")
    stage.do("attack", "hero", value="m1")
    assert stage.prompt.roll.count == 2
    assert words(stage.prompt.roll.detail) == "4 Attack, halved: exhausted"
    blanks(stage)
    stage.attack("m1", "hero", "kite kite")
    assert stage.prompt.roll.count == 2
    blanks(stage)
    stage.end_turn()
    assert (stage["hero"].ap, stage.view().party[0].shot.value) == (1, 2)
    stage.do("move", "hero")
    assert stage.prompt.roll.count == 1


@pytest.mark.rule("H20.1")
def test_one_turn_of_rest_then_two_in_a_row_then_none_will_do():
    stage = staged()
    swing(stage, 5)
    stage.attack("m1", "hero", "skull kite", "oval oval")
    assert exhausted(stage)
    rest(stage)
    assert not exhausted(stage)

    swing(stage, 5)
    rest(stage)
    swing(stage, 1)
    rest(stage)
    assert exhausted(stage)
    rest(stage)
    assert not exhausted(stage)

    swing(stage, 5)
    for _turn in range(5):
        rest(stage)
    assert exhausted(stage)


@pytest.mark.rule("H20.1")
def test_standing_guard_is_no_rest():
    stage = staged(picture="H . . m", switches=("exhaustion", "on_guard"))
    stage.do("exhaust", "hero")
    stage.do("on_guard", "hero")
    assert exhausted(stage)


def test_the_warlock_can_lift_it():
    stage = staged()
    swing(stage, 5)
    stage.do("unmark", "hero", value="exhausted")
    stage.do("unmark", "hero", value="exhaustion_bouts")
    assert (exhausted(stage), badges(stage)) == (False, [])


@pytest.mark.rule("H20", "H6.19")
@pytest.mark.parametrize(("switches", "squares"), [(("diminished",), 4), ((), 6)])
def test_a_halved_move_is_never_longer_than_a_whole_one(switches, squares):
    plated = {"hero": {"max_move": 8, "items": ("plate",)}}
    stage = Stage("H . . . . . . . . m", switches=("exhaustion", *switches), sheets=plated)
    stage.do("exhaust", "hero")
    stage.move("hero", "crown")
    assert stage.state.move.points == squares


def test_a_halved_move_is_slowed_by_what_slows_a_whole_one():
    stage = Stage("H . . m", switches=("exhaustion",), sheets={"hero": {"items": ("maul",)}})
    stage.do("exhaust", "hero")
    stage.move("hero", "6")
    assert stage.state.move.points == 4
