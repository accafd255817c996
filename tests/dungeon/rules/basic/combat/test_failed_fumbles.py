"""A fumble that cannot apply is said to fail, and one that applies is not."""

import pytest

from tests.support.dungeon.archery import archery
from tests.support.dungeon.stage import Stage


def failures(stage):
    assert stage.prompt is None
    return [line for line in stage.log() if " fails: " in line]


@pytest.mark.parametrize(
    ("rolls", "line"),
    [
        ("fumble skull, 1, oval oval", "Counterattack! It fails: the defense shows no skull."),
        ("fumble skull, 1, skull oval", None),
        ("fumble skull, 2, oval oval", "Disarmed! It fails: Hero has nothing to drop."),
        ("fumble skull, 3, oval oval", None),
        ("fumble skull, 4, oval oval", "Oh no! It fails: no friend is in the way."),
        ("fumble crown, 6, oval oval", "HA! It fails: the attack shows no skull."),
        ("fumble skull, 6, oval oval", None),
        ("skull skull, fumble oval, 1", "Get Wrecked! It fails: the attack shows no shield."),
        ("skull kite, fumble oval, 1", None),
        ("skull skull, fumble oval, 2", "Disarmed! It fails: Minion 1 has nothing to drop."),
        ("skull skull, fumble oval, 3", "Oops! It fails: Minion 1 cannot be pushed anywhere."),
        ("skull skull, fumble oval, 4", "Be more careful! It fails: no friend is in the way."),
        (
            "skull kite, fumble kite, 5",
            "Hehehe! It fails: the defense shows no shield that blocks.",
        ),
        ("skull skull, fumble oval, 5", None),
    ],
)
def test_in_melee(rolls, line):
    stage = Stage("H m")
    stage.attack("hero", "m1", *rolls.split(", "))
    assert failures(stage) == ([line] if line else [])


def test_agh_on_the_last_action():
    stage = Stage("H m")
    stage.attack("hero", "m1", "oval oval", "oval oval")
    stage.attack("hero", "m1", "fumble oval", "3", "oval oval")
    assert failures(stage) == ["Agh! The ban fails: Hero has no action left."]


def test_a_second_oh_no():
    stage = Stage("F H m")
    stage.attack("hero", "m1", "fumble fumble", "4", "4", "oval oval")
    assert failures(stage) == ["Oh no! It fails: the attack has already gone astray."]


def test_a_push_of_one_who_has_fallen():
    stage = Stage("H m m", sheets={"minion": {"lp": 1}})
    stage.attack("hero", "m1", "skull skull", "fumble oval", "3")
    assert failures(stage) == ["Oops! It fails: Minion 1 is off the board."]


@pytest.mark.parametrize(
    ("rolls", "line"),
    [
        ("fumble skull oval, 4, oval oval", "Oh no! It fails: no friend is in the way."),
        ("fumble oval oval, 6, oval oval", "Ha! It fails: the attack shows no skull."),
        ("fumble skull oval, 6, oval oval", None),
        (
            "skull skull skull, fumble oval, 1",
            "Impossible! It fails: the attack shows no shield.",
        ),
        ("skull skull skull, fumble oval, 2", "How! It fails: Minion 1 has no other dice."),
        ("skull skull skull, fumble oval, 4", "Oh no! It fails: no friend is in the way."),
        ("skull skull skull, fumble oval, 6", None),
    ],
)
def test_in_a_shot(rolls, line):
    stage = archery()
    stage.shoot("hero", "m1", *rolls.split(", "))
    assert failures(stage) == ([line] if line else [])


@pytest.mark.parametrize(("goal", "fails"), [((0, 1), True), ((2, 0), False)])
def test_a_shove_once_the_move_is_over(goal, fails):
    stage = Stage("H . . F\n. . . .")
    stage.move("hero", "fumble 5")
    stage.step("hero", goal)
    if not fails:
        stage.choose("no")
    assert failures(stage) == []
    stage.end_turn()
    assert (
        failures(stage) == ["Be more careful! The shove fails: no friend could be shoved."] * fails
    )


def test_a_ban_on_a_move_that_was_the_last_action():
    stage = Stage(". H m")
    stage.attack("hero", "m1", "oval oval", "oval oval")
    stage.move("hero", "fumble 2")
    assert failures(stage) == ["Wake up! The ban fails: Hero has no action left."]
