"""Anxiety Checks (H22) and Losses (H23)."""

import pytest

from tests.support.dungeon.stage import Stage
from tqt.engine.seats import GAME_MASTER, MASTER

ELVEN = {"friend": {"tags": ("elf",)}}


def haunted(switches=("anxiety",), picture="H .\nF .", **check):
    """The first step that anybody takes brings a check, and failing it costs 2 LP."""
    effect = {"do": "anxiety", "handicap": 2, "then": [{"do": "wound", "lp": 2}], **check}
    triggers = [{"when": "enter", "then": [effect]}]
    return Stage(picture, switches=switches, sheets=ELVEN, triggers=triggers)


def step_in(stage, figure="hero"):
    stage.sneak(figure, "1")
    stage.step(figure, (1, 0))
    return stage


@pytest.mark.rule("H22.1")
def test_switched_off_an_adventures_check_is_passed_over():
    stage = step_in(haunted(switches=()))
    assert (stage.prompt, stage["hero"].lp, stage.offer("anxiety:one", "hero")) == (None, 8, None)


@pytest.mark.rule("H22.1", "H22.2")
@pytest.mark.parametrize(
    ("faces", "passed"),
    [
        ("skull skull kite", True),
        ("skull oval kite", False),
        ("crown oval kite", True),
        ("skull skull fumble", False),
        ("crown skull fumble", True),
    ],
)
def test_the_hits_must_reach_the_handicap(faces, passed):
    stage = step_in(haunted())
    stage.roll(faces)
    assert (stage.prompt, stage["hero"].lp, stage["friend"].lp) == (None, 8 if passed else 6, 8)


@pytest.mark.rule("H22.1", "H22.2")
def test_a_die_for_each_mp_left_and_one_more_for_an_elf():
    stage = haunted(everyone=True)
    stage.do("mp", "hero", value=2)
    step_in(stage)
    stage.roll("skull skull", "skull kite kite kite")
    assert (stage["hero"].lp, stage["friend"].lp) == (8, 6)


@pytest.mark.rule("H22.1")
@pytest.mark.parametrize("fear", [True, False])
def test_the_barbarians_claymore_passes_a_check_for_fear_only(fear):
    stage = step_in(haunted(picture="B . .", fear=fear), "barbarian")
    assert (stage.prompt is None) == fear


def test_exhaustion_halves_the_check():
    stage = haunted(("anxiety", "exhaustion"))
    stage.do("exhaust", "hero")
    assert step_in(stage).prompt.roll.count == 1


def test_the_warlock_calls_a_check_on_one_or_all_and_may_name_the_hits():
    stage = Stage("H F", switches=["anxiety"])
    stage.do("anxiety:one", "friend", value="haste-3")
    stage.roll("crown kite kite")
    stage.do("anxiety:all", "friend", value="fear-1")
    stage.answer(1, by=GAME_MASTER)
    stage.roll("fumble kite kite")
    assert [line for line in stage.log() if "against" in line] == [
        "Friend fails the Anxiety Check: 2 against 3.",
        "Hero passes the Anxiety Check: 1 against 1.",
        "Friend fails the Anxiety Check: -1 against 1.",
    ]
    with stage.refused("not-a-choice"):
        stage.do("anxiety:one", "hero", value="fear-0")


def bereaved(switches):
    stage = Stage("H F T m\nB . . .", switches=switches, sheets=ELVEN)
    stage.do("lp", "third", value=1)
    stage.skip_to(MASTER)
    stage.attack("m1", "third", "skull skull", "oval oval")
    return stage


def points_by_turn(stage, turns):
    points = []
    for _turn in range(turns):
        stage.end_turn()
        if stage.state.turn != MASTER:
            points.append((stage.state.turn, stage[stage.state.turn].ap))
    return points


@pytest.mark.rule("H23")
@pytest.mark.parametrize(("switches", "points"), [(["losses"], 1), ([], 2)])
def test_a_death_costs_all_but_elves_a_point_on_their_next_turn(switches, points):
    assert points_by_turn(bereaved(switches), 5) == [
        ("hero", points),
        ("friend", 2),
        ("barbarian", points),
        ("hero", 2),
    ]


@pytest.mark.rule("H23")
def test_two_deaths_cost_no_more_than_one():
    stage = bereaved(["losses"])
    stage.do("lp", "barbarian", value=0)
    assert points_by_turn(stage, 1) == [("hero", 1)]


@pytest.mark.rule("H23")
def test_a_monster_is_not_mourned_and_nor_is_a_friend_who_leaves():
    stage = Stage("H F m", switches=["losses"])
    stage.do("lp", "m1", value=0)
    stage.do("remove", "friend")
    assert points_by_turn(stage, 1) == [("hero", 2)]
