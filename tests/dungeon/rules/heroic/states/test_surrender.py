"""Surrender (H24)."""

import pytest

from tests.support.dungeon.campaign import CampaignStage, recruit
from tests.support.dungeon.stage import Stage

LEGEND = {"z": "zombie", "w": "wolf", "s": "skeleton", "u": "mummy", "t": "mole_troll"}


def cornered(picture="F H . m"):
    return Stage(picture, switches=["surrender"], legend=LEGEND)


@pytest.mark.rule("H24")
def test_a_captive_leaves_the_board_with_their_gear():
    party = recruit(items=("dagger",)), recruit("friend")
    stage = CampaignStage("F H . m", *party, switches=("surrender",))
    stage.do("surrender", "hero")
    stage.choose("yes")
    hero = stage.aftermath.party["hero"]
    assert (hero.status, hero.items, stage.state.turn) == ("captured", ("dagger",), "friend")
    assert "hero" not in stage.tokens()


@pytest.mark.rule("H24")
def test_there_is_no_surrender_in_the_basic_rules():
    assert Stage("F H . m").offer("surrender", "hero") is None


def test_a_slip_of_the_thumb_costs_nothing():
    stage = cornered()
    stage.do("surrender", "hero")
    stage.choose("no")
    assert (stage["hero"].status, stage["hero"].ap) == ("on_board", 2)


@pytest.mark.rule("H24")
def test_it_comes_before_any_action():
    stage = cornered()
    stage.move("hero", "1 2")
    with stage.refused("surrender.too-late", "H24"):
        stage.do("surrender", "hero")


@pytest.mark.rule("H24")
@pytest.mark.parametrize("letter", LEGEND)
def test_the_nearest_enemy_must_be_one_that_takes_prisoners(letter):
    stage = cornered(f"{letter} H . m")
    with stage.refused("surrender.no-quarter", "H24"):
        stage.do("surrender", "hero")


@pytest.mark.rule("H24")
def test_nearest_is_by_path_and_a_tie_needs_only_one_taker():
    stage = cornered("""
        H . . m
          - - -
        . . z .
    """)
    assert stage.offer("surrender", "hero").barred is None
    stage = cornered("""
        . . H . . m
          - - - - -
        . . z . . .
    """)
    stage.do("reveal", square=(2, 1))
    assert stage.offer("surrender", "hero").barred is None


@pytest.mark.rule("H24")
def test_an_undiscovered_enemy_is_nobody():
    stage = cornered("H .+m")
    with stage.refused("surrender.nobody", "H24"):
        stage.do("surrender", "hero")


def test_the_ew_sets_the_last_captive_free_and_play_goes_on():
    stage = cornered("H . m")
    stage.do("surrender", "hero")
    stage.choose("yes")
    assert (stage.state.phase, stage.state.won) == ("ended", False)
    stage.do("set_free", "hero")
    assert (stage.state.phase, stage.tokens()["hero"]) == ("playing", (0, 0))


@pytest.mark.rule("H24")
def test_a_bonus_action_is_an_action_too():
    plated = {"hero": {"items": ("plate",)}}
    stage = Stage("H F . . m", switches=("action_types", "surrender"), sheets=plated)
    stage.do("exchange", "hero", value="friend")
    stage.choose("give:plate")
    with stage.refused("surrender.too-late", "H24"):
        stage.do("surrender", "hero")
    stage.skip_to("hero")
    assert stage.offer("surrender", "hero").barred is None
