"""Optional rules that meet one another."""

import pytest

from tests.support.dungeon.campaign import CampaignStage, recruit
from tests.support.dungeon.fate import hand, only, play
from tests.support.dungeon.stage import Stage, words
from tqt.dungeon.rules.training.skills import SKILLS
from tqt.engine.seats import GAME_MASTER, MASTER


def badges(stage, figure="hero"):
    token = next(token for token in stage.view().tokens if token.id == figure)
    return " / ".join(words(badge.text) for badge in token.badges)


def interrupt(stage, goal):
    """The hero goes on guard, and springs as the monster sets out."""
    stage.do("on_guard", "hero")
    stage.step("m1", goal)
    stage.choose("yes")
    assert stage.state.turn == "hero"


@pytest.mark.rule("H8.18")
def test_a_guards_move_is_no_run_up_for_the_next_turn():
    stage = Stage("H . . . . . . . m", switches=["on_guard", "charge"])
    interrupt(stage, (7, 0))
    stage.move("hero", "3 3")
    stage.step("hero", (6, 0))
    stage.end_turn()
    assert (stage.state.turn, stage.state.round) == ("hero", 2)
    with stage.refused("charge.too-short", "H8.18"):
        stage.do("charge", "hero", value="m1")


@pytest.mark.rule("H24")
def test_a_guard_cannot_surrender_in_the_warlocks_turn():
    stage = Stage("H . . m", switches=["on_guard", "surrender"])
    interrupt(stage, (2, 0))
    with stage.refused("surrender.too-late", "H24"):
        stage.do("surrender", "hero")


@pytest.mark.rule("H26.1")
def test_a_guards_euphoria_lasts_only_to_the_end_of_the_next_turn():
    stage = only("second_wind", picture="H . m", switches=["euphoria", "on_guard"])
    interrupt(stage, (1, 0))
    stage.attack("hero", "m1", "crown crown", "kite kite")
    stage.skip_to("hero")
    assert hand(stage) == ["second_wind"]
    stage.end_turn()
    assert hand(stage) == []


@pytest.mark.rule("S32.6")
def test_a_guard_has_only_the_one_card_of_the_warlocks_turn():
    cards = ("only_a_scratch", "moment_of_clarity")
    stage = only(*cards, picture="H . . m", switches=["training", "on_guard"])
    stage.teach("hero", "heroic_cards")
    stage.do("deal_heroic", "hero")
    interrupt(stage, (2, 0))
    play(stage, "hero", cards[0])
    with stage.refused("fate.enough"):
        play(stage, "hero", cards[1])


def test_a_heroic_cards_badge_says_what_keeping_it_costs():
    stage = only("second_wind", "boot", switches=["training"])
    stage.teach("hero", "heroic_cards")
    stage.do("lp", "hero", value=2)
    assert "kept until played" in badges(stage)
    assert "Unplayed after 2 turns, the Warlock draws a card" in badges(stage)


@pytest.mark.rule("H12.9A", "H6.8A")
def test_a_large_figure_that_a_guard_interrupts_goes_on_and_has_used_its_diagonal():
    picture = """
        H . . . . .
        . . . . . .
        . . . . . .
        . . . . m .
    """
    sheets = {"minion": {"tags": ("large",), "max_move": 2}}
    stage = Stage(picture, switches=["on_guard", "large"], sheets=sheets)
    stage.do("swing", "m1", square=(5, 3))
    interrupt(stage, (3, 2))
    stage.sneak("hero", "fumble")
    assert (stage.state.turn, stage.state.move.points) == (MASTER, 1)
    assert (2, 2) in stage.reach("m1")
    assert (2, 1) not in stage.reach("m1")


@pytest.mark.rule("H20")
@pytest.mark.parametrize(("face", "squares"), [("4", 4), ("crown", 7)])
def test_a_run_on_a_borrowed_point_has_half_of_its_three_dice(face, squares):
    stage = Stage("H . . .", switches=["exhaustion", "running"])
    stage.do("exhaust", "hero")
    with stage.refused("too-few-points"):
        stage.do("run", "hero")
    stage.do("ap", "hero", value=2)
    stage.do("run", "hero")
    stage.roll(face)
    assert stage.state.move.points == squares


@pytest.mark.rule("H20")
def test_halving_leaves_a_move_its_last_die():
    stage = Stage("H . . .", switches=["exhaustion"], sheets={"hero": {"move_dice": 1}})
    stage.do("exhaust", "hero")
    stage.move("hero", "3")
    assert stage.state.move.points == 3


def test_the_carried_neither_strike_nor_are_struck():
    stage = Stage("F H m", switches=["transport"])
    stage.do("carry", "hero", value="friend")
    stage.choose("yes")
    stage.end_turn()
    with stage.refused("carry.no-feet", "H12.8"):
        stage.do("attack", "friend", value="m1")
    stage.end_turn()
    assert list(stage.offer("attack", "m1").values) == ["hero"]


def test_a_call_for_initiative_lapses_when_its_caller_is_taken():
    stage = Stage("H m . F", switches=["initiative", "surrender"])
    stage.end_turn()
    stage.do("initiative", "@friend")
    stage.do("surrender", "friend")
    stage.choose("yes")
    stage.do("set_free", "friend")
    stage.skip_to("hero")
    assert (stage.prompt, stage.state.round) == (None, 2)


@pytest.mark.rule("S30.3")
def test_the_dying_roll_no_initiative_cannot_surrender_and_still_count_down():
    stage = Stage("H F . m", switches=["initiative", "surrender", "training"])
    stage.do("lp", "friend", value=-1, by=GAME_MASTER)
    stage.roll("3")
    stage.do("initiative", "@hero")
    stage.roll("6", "1")
    assert stage.offer("surrender", "friend").barred
    assert "only one monster acts in this round" in badges(stage, "m1")
    stage.end_turn()
    assert "3 turns left" in badges(stage, "friend")
    stage.end_turn()
    assert "2 turns left" in badges(stage, "friend")
    assert badges(stage, "m1") == ""


@pytest.mark.rule("S31.6")
def test_heroic_dice_outlast_an_adventure_without_training():
    hero = recruit(skills=("heroic_dice",), heroic_dice=("red", "gold"))
    stage = CampaignStage("H . m", hero, switches=())
    assert badges(stage) == ""
    assert stage.aftermath.party["hero"].heroic_dice == ("red", "gold")


def test_skills_do_nothing_with_training_switched_off():
    stage = CampaignStage("H m", recruit(skills=("resistance_alpha", *SKILLS)), switches=())
    stage.attack("hero", "m1", "crown crown", "kite kite")
    assert (stage["m1"].lp, badges(stage), badges(stage, "m1")) == (1, "", "")
    stage.do("lp", "hero", value=0)
    assert stage["hero"].status == "eliminated"
