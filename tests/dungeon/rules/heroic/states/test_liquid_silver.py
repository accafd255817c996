"""The Addiction Test on an adventurer's first turn, and withdrawal."""

import pytest
from msgspec import msgpack

from tests.support.dungeon.campaign import CampaignStage, recruit
from tests.support.dungeon.spells import cast
from tests.support.dungeon.stage import phone, words
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.model.party import Carryover
from tqt.dungeon.rules.heroic.states.addiction import Habit
from tqt.engine.match import Match
from tqt.engine.prompts import APP_ROLLS
from tqt.engine.seats import GAME_MASTER, MASTER

FACES = ("fumble", "1", "2", "3", "4", "5", "6", "crown")


def addict(craving=1, *, mode="real", sheets=None, **fields):
    return CampaignStage("H m .", recruit(craving=craving, **fields), mode=mode, sheets=sheets)


def second_seat(**options):
    """The starts are filled in seat order, so the friend stands on H."""
    return CampaignStage("H m . F", recruit("friend"), recruit(craving=-1), **options)


def pools(stage):
    return stage.sheet().attack.value, stage.sheet().defense.value


def face(stage):
    return stage.aftermath.party["hero"].face


@pytest.mark.rule("H25.2")
@pytest.mark.parametrize(
    ("modifier", "passing"),
    [
        (1, "1 2 3 4 5 6 crown"),
        (0, "2 3 4 5 6 crown"),
        (-1, "3 4 5 6 crown"),
        (-4, "6 crown"),
        (-5, "crown"),
        (-9, "crown"),
    ],
)
def test_two_or_more_passes_a_crown_always_and_a_fumble_never(modifier, passing):
    for rolled in FACES:
        stage = addict(modifier)
        stage.roll(rolled)
        assert pools(stage) == ((2, 2) if rolled in passing.split() else (0, 0)), rolled
        assert face(stage) == rolled


@pytest.mark.rule("H25.2")
def test_it_is_taken_once_as_the_first_turn_begins_and_costs_no_point():
    stage = second_seat()
    assert stage.prompt is None
    stage.end_turn()
    assert (stage.prompt.seat, stage.prompt.rule, stage.prompt.roll.count) == ("hero", "H25.2", 1)
    assert face(stage) == ""
    with stage.refused("answer-first"):
        stage.do("move", "hero")
    with stage.refused("not-offered"):
        stage.roll("crown", by=phone("friend"))
    stage.roll("3")
    assert stage["hero"].ap == 2
    stage.skip_to("hero")
    assert (stage.prompt, face(stage)) == (None, "3")


@pytest.mark.parametrize(
    ("modifier", "explained"),
    [
        (1, "at +1 (no vial last adventure): 1 or more passes"),
        (-2, "at −2 (vials drunk last adventure): 4 or more passes"),
        (-5, "at −5 (vials drunk last adventure): only a crown passes"),
    ],
)
def test_the_prompt_and_the_log_say_what_is_needed(modifier, explained):
    stage = addict(modifier)
    assert explained in words(stage.prompt.text)
    stage.roll("fumble")
    assert explained in stage.log()[-2]
    assert "Hero is in withdrawal" in stage.log()[-1]


@pytest.mark.parametrize(("craving", "switches"), [(None, ("liquid_silver",)), (1, ())])
def test_there_is_no_test_without_a_craving_or_without_the_switch(craving, switches):
    stage = CampaignStage("H m", recruit(craving=craving), switches=switches)
    assert (stage.prompt, stage.offer("fail_test", "hero")) == (None, None)
    assert (stage.state.turn, pools(stage), face(stage)) == ("hero", (2, 2), "")


@pytest.mark.rule("H25.2")
def test_withdrawal_leaves_only_the_dice_of_equipment():
    stage = addict(items=("arming_sword", "heater_shield"))
    items = stage.scenario.content.items
    sword, shield = items["arming_sword"].attack, items["heater_shield"].defense
    stage.roll("fumble")
    assert words(stage.sheet().attack.working).startswith(f"0 in withdrawal + {sword} ")
    stage.do("attack", "hero", value="m1")
    assert stage.prompt.roll.count == sword
    stage.roll("kite " * sword, "skull skull")
    stage.end_turn()
    stage.attack("m1", "hero", "skull skull")
    assert (stage.prompt.seat, stage.prompt.roll.count) == ("hero", shield)


@pytest.mark.rule("H25.2")
def test_with_no_equipment_there_is_nothing_to_roll():
    stage = addict()
    stage.roll("fumble")
    stage.end_turn()
    stage.attack("m1", "hero", "skull skull")
    assert (stage.prompt, stage["hero"].lp) == (None, 6)


