"""Loose dice tell nothing of the game's own, and change nothing in it."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.stage import Stage, phone, words
from tqt.dungeon.rules.basic.improvising.loose_dice import MOST_DICE, tally
from tqt.engine.match import Match
from tqt.engine.screen import Window
from tqt.engine.seats import GAME_MASTER, SPECTATOR

PICTURE = "H m F"


def loose(stage, count=MOST_DICE, die="combat", *, by=GAME_MASTER, secret=False):
    stage.do(f"loose:{die}", "talk", value=count, by=by, chips=["secret"] * secret)
    return stage.events[-1].faces


def tray(stage, viewer=SPECTATOR):
    return [roll.faces for roll in Window(stage.match, viewer).tray]


@pytest.mark.parametrize("mode", ["app", "real", "outcome"])
@pytest.mark.parametrize("table", [lambda **o: Stage(PICTURE, **o), BookStage], ids=["map", "book"])
def test_the_app_rolls_them_whoever_rolls_the_others(table, mode):
    stage = table(mode=mode)
    before = stage.state
    faces = loose(stage, 3, "movement")
    assert len(faces) == 3
    assert tray(stage) == [faces]
    assert (stage.prompt, stage.state) == (None, before)
    assert stage.log()[-1] == f"The Evil Warlock rolls loose dice: {words(tally(faces))}"


@pytest.mark.parametrize(
    ("faces", "said"),
    [
        ("oval skull kite skull", "2 skulls, 1 kite shield, 1 oval shield"),
        ("fumble crown crown", "2 crowns, 1 fumble"),
        ("4 crown 6", "a sum of 10, 1 crown"),
    ],
)
def test_the_tally(faces, said):
    assert words(tally(tuple(faces.split()))) == said


def test_they_fall_as_the_table_s_dice_do():
    stage = Stage(PICTURE)
    counts = Counter(face for _roll in range(80) for face in loose(stage))
    die = stage.scenario.content.combat_die
    for face, weight in zip(die.faces, die.weights, strict=True):
        assert counts[face] == pytest.approx(1600 * weight / sum(die.weights), rel=0.2)


@pytest.mark.parametrize("count", [0, -1, MOST_DICE + 1, "3", None])
def test_a_count_past_the_limit_is_refused(count):
    stage = Stage(PICTURE)
    with stage.refused("loose.how-many"):
        loose(stage, count)


def test_a_phone_that_only_watches_rolls_in_its_own_name_and_one_with_no_seat_cannot():
    stage = Stage(PICTURE)
    loose(stage, by=phone("friend", acts=False))
    assert re.match("Friend rolls loose dice", stage.log()[-1])
    with stage.refused("not-offered"):
        loose(stage, by=SPECTATOR)


def test_after_the_end_only_the_ew_rolls():
    stage = Stage(PICTURE)
    stage.do("finish", value="won")
    assert loose(stage)
    with stage.refused("not-offered"):
        loose(stage, by=phone("hero"))


def test_a_secret_roll_leaves_the_others_their_tray():
    stage = Stage(PICTURE)
    shown = loose(stage)
    hero_s = loose(stage, by=phone("hero"), secret=True)
    assert tray(stage, GAME_MASTER) == [hero_s]
    warlock_s = loose(stage, secret=True)
    assert tray(stage, GAME_MASTER) == [warlock_s]
    assert tray(stage, phone("hero")) == [hero_s]
    assert tray(stage, phone("friend")) == tray(stage) == [shown]
    shown = loose(stage)
    assert tray(stage, GAME_MASTER) == tray(stage, phone("hero")) == [shown]


def test_a_waiting_action_keeps_its_question_and_its_dice_until_it_rolls_again():
    stage = Stage(PICTURE)
    stage.attack("hero", "m1", "skull skull")
    waiting = stage.match.save.pending
    faces = loose(stage, by=phone("friend"))
    assert stage.match.save.pending == waiting
    assert tray(stage) == [("skull", "skull"), faces]
    stage.roll("skull skull")
    assert stage["m1"].lp == 1
    assert tray(stage) == [("skull", "skull")] * 2
    assert sum("loose" in line for line in stage.log()) == 1


def test_a_die_of_the_last_action_can_still_be_struck():
    stage = Stage(PICTURE)
    stage.attack("hero", "m1", "skull skull", "skull skull")
    faces = loose(stage)
    assert tray(stage) == [faces]
    assert len(tray(stage, GAME_MASTER)) == 3
    stage.strike(next(iter(stage.match.strikable)), 0)
    assert stage["m1"].lp == 2


def test_the_game_s_next_roll_is_neither_changed_nor_foretold():
    foretold = 0
    for seed in range(24):
        plain, meddled = Stage(PICTURE, mode="app"), Stage(PICTURE, mode="app")
        for stage in (plain, meddled):
            save = stage.match.save
            chance = replace(save.chance, seed=bytes([seed]))
            stage.match = Match(stage.match.game, replace(save, chance=chance))
        faces = loose(meddled, 2, "movement")
        for stage in (plain, meddled):
            stage.do("move", "hero")
        assert (tray(meddled), meddled.state) == (tray(plain), plain.state)
        foretold += tray(plain)[0] == faces
    assert foretold <= 2


def test_undo_alone_cannot_change_a_roll_which_tells_nothing_of_a_later_one():
    stage = Stage(PICTURE)
    before = stage.match.dump()

    def undo():
        stage.match = Match.load(stage.match.game, before)

    first = loose(stage)
    assert loose(stage) != first
    undo()
    assert loose(stage) == first
    undo()
    assert loose(stage, secret=True) != first
    undo()
    assert loose(stage, MOST_DICE - 1) != first[:-1]
    undo()
    stage.do("lp", "hero", value=3, by=GAME_MASTER)
    assert loose(stage) != first
