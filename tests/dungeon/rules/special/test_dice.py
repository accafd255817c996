"""Rules that change dice that are down."""

import pytest

from tests.support.dungeon.special.cards import bearing
from tests.support.dungeon.stage import Stage
from tqt.dungeon.bots.party.answers import answer
from tqt.engine.seats import MASTER


def when(moment, effect, **more):
    return [{"when": moment, "then": [effect], **more}]


def options(stage):
    return [option.face or option.id for option in stage.prompt.options]


def test_one_die_is_rerolled_by_choice():
    stage = bearing("H m", hero=when("attack_rolled", {"do": "reroll"}))
    stage.attack("hero", "m1", "skull kite")
    assert (stage.prompt.seat, options(stage)) == ("hero", ["kite", "skull", "no"])
    stage.choose("yes")
    assert stage.prompt.roll.count == 1
    stage.roll("skull", "kite kite")
    assert (stage["m1"].lp, stage.prompt) == (1, None)


def test_a_reroll_can_be_declined():
    stage = bearing("H m", hero=when("attack_rolled", {"do": "reroll"}))
    stage.attack("hero", "m1", "skull kite")
    stage.choose("no")
    stage.roll("kite kite")
    assert stage["m1"].lp == 2


def test_several_are_picked_and_then_rolled_together_and_a_fumble_is_no_more():
    stage = bearing("H m", hero=when("attack_rolled", {"do": "reroll", "dice": 5}))
    stage.attack("hero", "m1", "fumble kite")
    stage.choose("yes")
    stage.choose("yes")
    stage.roll("crown skull", "kite kite")
    assert (stage["m1"].lp, stage.prompt) == (1, None)


@pytest.mark.parametrize(("faces", "choice"), [("skull oval", "yes"), ("skull crown", "no")])
def test_a_bot_rerolls_only_a_blank(faces, choice):
    stage = bearing("H m", hero=when("attack_rolled", {"do": "reroll"}))
    stage.attack("hero", "m1", faces)
    assert answer(stage.prompt, stage.match.game.primer.facts, None) == choice


def test_a_defender_forces_the_attacker_to_reroll_its_skulls():
    forced = {"do": "reroll", "dice": 9, "face": "skull", "must": True}
    stage = bearing("H m", minion=when("attack_rolled", forced, victim={"pick": "bearer"}))
    stage.attack("hero", "m1", "skull crown")
    assert (stage.prompt.seat, stage.prompt.roll.count) == ("hero", 1)
    stage.roll("kite", "kite kite")
    assert stage["m1"].lp == 2


def test_an_adventure_lets_the_defender_pick_its_own_reroll():
    stage = Stage("H m", triggers=when("defense_rolled", {"do": "reroll"}))
    stage.attack("hero", "m1", "skull skull", "oval kite")
    assert (stage.prompt.seat, options(stage)) == (MASTER, ["kite", "oval", "no"])
    stage.choose("yes")
    stage.roll("oval")
    assert stage["m1"].lp == 3


def test_a_movement_die_is_rerolled():
    stage = bearing("H" + " ." * 12, hero=when("move_rolled", {"do": "reroll"}))
    stage.move("hero", "1 4")
    stage.choose("yes")
    stage.roll("5")
    assert max(stage.reach("hero")) == (9, 0)


def test_extra_dice_join_the_roll():
    crowns = {"number": "faces", "face": "crown"}
    stage = bearing("H m", hero=when("attack_rolled", {"do": "extra_dice", "dice": crowns}))
    stage.attack("hero", "m1", "crown kite", "skull", "kite kite")
    assert stage["m1"].lp == 1


@pytest.mark.parametrize(
    ("moment", "change", "lp"),
    [
        ("attack_rolled", {"face": "skull", "count": 2}, 5),
        ("attack_rolled", {"how": "turn", "face": "kite", "into": "crown"}, 6),
        ("attack_rolled", {"how": "cancel", "count": 9}, 9),
        ("defense_rolled", {"face": "oval"}, 8),
        ("defense_rolled", {"how": "cancel", "face": "oval"}, 6),
        ("defense_rolled", {"how": "cancel", "roll": "attack"}, 8),
    ],
)
def test_faces_are_added_cancelled_and_turned(moment, change, lp):
    rules = when(moment, {"do": "change_faces", **change})
    stage = Stage("H m", sheets={"hero": {"attack": 4}, "minion": {"lp": 9}}, triggers=rules)
    stage.attack("hero", "m1", "skull skull skull kite", "oval kite")
    assert stage["m1"].lp == lp
