"""Resistance Alpha (S30). The stage's heroes have 8 LP, 3 MP and 2 dice of each kind."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.campaign import CampaignStage, recruit
from tests.support.dungeon.spells import SpellStage, cast, spell
from tests.support.dungeon.stage import Stage, draw, words
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.effects.figures.conditions import Afflict
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.engine.seats import GAME_MASTER, MASTER

ALPHA = ("resistance_alpha",)
FIGHT = """
    m H F .
    . . . >
"""
QUIET = "H F > ."


def trained(picture=FIGHT, **drawing):
    return Stage(picture, switches=["training"], **drawing)


def dial(stage, verb, value, figure="hero", *rolls):
    stage.do(verb, figure, value=value, by=GAME_MASTER)
    stage.roll(*rolls)


def sheet(stage, figure="hero"):
    return next(each for each in stage.view().party if each.id == figure)


def badges(stage, figure="hero"):
    return " / ".join(words(badge.text) for badge in sheet(stage, figure).badges)


def maul(stage, faces, *rolls, target="hero"):
    stage.skip_to(MASTER)
    stage.attack("m1", target, faces, *rolls)


def expedition(picture=QUIET, **hero):
    party = recruit(skills=ALPHA, **hero), recruit("friend", skills=ALPHA)
    return CampaignStage(picture, *party, switches=("training",))


@pytest.mark.rule("S30.1")
@pytest.mark.parametrize(("switches", "status"), [(["training"], "on_board"), ([], "eliminated")])
def test_the_last_lp_is_the_end_only_without_training(switches, status):
    stage = Stage(FIGHT, switches=switches)
    dial(stage, "lp", 1)
    maul(stage, "skull kite", "oval oval")
    assert (stage["hero"].lp, stage["hero"].status) == (0, status)


@pytest.mark.rule("S30.1")
def test_monsters_and_the_untrained_have_no_extra_steps():
    stage = CampaignStage(FIGHT, recruit(lp=1), recruit("friend"), switches=("training",))
    with stage.refused("off-the-dial"):
        dial(stage, "lp", -1)
    maul(stage, "skull skull", "oval oval")
    dial(stage, "lp", 0, "m1")
    assert (stage["hero"].lp, stage["hero"].status) == (0, "eliminated")
    assert stage["m1"].status == "eliminated"


@pytest.mark.rule("S30.1")
def test_damage_runs_through_the_steps_and_stops_at_the_last():
    stage = trained(sheets={"minion": {"attack": 4}})
    dial(stage, "lp", 1)
    maul(stage, "skull skull skull skull", "oval oval", "3")
    assert (stage["hero"].lp, stage["hero"].status) == (-1, "on_board")
    with stage.refused("off-the-steps"):
        dial(stage, "lp", -2)


@pytest.mark.rule("S30.2")
def test_red_a_leaves_one_action_point_and_half_the_dice():
    stage = trained(sheets={"hero": {"attack": 5, "defense": 3}})
    dial(stage, "lp", 0)
    stage.skip_to("hero")
    assert (stage["hero"].ap, sheet(stage).attack.value, sheet(stage).defense.value) == (1, 2, 1)
    assert "halved: red A" in words(sheet(stage).attack.working)
    stage.do("move", "hero")
    assert stage.prompt.roll.count == 1
    stage.cancel()
    dial(stage, "lp", 1)
    stage.skip_to("hero")
    assert (stage["hero"].ap, sheet(stage).attack.value, badges(stage)) == (2, 5, "")


@pytest.mark.rule("S30.3")
def test_the_dying_last_as_many_of_their_own_turns_as_the_die_shows():
    stage = trained(QUIET)
    stage.end_turn()
    dial(stage, "lp", -1, "hero", "2")
    assert (stage["hero"].helpless, stage["hero"].prone) == (True, True)
    assert "2 turns left" in badges(stage)
    stage.end_turn()
    assert (stage.state.turn, stage["hero"].status) == ("friend", "on_board")
    assert "1 turn left" in badges(stage)
    stage.end_turn()
    assert stage["hero"].status == "eliminated"


@pytest.mark.rule("S30.3")
@pytest.mark.parametrize(
    ("face", "lp", "status"), [("crown", 0, "on_board"), ("fumble", -1, "eliminated")]
)
def test_a_crown_rallies_and_a_fumble_kills(face, lp, status):
    stage = trained()
    dial(stage, "lp", -1, "hero", face)
    assert (stage["hero"].lp, stage["hero"].status, stage["hero"].helpless) == (lp, status, False)


@pytest.mark.rule("S30.3")
def test_another_wound_kills_the_dying_but_a_miss_does_not():
    stage = trained()
    dial(stage, "lp", -1, "hero", "6")
    maul(stage, "kite kite")
    assert stage["hero"].status == "on_board"
    stage.attack("m1", "hero", "skull kite")
    assert stage["hero"].status == "eliminated"


@pytest.mark.rule("S30.3")
@pytest.mark.parametrize("owner", ["hero", "friend"])
def test_a_friend_pours_a_potion_from_either_pack(owner):
    stage = trained(QUIET, sheets={owner: {"items": ("healing_draught",)}})
    dial(stage, "lp", -1, "hero", "2")
    stage.do("dose:healing_draught", "friend", value="hero")
    assert (stage["hero"].lp, stage["friend"].ap, stage[owner].items) == (2, 1, [])
    for _round in range(3):
        stage.skip_to("hero")
    assert (stage["hero"].ap, stage["hero"].prone) == (2, False)


@pytest.mark.rule("S30.3")
@pytest.mark.parametrize(("face", "rest"), [("crown", 0), ("4", 4), ("fumble", 7)])
def test_whoever_was_dying_rolls_for_convalescence_as_the_ew_ends_the_adventure(face, rest):
    stage = expedition()
    dial(stage, "lp", -1, "hero", "crown")
    stage.do("finish", value="won")
    assert stage.prompt.seat == "hero"
    stage.roll(face)
    party = stage.aftermath.party
    assert stage.state.phase == "ended"
    assert (party["hero"].convalescence, party["friend"].convalescence) == (rest, 0)
    stage.do("finish", value="lost")
    assert (stage.prompt, stage.aftermath.party["hero"].convalescence) == (None, rest)


@pytest.mark.rule("S30.3")
def test_one_who_is_carried_out_dying_lives_and_convalesces():
    party = recruit(skills=ALPHA), recruit("friend")
    stage = CampaignStage(QUIET, *party, switches=("training", "transport"))
    dial(stage, "lp", -1, "hero", "2")
    stage.do("carry", "friend", value="hero")
    stage.move("friend", "3")
    stage.step("friend", (2, 0))
    stage.do("leave", "friend")
    stage.roll("5")
    hero = stage.aftermath.party["hero"]
    assert (hero.status, hero.lp, hero.convalescence) == ("left", 0, 5)
    assert stage.state.phase == "ended"


def test_the_app_rolls_the_convalescence_if_the_ew_ends_it_all_in_mid_question():
    stage = expedition()
    dial(stage, "lp", -1, "hero", "6")
    unfinished = stage.aftermath.party["hero"].convalescence
    assert unfinished
    assert str(unfinished) not in badges(stage).replace("5 turns", "")
    stage.do("move", "friend")
    stage.do("finish", value="won")
    assert stage.aftermath.party["hero"].convalescence == unfinished
    assert f"Hero must rest for {unfinished} adventure" in " ".join(stage.log())


def test_the_dead_do_not_convalesce():
    stage = expedition()
    dial(stage, "lp", -1, "hero", "fumble")
    stage.do("finish", value="won")
    hero = stage.aftermath.party["hero"]
    assert (stage.prompt, hero.status, hero.lp, hero.convalescence) == (None, "eliminated", 0, 0)


def test_the_ew_overrules_the_countdown_and_the_convalescence():
    stage = expedition()
    dial(stage, "lp", -1, "hero", "2")
    stage.do("countdown", "hero", value=5)
    assert "5 turns left" in badges(stage)
    dial(stage, "lp", 3)
    assert not stage["hero"].helpless
    stage.do("convalesce", "hero", value=1)
    stage.do("finish", value="won")
    assert (stage.prompt, stage.aftermath.party["hero"].convalescence) == (None, 1)


def test_a_dial_turned_in_mid_question_has_its_roll_afterwards():
    stage = trained()
    stage.do("move", "hero")
    dial(stage, "lp", -1, "friend")
    assert stage["friend"].helpless
    stage.roll("3 3")
    assert (stage.prompt.seat, stage.prompt.rule) == ("friend", "S30.3")
    dial(stage, "lp", 2, "friend")
    assert (stage.prompt, stage["friend"].helpless) == (None, False)


def test_the_ew_brings_back_one_who_bled_to_death():
    stage = trained()
    dial(stage, "lp", -1, "hero", "fumble")
    stage.do("place", "hero", square=(1, 1))
    assert (stage["hero"].lp, stage["hero"].helpless, stage.prompt) == (1, False, None)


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
    stage = expedition(items=("liquid_silver",))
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
    stage = expedition()
    dial(stage, "mp", -1)
    dial(stage, "lp", -1, "friend", "6")
    assert (stage.state.phase, stage.state.won) == ("ended", False)
    assert [each.status for each in stage.aftermath.party.values()] == ["captured", "eliminated"]


@pytest.mark.rule("S30.5")
def test_one_left_behind_unconscious_is_a_captive_with_their_gear_whom_the_ew_can_free():
    stage = expedition("H . F >", items=("dagger",))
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


@pytest.mark.rule("S30.3")
def test_the_turn_of_the_fall_is_not_counted():
    stage = trained("H . .\nF . .", traps=[{"kind": "pit", "at": (1, 0), "damage": 9}])
    stage.move("hero", "1 2")
    stage.step("hero", (1, 0))
    stage.roll("2")
    assert (stage.state.turn, "2 turns left" in badges(stage)) == ("friend", True)
    stage.skip_to("friend")
    assert "1 turn left" in badges(stage)
    stage.skip_to("friend")
    assert stage["hero"].status == "eliminated"


@pytest.mark.rule("S30.3")
@pytest.mark.parametrize("fall", ["own turn", "the Warlock's turn"])
def test_on_a_roll_of_one_every_friend_has_a_turn_in_which_to_help(fall):
    stage = trained("m H F T", sheets={"hero": {"lp": 1}})
    if fall == "own turn":
        dial(stage, "lp", -1, "hero", "1")
    else:
        maul(stage, "skull skull", "oval oval", "1")
        stage.end_turn()
    for seat in ("friend", "third"):
        assert (stage.state.turn, stage["hero"].status) == (seat, "on_board")
        stage.end_turn()
    stage.end_turn()
    assert (stage.state.turn, stage["hero"].status) == ("friend", "eliminated")


@pytest.mark.parametrize(
    ("verb", "steps"), [("lp", "red A → red skull"), ("mp", "teal A → teal swirl")]
)
def test_the_log_of_an_override_calls_the_extra_steps_by_their_names(verb, steps):
    stage = trained("B F")
    dial(stage, verb, 0, "barbarian")
    dial(stage, verb, -1, "barbarian")
    assert f"The Warlock corrects the {verb.upper()} of Barbarian: {steps}." in stage.log()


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


@pytest.mark.parametrize(("switches", "lp"), [(("training",), 0), ((), 1)])
def test_setting_out_unrested_from_step_a(switches, lp):
    stage = CampaignStage("H .", recruit(lp=0, skills=ALPHA), switches=switches)
    assert (stage["hero"].lp, stage["hero"].status) == (lp, "on_board")


@pytest.mark.rule("S30.2")
def test_red_a_halves_the_dice_of_a_spell():
    stage = SpellStage("H . . m", {"zap": spell(Blast(4), target="enemy")}, "training")
    dial(stage, "lp", 0)
    cast(stage, "zap", (3, 0))
    assert stage.prompt.roll.count == 2


def test_red_a_does_not_halve_the_dice_of_a_fire_that_burns_it():
    kindle = spell(Afflict("burning"), element="chaos", target="enemy")
    stage = SpellStage("H . . v", {"kindle": kindle}, "training")
    dial(stage, "lp", 0)
    stage.end_turn()
    cast(stage, "kindle", (0, 0), "m1")
    stage.end_turn()
    assert stage.prompt.roll.count == 1
