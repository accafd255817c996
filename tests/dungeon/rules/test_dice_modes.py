import pytest

from tests.support.dungeon.stage import Stage, phone
from tqt.engine.seats import GAME_MASTER

LANE = "H" + " ." * 12


def dice(stage):
    return [event.faces for event in stage.events if event.faces]


def test_the_app_rolls_without_asking():
    stage = Stage(LANE, mode="app")
    stage.sneak("hero")
    assert (stage.prompt, len(dice(stage))) == (None, 1)


@pytest.mark.parametrize("faces", [(), ("3",), ("3", "3", "3"), ("3", "7"), ("skull", "3")])
def test_real_dice_must_be_as_many_as_the_roll_and_show_its_faces(faces):
    stage = Stage(LANE)
    stage.move("hero")
    with stage.refused("wrong-dice"):
        stage.answer(faces=faces)


def test_one_roll_at_a_real_dice_table_can_be_left_to_the_app():
    stage = Stage("H m")
    stage.attack("hero", "m1")
    stage.answer("app")
    assert len(dice(stage)) == 1
    assert stage.prompt.roll


def test_the_warlock_alone_gives_the_outcome_of_a_move():
    stage = Stage(LANE, mode="outcome")
    stage.move("hero")
    assert stage.prompt.mode == "outcome"
    with stage.refused("master-only"):
        stage.answer(5, by=phone("hero"))
    for impossible in (-1, 13):
        with stage.refused("not-a-choice"):
            stage.answer(impossible, by=GAME_MASTER)

    stage.answer(5, by=GAME_MASTER)

    assert (len(stage.reach("hero")), dice(stage)) == (5, [])


@pytest.mark.parametrize("rolls", [[], ["crown crown"]])
@pytest.mark.parametrize("damage", [0, 2])
def test_the_outcome_of_an_attack_replaces_whatever_is_left_to_roll(rolls, damage):
    stage = Stage("H m", mode="outcome")
    stage.attack("hero", "m1", *rolls)
    stage.answer(damage, by=GAME_MASTER)
    assert (stage["m1"].lp, stage.prompt) == (3 - damage, None)


def test_a_fumble_roll_has_no_outcome_but_its_face():
    stage = Stage("H m", mode="outcome")
    stage.attack("hero", "m1", "skull fumble")
    assert stage.prompt.mode == "real"
    with stage.refused("not-a-choice"):
        stage.answer(1, by=GAME_MASTER)


def test_a_mode_chosen_once_lasts_for_the_whole_action_and_no_longer():
    stage = Stage("H m", mode="app")
    stage.do("attack", "hero", value="m1", once="real")
    stage.roll("kite kite", "kite kite")

    stage.sneak("hero")

    assert (stage.prompt, len(dice(stage))) == (None, 3)


@pytest.mark.rule("T4")
@pytest.mark.parametrize("back", ["undo", "cancel"])
def test_taking_an_action_back_and_repeating_it_rolls_the_same_dice(back):
    def attack():
        stage.attack("hero", "m1")
        stage.answer("app")
        return stage.match.save.tray[0].faces

    stage = Stage("H m", sheets={"hero": {"attack": 30}})
    stored = stage.match.dump()
    first = attack()
    if back == "undo":
        stage.match = stage.match.load(stage.match.game, stored)
    else:
        stage.cancel()

    assert attack() == first


@pytest.mark.rule("T4")
def test_undo_brings_back_the_same_dice_while_playing_on_brings_new_ones():
    def sneak_for_some_rounds():
        stage.events = []
        for _round in range(12):
            stage.sneak("hero")
            stage.end_turn()
        return dice(stage)

    stage = Stage(LANE, mode="app")
    start = stage.match
    first, later = sneak_for_some_rounds(), sneak_for_some_rounds()
    stage.match = start

    assert sneak_for_some_rounds() == first != later
