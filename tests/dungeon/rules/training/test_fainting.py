"""Running out of MP, and being unconscious (S30.4 to S30.6)."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.resistance import (
    FIGHT,
    QUIET,
    dial,
    in_campaign,
    maul,
    sheet,
    trained,
)
from tests.support.dungeon.spells import cast, spell
from tests.support.dungeon.stage import Stage, draw
from tqt.dungeon.rules.effects.figures.points import Wound


@pytest.mark.rule("S30.4")
@pytest.mark.parametrize(
    ("lp", "face", "faints"),
    [
        (3, "3", False),
        (3, "4", True),
        (8, "fumble", True),
        (0, "1", True),
        (0, "crown", False),
    ],
)
def test_teal_a_is_a_roll_against_life(lp, face, faints):
    stage = trained()
    dial(stage, "lp", lp)
    dial(stage, "mp", 0, "hero", face)
    assert (stage["hero"].helpless, stage["hero"].mp) == (faints, 0)


@pytest.mark.rule("S30.4")
def test_teal_a_halves_the_dice_and_is_tested_once_for_each_arrival():
    stage = trained()
    dial(stage, "mp", 0, "hero", "1")
    stage.skip_to("hero")
    assert (stage["hero"].ap, sheet(stage).attack.value) == (1, 1)
    maul(stage, "skull kite", "oval")
    assert stage.prompt is None
    dial(stage, "mp", 1)
    dial(stage, "mp", 0)
    assert stage.prompt.rule == "S30.4"


@pytest.mark.rule("S30.4")
def test_the_last_mp_paid_for_a_spell_is_teal_a_after_the_spell():
    zap = spell(Wound(1), cost=3, target="enemy")
    scenario, party = draw(FIGHT, sheets={"hero": {"magic": 1}})
    scenario = replace(scenario, content=replace(scenario.content, spells={"zap": zap}))
    stage = Stage(scenario, party=party, switches=["training"])
    cast(stage, "zap", (0, 0))
    assert (stage["m1"].lp, stage.prompt.rule) == (2, "S30.4")
    stage.roll("2")
    assert (stage["hero"].mp, stage["hero"].status, stage["hero"].helpless) == (
        0,
        "on_board",
        False,
    )


@pytest.mark.rule("barbarian/firm")
def test_the_barbarian_takes_no_test_and_keeps_his_dice():
    stage = trained("B F")
    dice = sheet(stage, "barbarian").attack.value
    dial(stage, "mp", 0, "barbarian")
    assert stage.prompt is None
    stage.skip_to("barbarian")
    assert (stage["barbarian"].ap, sheet(stage, "barbarian").attack.value) == (1, dice)
    dial(stage, "mp", -1, "barbarian")
    assert stage["barbarian"].helpless


@pytest.mark.rule("barbarian/firm")
def test_firm_does_nothing_without_training():
    stage = Stage("B F")
    dial(stage, "mp", 0, "barbarian")
    assert stage["barbarian"].status == "eliminated"


@pytest.mark.rule("S30.5")
def test_the_swirl_lasts_until_a_friend_brings_the_mind_back_to_one():
    salts = {
        "name": "Salts",
        "slot": "pack",
        "use": {"target": "friend", "effects": [{"do": "restore", "mp": 1}]},
    }
    stage = trained(
        QUIET, sheets={"friend": {"items": ("salts",)}}, content={"items": {"salts": salts}}
    )
    dial(stage, "mp", -1)
    for _round in range(8):
        stage.end_turn()
    assert (stage["hero"].status, stage["hero"].helpless) == ("on_board", True)
    stage.do("use:salts", "friend", square=(0, 0))
    assert (stage["hero"].mp, stage["hero"].helpless, stage.prompt) == (0, True, None)
    stage.end_turn()
    stage.do("use:salts", "friend", square=(0, 0))
    stage.end_turn()
    assert (stage.state.turn, stage["hero"].ap) == ("hero", 2)


def test_a_vial_poured_into_a_friend_counts_towards_their_habit():
    stage = in_campaign(items=("liquid_silver",))
    dial(stage, "mp", -1)
    assert stage.aftermath.party["hero"].mp == 0
    stage.do("dose:liquid_silver", "friend", value="hero")
    party = stage.aftermath.party
    assert (party["hero"].mp, party["hero"].vials, party["friend"].vials) == (2, 1, 0)


def test_the_ew_overrules_a_failed_test():
    stage = trained()
    dial(stage, "mp", 0, "hero", "fumble")
    stage.do("unmark", "hero", value="unconscious")
    assert (stage["hero"].helpless, stage.prompt) == (False, None)


@pytest.mark.rule("S30.5")
def test_with_nobody_left_to_help_the_dying_die_and_the_unconscious_are_captured():
    stage = in_campaign()
    dial(stage, "mp", -1)
    dial(stage, "lp", -1, "friend", "6")
    assert (stage.state.phase, stage.state.won) == ("ended", False)
    assert [each.status for each in stage.aftermath.party.values()] == ["captured", "eliminated"]


@pytest.mark.rule("S30.5")
def test_one_left_behind_unconscious_is_a_captive_with_their_gear_whom_the_ew_can_free():
    stage = in_campaign("H . F >", items=("dagger",))
    dial(stage, "mp", -1)
    stage.move("friend", "1 2")
    stage.step("friend", (3, 0))
    stage.do("leave", "friend")
    hero = stage.aftermath.party["hero"]
    assert (hero.status, hero.items, stage.state.phase) == ("captured", ("dagger",), "ended")
    stage.do("set_free", "hero")
    assert (stage["hero"].status, stage["hero"].helpless) == ("on_board", False)


@pytest.mark.rule("S30.5")
def test_the_adventure_goes_on_while_a_follower_can_act():
    stage = Stage("H . . m", switches=("training", "followers"))
    stage.do("follower", "hero", value=stage.offer("follower", "hero").values[0])
    dial(stage, "mp", -1)
    assert (stage.state.phase, stage["hero"].status) == ("playing", "on_board")
    stage.do("remove", "f-hero-0")
    assert (stage.state.phase, stage["hero"].status) == ("ended", "captured")


@pytest.mark.rule("S30.6", "H8.19")
def test_numerical_inferiority_takes_dice_from_the_armor_of_the_unconscious():
    plated = {"hero": {"items": ("plate",)}}
    stage = Stage("m H m\n. F .", switches=("training", "inferiority"), sheets=plated)
    dial(stage, "mp", -1)
    maul(stage, "oval oval")
    assert stage.prompt.roll.count == 2
    stage.roll("skull skull")
    stage.attack("m2", "hero", "oval oval")
    assert stage.prompt.roll.count == 1


@pytest.mark.rule("S30.2", "S30.6")
@pytest.mark.parametrize(("lp", "dice"), [(1, 2), (0, 1)])
def test_red_a_halves_the_armor_of_one_who_has_fainted_and_teal_a_does_not(lp, dice):
    stage = trained(sheets={"hero": {"items": ("plate",)}})
    dial(stage, "lp", lp)
    dial(stage, "mp", 0, "hero", "fumble")
    assert sheet(stage).defense.value == dice


@pytest.mark.rule("S30.6")
def test_the_unconscious_defend_with_armor_alone():
    stage = trained(sheets={"hero": {"items": ("plate", "iron_cap", "heater_shield")}})
    dial(stage, "mp", -1)
    assert sheet(stage).shot_defense.value == 2
    maul(stage, "skull skull")
    assert stage.prompt.roll.count == 3


@pytest.mark.rule("S30.6")
def test_the_unconscious_take_no_turn_and_can_be_stepped_over():
    stage = trained("m H . . . F")
    assert (2, 0) not in stage.view(selected="m1").survey.reach.stops
    dial(stage, "mp", -1)
    assert (stage.state.turn, stage["hero"].prone) == ("friend", True)
    stage.end_turn()
    assert stage.reach("m1") == {(2, 0), (3, 0), (4, 0)}
    stage.end_turn()
    assert (stage.state.turn, stage["hero"].prone) == ("friend", True)
