"""The EW's tools for section 19: another target, a wasted point, and a die off the table."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.archery import BLANKS, archery, lost
from tests.support.dungeon.stage import phone
from tqt.engine.commands import STRIKE, Command
from tqt.engine.dice import Chance
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, MASTER

FLANKED = "m H m . m"


def tray(stage):
    return [event.faces for event in stage.match.save.tray]


def app_attack(wanted):
    """A finished attack with the app's dice, under the first seed that gives the wanted rolls."""
    stage = archery(FLANKED, mode="app", hero={"attack": 3}, minion={"defense": 6})
    start = stage.match
    for seed in range(200):
        stage.match = Match(start.game, replace(start.save, chance=Chance(bytes([seed]))))
        stage.attack("hero", "m1")
        if not stage.prompt and wanted(tray(stage)):
            return stage
    raise AssertionError("no such roll")


@pytest.mark.rule("19.2")
def test_the_warlock_turns_a_rolled_attack_on_another_enemy():
    stage = archery(FLANKED)
    stage.attack("hero", "m1", "skull skull")
    assert stage.match.other_aims == ("m2",)

    stage.reaim("m2")
    stage.roll("oval kite")

    assert (lost(stage, "m1", "m2"), stage["hero"].ap) == ((0, 1), 1)


@pytest.mark.rule("19.2")
def test_a_finished_attack_is_taken_back_from_its_victim_and_the_new_target_rolls():
    stage = archery(FLANKED)
    stage.do("lp", "m1", value=1)
    stage.attack("hero", "m1", "skull skull", BLANKS)
    assert not stage["m1"].on_board

    stage.reaim("m2")

    assert (stage["m1"].on_board, stage["m1"].lp, stage.prompt.key) == (True, 1, "defense")
    stage.roll(BLANKS)
    assert lost(stage, "m2") == 2


@pytest.mark.rule("19.2")
def test_a_shot_keeps_its_dice_and_its_fumble_and_meets_the_new_target_s_cover():
    stage = archery("m . H = m")
    stage.shoot("hero", "m1", "skull skull fumble", "6", BLANKS)

    stage.reaim("m2")
    stage.roll(BLANKS, "skull")

    assert (stage.prompt, lost(stage, "m1", "m2")) == (None, (0, 1))


def test_a_shot_that_needs_another_weapon_for_its_new_target_is_rolled_again():
    stage = archery("m . H . . . m", hero={"items": ("bow", "darts")})
    stage.shoot("hero", "m1", "skull skull skull skull")
    stage.reaim("m2")
    assert (stage.prompt.key, stage.prompt.roll.count) == ("shot", 3)


@pytest.mark.rule("19.2")
def test_the_app_s_attack_dice_stand_against_the_new_target():
    stage = app_attack(lambda rolls: rolls[0].count("crown") == 1 and len(rolls) == 2)
    before = tray(stage)[0]
    stage.reaim("m2")
    assert (tray(stage)[0], lost(stage, "m1")) == (before, 0)
    assert lost(stage, "m2")


@pytest.mark.rule("19.2")
@pytest.mark.parametrize("target", ["m1", "m3", "hero", "nobody", 0, None])
def test_the_new_target_must_be_another_that_was_eligible(target):
    stage = archery(FLANKED)
    stage.attack("hero", "m1", "skull skull")
    with stage.refused("not-a-choice"):
        stage.reaim(target)


def test_a_die_struck_from_one_target_s_defense_is_not_missing_from_the_next():
    stage = archery(FLANKED)
    stage.attack("hero", "m1", "skull skull", "oval oval")
    stage.strike("defense", 0)
    stage.reaim("m2")
    stage.roll("oval oval")
    assert lost(stage, "m1", "m2") == (0, 0)


@pytest.mark.rule("19.3")
def test_the_warlock_counts_a_point_as_used_and_the_last_ends_the_turn():
    stage = archery()
    with stage.refused("not-offered"):
        stage.do("waste", "hero", by=phone("hero"))

    stage.do("waste", "hero")
    assert (stage["hero"].ap, stage.log()[-1]) == (1, "Hero wastes an action point")
    stage.do("waste", "hero")
    assert (stage.state.turn, stage.offer("waste", "hero")) == (MASTER, None)


@pytest.mark.rule("19.4")
def test_a_die_struck_from_a_waiting_attack_does_not_count():
    stage = archery(FLANKED)
    stage.attack("hero", "m1", "crown skull")

    stage.strike("attack", 0)

    assert (tray(stage), stage.prompt.key) == ([("skull",)], "defense")
    stage.roll("oval kite")
    assert lost(stage, "m1") == 0


