import pytest

from tests.support.dungeon.stage import Stage
from tqt.engine.seats import MASTER

pytestmark = pytest.mark.rule("house/movement-types")

HALL = "H" + " ." * 19


def far(stage, figure):
    return max(abs(x - stage[figure].square[0]) for x, _y in stage.reach(figure))


@pytest.mark.parametrize(
    ("sheet", "verb", "squares"),
    [
        ({}, "move", 8),
        ({}, "sneak", 4),
        ({"move_dice": 1}, "move", 4),
        ({"move_dice": 3}, "move", 12),
        ({"max_move": 7}, "move", 7),
        ({"items": ("plate",)}, "move", 6),
    ],
)
def test_a_set_move_needs_no_roll(sheet, verb, squares):
    stage = Stage(HALL, switches=["set_movement"], sheets={"hero": sheet})
    stage.do(verb, "hero")
    assert (stage.prompt, far(stage, "hero")) == (None, squares)
    assert stage.state.move.noisy == (verb == "move")


def test_the_sheet_shows_the_set_move():
    assert Stage(HALL, switches=["set_movement"]).view().party[0].speed.number == 8
    assert Stage(HALL).view().party[0].speed is None


def test_natural_movement_keeps_its_twelve():
    assert far(Stage(HALL, switches=["set_movement", "natural"]), "hero") == 12


def test_an_antagonist_moves_its_eight_at_a_tap():
    stage = Stage("H v" + " ." * 14, switches=["set_movement"])
    stage.skip_to(MASTER)
    assert far(stage, "m1") == 8


def masters_turn(switches, **minion):
    stage = Stage("H m" + " ." * 19, switches=switches, sheets={"minion": minion})
    stage.skip_to(MASTER)
    return stage


@pytest.mark.parametrize(
    ("speed", "faces", "squares"),
    [
        (1, "5 2 6", 2),
        (2, "5 3", 3),
        (3, "5 3", 4),
        (4, "6", 6),
        (6, "5 2 6", 7),
        (7, "5 2 6", 8),
        (8, "5 4", 9),
        (10, "5 2 6", 11),
        (12, "5 2 6", 13),
    ],
)
def test_a_henchman_rolls_by_the_table(speed, faces, squares):
    stage = masters_turn(["rolled_movement"], max_move=speed)
    assert not stage.reach("m1")
    stage.move("m1", faces)
    assert far(stage, "m1") == squares


def test_armor_converts_by_the_same_table():
    stage = masters_turn(["rolled_movement"], max_move=8, items=("plate",))
    stage.move("m1", "5 2 6")
    assert far(stage, "m1") == 7


def test_without_the_switch_a_henchman_never_rolls():
    stage = masters_turn([])
    assert (stage.offer("move", "m1"), far(stage, "m1")) == (None, 4)


def test_an_adventurer_keeps_its_own_dice_under_rolled_movement():
    stage = Stage(HALL, switches=["rolled_movement"])
    stage.move("hero", "crown 1")
    assert far(stage, "hero") == 12
