"""A fumble that changes nothing costs no tap and makes no stir. One that matters still does."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.stage import Stage, words
from tqt.engine.dice import Chance
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER

FRAIL = {"minion": {"lp": 1}}


def stirs(stage):
    return [event for event in stage.events if event.tone == "fumble"]


@pytest.mark.parametrize(
    ("picture", "attack", "defense"),
    [
        ("H m .", "skull skull", "fumble kite"),
        ("H m .", "crown kite", "fumble fumble"),
    ],
)
def test_nobody_rolls_for_the_fumble_of_a_monster_that_falls_anyway(picture, attack, defense):
    stage = Stage(picture, sheets=FRAIL)
    stage.attack("hero", "m1", attack, defense)
    assert stage.prompt is None
    assert not stage["m1"].on_board
    assert stage.log().count("Minion 1 rolls for a fumble") == defense.count("fumble")
    assert not stirs(stage)


@pytest.mark.rule("8.14")
@pytest.mark.parametrize(
    ("picture", "sheets", "attack", "defense"),
    [
        pytest.param("H m m", FRAIL, "skull skull", "fumble kite", id="a friend to hinder"),
        pytest.param("H m .", None, "skull skull", "fumble kite", id="room to be pushed"),
        pytest.param("H m", FRAIL, "skull fumble", "fumble oval", id="a shield to negate"),
        pytest.param("H m", None, "kite oval", "fumble kite", id="shields to become skulls"),
    ],
)
def test_people_roll_if_any_row_could_matter(picture, sheets, attack, defense):
    stage = Stage(picture, sheets=sheets)
    stage.attack("hero", "m1", attack, *["crown"] * attack.count("fumble"), defense)
    assert stage.prompt.key == "fumble-8.14"


@pytest.mark.parametrize(
    ("rolls", "stir"),
    [
        ("fumble skull, crown, kite kite", False),
        ("fumble skull, 1, skull oval", True),
        ("fumble skull, 2, kite kite", False),
        ("fumble skull, 3, kite kite", True),
        ("fumble skull, 4, kite kite", False),
        ("fumble kite, 6, kite kite", False),
        ("fumble skull, 6, kite kite", True),
        ("skull kite, fumble oval, 6", True),
        ("skull kite, fumble oval, 2", False),
    ],
)
def test_only_a_fumble_that_did_something_is_flashed(rolls, stir):
    stage = Stage("H m")
    stage.attack("hero", "m1", *rolls.split(", "))
    assert stage.prompt is None
    assert bool(stirs(stage)) == stir


def test_with_the_apps_dice_a_fumble_that_the_defense_makes_idle_is_quiet_too():
    stage, idle = Stage("H m", mode="app"), 0
    start = stage.match
    for draws in range(0, 3000, 10):
        stage.events.clear()
        stage.match = Match(start.game, replace(start.save, chance=Chance(b"seed", draws)))
        stage.attack("hero", "m1")
        if any(line.startswith("Counterattack! It fails") for line in stage.log()):
            idle += 1
            assert not any("Counterattack" in words(event.message) for event in stirs(stage))
    assert idle


def test_the_pick_says_which_rows_would_change_nothing():
    stage = Stage("H m .")
    stage.attack("hero", "m1", "skull skull", "fumble oval", "fumble")
    idle = {each.id for each in stage.prompt.options if each.hint.key == "fumble.no-change"}
    assert idle == {"1", "2", "4", "crown"}


def test_nobody_picks_among_rows_that_all_change_nothing():
    rolled = set()
    for draws in range(24):
        stage = Stage("H m .", sheets=FRAIL)
        stage.match.save.chance.draws += draws
        stage.attack("hero", "m1", "skull skull", "fumble kite")
        assert stage.prompt is None
        rolled.add(stage.match.save.tray[-1].faces)
    assert ("fumble",) in rolled


def test_a_weapon_that_would_be_picked_straight_up_is_not_dropped():
    stage = Stage("B m", sheets=FRAIL)
    stage.attack("barbarian", "m1")
    stage.roll("fumble" + " skull" * (stage.prompt.roll.count - 1), "2", "kite kite")
    assert (
        "Disarmed! It fails: with no enemy adjacent, Barbarian picks it up at once." in stage.log()
    )
    assert not any("drops" in line for line in stage.log())


def test_the_app_can_roll_every_fumble_at_a_table_with_real_dice():
    stage = Stage("H m")
    stage.do("fumble_roller", value="app", by=GAME_MASTER)
    stage.attack("hero", "m1", "fumble skull")
    assert "Hero rolls for a fumble" in stage.log()
    assert not stage.prompt.key.startswith("fumble")
