"""The hint names only what is there to be tapped."""

import pytest

from tests.support.dungeon.screens import screen
from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.rules.heroic.magic.blindness import BLIND
from tqt.engine.seats import GAME_MASTER, MASTER


def hint(stage, viewer=GAME_MASTER, selected=""):
    return screen(stage, viewer, selected)["hint"]


def test_a_move_with_somewhere_to_go_asks_for_a_lit_square():
    stage = Stage("H . >")
    stage.move("hero", "1 1")
    assert hint(stage, phone("hero")) == "2 squares left. Tap a lit one."


def test_a_move_spent_on_the_exit_points_to_leave():
    stage = Stage("H . >")
    stage.move("hero", "1 1")
    stage.step("hero", (2, 0))
    assert hint(stage, phone("hero")) == "No step is left to take. Tap Leave to go out, or stay."


def test_one_who_is_hemmed_in_is_not_told_to_tap():
    stage = Stage("H m .")
    stage.move("hero", "1 1")
    assert hint(stage, phone("hero")) == "2 squares left."


def test_nor_is_a_phone_that_only_watches():
    stage = Stage("H . .")
    stage.move("hero", "1 1")
    assert hint(stage, phone("hero", acts=False)) == "2 squares left."


def test_nor_is_a_blinded_player():
    stage = Stage("H . .", switches=["incantamentum"])
    BLIND[stage["hero"]] = 2
    stage.move("hero", "1 1")
    assert hint(stage, phone("hero")) == "2 squares left."


def test_the_warlock_is_not_told_to_lead_one_who_cannot_be_moved():
    stage = Stage("H m .")
    stage.move("hero", "fumble 1", "2 2")
    assert hint(stage) == "Lost! There is nowhere further to lead them. Tap Stop here."


@pytest.mark.parametrize(
    ("picture", "text"),
    [
        ("H m .\n# # m", "Move it or attack with it, or pick another."),
        ("H m .", "Move it or attack with it."),
        ("H . m m", "Move it, or pick another."),
        ("H . m", "Move it, or end the turn."),
        ("H m m", "Attack with it, or pick another."),
        ("H m", "Attack with it, or end the turn."),
    ],
)
def test_the_warlock_is_told_what_the_monster_in_hand_can_do(picture, text):
    stage = Stage(picture)
    stage.skip_to(MASTER)
    assert hint(stage) == "Tap a monster to act with it."
    assert hint(stage, selected="m1") == text


def test_a_companion_with_nobody_to_attack_is_only_to_be_moved():
    stage = Stage("H . .", switches=["followers"])
    stage.do("follower", "hero", value="sellsword")
    stage.end_turn()
    assert hint(stage, phone("hero")) == "Move this companion."