@pytest.mark.rule("H25.3")
@pytest.mark.parametrize(("vials", "rolled", "dice"), [(0, "1", (2, 2)), (2, "3", (0, 0))])
def test_stage_three_without_a_dose_is_tested_like_stage_two(vials, rolled, dice):
    habit = Habit(stage=3, vials=vials)
    assert habit.is_tested(dosed=False) and not habit.is_tested(dosed=True)
    stage = addict(habit.modifier)
    stage.roll(rolled)
    assert pools(stage) == dice


def test_withdrawal_shows_on_the_token_and_the_sheet():
    stage = second_seat()
    stage.end_turn()
    stage.roll("2")
    assert {token.id for token in stage.view().tokens if token.badges} == {"hero"}
    [badge] = stage.sheet().badges
    assert words(badge.text).startswith("In withdrawal")


@pytest.mark.rule("H25.2")
def test_spells_still_work_but_no_spell_potion_or_time_cures_it():
    stage = addict(
        items=("antidote", "liquid_silver"),
        carryover=Carryover(hand=("rinse", "wash_away")),
        sheets={"hero": {"magic": 1}},
    )
    stage.roll("fumble")
    stage.do("use:antidote", "hero")
    cast(stage, "rinse", (0, 0))
    stage.skip_to("hero")
    stage.do("use:liquid_silver", "hero")
    cast(stage, "wash_away", (0, 0))
    stage.skip_to("hero")
    assert (pools(stage), face(stage)) == ((0, 0), "fumble")


def test_the_ew_overrules_either_result_and_the_face_agrees():
    stage = addict(-9)
    stage.roll("6")
    with stage.refused("not-offered"):
        stage.do("pass_test", "hero", by=phone("hero"))
    stage.do("pass_test", "hero")
    assert (pools(stage), face(stage), stage.sheet().badges) == ((2, 2), "crown", ())
    assert "The Warlock decides the Addiction Test of Hero." in stage.log()
    stage.do("finish", value="won")
    stage.do("fail_test", "hero")
    assert (pools(stage), face(stage)) == ((0, 0), "fumble")


def test_a_ruling_takes_the_place_of_a_roll_that_is_awaited():
    stage = addict()
    stage.do("fail_test", "hero")
    assert (stage.prompt, stage.state.turn, face(stage)) == (None, "hero", "fumble")


def test_one_who_is_removed_at_the_prompt_is_tested_on_coming_back():
    stage = second_seat()
    stage.end_turn()
    stage.do("remove", "hero")
    assert (stage.prompt, stage.state.turn, face(stage)) == (None, MASTER, "")
    stage.do("place", "hero", square=(3, 0))
    stage.do("give_turn", "hero")
    assert stage.prompt.rule == "H25.2"


def test_nor_does_coming_back_within_the_same_turn_get_round_it():
    stage = addict()
    stage.do("remove", "hero")
    stage.do("place", "hero", square=(0, 0))
    assert (stage.state.round, stage.prompt.rule) == (1, "H25.2")


def test_the_app_rolls_it_unasked():
    stage = addict(mode="app")
    [roll] = stage.match.save.tray
    assert (stage.prompt, roll.faces) == (None, (face(stage),))


@pytest.mark.parametrize("mode", ["real", "outcome"])
def test_at_the_prompt_the_app_can_be_asked_to_roll(mode):
    stage = addict(mode=mode)
    stage.answer(APP_ROLLS, by=GAME_MASTER)
    [roll] = stage.match.save.tray
    assert roll.faces == (face(stage),)


def test_cancelling_goes_back_a_step_and_the_test_comes_up_again():
    stage = second_seat()
    stage.end_turn()
    stage.cancel()
    assert (stage.prompt, stage.state.turn) == (None, "friend")
    stage.end_turn()
    stage.roll("2")
    assert pools(stage) == (0, 0)


def test_cancelling_in_the_first_seat_goes_back_to_the_lobby():
    stage = addict()
    stage.cancel()
    assert (stage.prompt, stage.aftermath.begun) == (None, False)
    stage.do("begin")
    assert stage.prompt.rule == "H25.2"


def test_a_reload_keeps_the_question_and_an_earlier_save_has_no_result():
    stage = addict()
    waiting = stage.match.dump()
    for rolled, dice in (("fumble", (0, 0)), ("4", (2, 2))):
        game = TseuQuesT.load(msgpack.encode(stage.scenario))
        stage.match = Match.load(game, waiting)
        assert face(stage) == ""
        stage.roll(rolled)
        stage.match = Match.load(game, stage.match.dump())
        assert (pools(stage), face(stage)) == (dice, rolled)


def test_its_one_die_cannot_be_struck_and_outlasts_a_strike_in_the_action_before():
    stage = second_seat()
    stage.do("waste", "friend")
    stage.attack("friend", "m1", "skull skull", "skull skull")
    key = stage.prompt.key
    stage.roll("2")
    with stage.refused("too-late"):
        stage.strike(key, 0)
    stage.strike("attack", 0)
    assert (stage["m1"].lp, stage.prompt, face(stage)) == (2, None, "2")