@pytest.mark.rule("19.4")
def test_dice_are_struck_one_by_one_from_either_roll_of_a_finished_attack():
    stage, losses = archery(FLANKED), []
    stage.attack("hero", "m1", "skull skull", "oval kite")
    for roll in ("defense", "attack", "attack"):
        stage.strike(roll, 0)
        losses.append(lost(stage, "m1"))

    assert (losses, stage.prompt, stage["hero"].ap) == ([2, 1, 0], None, 1)


@pytest.mark.rule("19.4")
def test_a_struck_fumble_takes_its_table_roll_with_it_and_the_defense_stands():
    stage = archery(FLANKED)
    stage.attack("hero", "m1", "skull fumble", "1", BLANKS)
    assert lost(stage, "hero", "m1") == (2, 1)

    stage.strike("attack", 1)

    assert (stage.prompt, lost(stage, "hero", "m1")) == (None, (0, 1))


@pytest.mark.rule("19.4")
def test_the_app_does_not_roll_the_other_dice_again():
    stage = app_attack(lambda rolls: rolls[0].count("fumble") == 1 and len(rolls) == 3)
    attack, _fumble, defense = tray(stage)
    draws = stage.match.save.chance.draws

    stage.strike("attack", attack.index("fumble"))

    assert tray(stage) == [tuple(face for face in attack if face != "fumble"), defense]
    assert stage.match.save.chance.draws == draws


def test_the_meant_target_rolls_for_itself_once_a_wild_blow_is_struck():
    stage = archery("F H m")
    stage.attack("hero", "m1", "skull fumble", "4", BLANKS)
    stage.strike("attack", 1)
    assert (stage.prompt.seat, lost(stage, "friend")) == (MASTER, 0)


@pytest.mark.rule("19.4")
@pytest.mark.parametrize(("faces", "points"), [("6 3", 3), ("fumble 4", 4), ("crown crown", 7)])
def test_a_move_goes_by_the_die_that_is_left(faces, points):
    stage = archery()
    stage.move("hero", faces)
    stage.strike("move", 0)
    assert (stage.prompt, stage.view().points, stage["hero"].bans) == (None, points, [])


def test_a_roll_on_a_table_keeps_its_one_die():
    stage = archery(FLANKED)
    stage.attack("hero", "m1", "skull fumble", "6")
    with stage.refused("too-late"):
        stage.strike("fumble-8.12", 0)


def test_an_amendment_keeps_an_override_made_meanwhile_and_survives_a_save():
    stage = archery(FLANKED)
    stage.attack("hero", "m1", "skull skull")
    stage.do("lp", "m1", value=5)
    stage.strike("attack", 0)
    stage.match = Match.load(stage.match.game, stage.match.dump())
    stage.roll(BLANKS)
    assert stage["m1"].lp == 4


@pytest.mark.parametrize("position", [-1, 2, "0", None])
def test_only_a_die_of_the_roll_can_be_struck(position):
    stage = archery(FLANKED)
    stage.attack("hero", "m1", "skull skull")
    with stage.refused():
        stage.strike("attack", position)


def test_nothing_is_amended_once_play_has_gone_on():
    stage = archery(FLANKED)
    stage.attack("hero", "m1", "skull skull", BLANKS)
    stage.end_turn()
    with stage.refused("too-late"):
        stage.strike("attack", 0)
    with stage.refused("too-late"):
        stage.reaim("m2")


def test_the_dice_of_an_earlier_action_make_way_for_the_next_roll_and_cannot_be_struck():
    stage = archery(FLANKED)
    stage.attack("hero", "m1", "skull skull", BLANKS)
    assert stage.match.strikable == {"attack": 2, "defense": 2}
    stage.attack("hero", "m1")
    assert (len(tray(stage)), stage.match.strikable) == (0, {})


def test_only_the_warlock_amends_and_a_double_tap_strikes_one_die():
    stage = archery(FLANKED)
    stage.attack("hero", "m1", "skull skull")
    with stage.refused("master-only"):
        stage.strike("attack", 0, by=phone("hero"))
    with stage.refused("master-only"):
        stage.reaim("m2", by=phone("hero"))

    tap = Command(STRIKE, "attack", stage.match.stamp(MASTER), value=0)
    stage.send(GAME_MASTER, tap)
    with stage.refused("stale"):
        stage.send(GAME_MASTER, tap)


@pytest.mark.rule("19.5")
def test_a_player_takes_nothing_back_and_pays_for_the_way_back():
    stage = archery("H . . . .")
    stage.do("move", "hero")
    with stage.refused("master-only"):
        stage.cancel(by=phone("hero"))
    stage.roll("2 3")

    stage.step("hero", (2, 0))
    with stage.refused("not-offered"):
        stage.do("place", "hero", square=(0, 0), by=phone("hero"))
    stage.step("hero", (0, 0))

    assert stage.view().points == 1
