"""Objectives that are conditions, and the EW's rulings on them."""

import pytest

from tests.support.dungeon.stage import Stage, phone, words
from tqt.engine.seats import GAME_MASTER

HALL = """
    H . . m
    F > . .
    - - - -
    . . . m
"""
N = {"number": "variable", "variable": "n"}
ONE = [{"if": "compare", "this": N, "that": 1}]
MONSTERS = {"number": "count", "who": {"side": "monsters"}}


def staged(*objectives, then=(), **fields):
    """A step on (1, 0) does `then`, or else makes `ONE` hold. One on (2, 0) undoes that."""
    listed = [{"id": f"o{n}", "text": f"Goal {n}"} | each for n, each in enumerate(objectives)]
    up, down = ({"do": "set", "variable": "n", "value": value} for value in (1, 0))
    triggers = [
        {"when": "step", "at": [1, 0], "times": 0, "then": then or [up]},
        {"when": "step", "at": [2, 0], "times": 0, "then": [down]},
    ]
    fields.setdefault("variables", [{"name": "n"}])
    stage = Stage(HALL, objectives=listed, triggers=triggers, **fields)
    stage.move("hero", "5 5")
    return stage


def standings(stage):
    return [goal.standing for goal in stage.view(GAME_MASTER).story.objectives]


def leave(stage):
    stage.step("hero", (1, 1))
    stage.do("leave", "hero")
    stage.move("friend", "5 5")
    stage.step("friend", (1, 1))
    stage.do("leave", "friend")


def to_round(stage, number):
    while stage.state.round < number and stage.state.phase == "playing":
        stage.end_turn()


def test_once_its_conditions_have_held_it_stays_achieved():
    stage = staged({"achieved_if": ONE})
    assert standings(stage) == ["open"]
    stage.step("hero", (1, 0), (2, 0))
    assert standings(stage) == ["achieved"]
    assert stage.log().count("Objective achieved: Goal 0") == 1


@pytest.mark.parametrize(("way", "won"), [([(1, 0)], True), ([(1, 0), (2, 0), (2, 1)], False)])
def test_one_that_is_judged_at_the_end_must_hold_then(way, won):
    stage = staged({"achieved_if": ONE, "at_end": True})
    stage.step("hero", *way)
    assert standings(stage) == ["open"]
    leave(stage)
    assert (stage.state.phase, stage.state.won) == ("ended", won)


@pytest.mark.parametrize(("optional", "won"), [(True, True), (False, False)])
def test_only_a_needed_failure_loses(optional, won):
    stage = staged({"at_end": True, "failed_if": ONE, "optional": optional})
    stage.step("hero", (1, 0))
    assert (standings(stage), stage.state.phase) == (["failed"], "playing")
    leave(stage)
    assert (stage.state.phase, stage.state.won) == ("ended", won)


def test_surviving_to_the_end_needs_a_survivor():
    slay = {"do": "for", "who": {"side": "adventurers"}, "then": [{"do": "wound", "lp": 99}]}
    stage = staged({"at_end": True}, then=[slay])
    stage.step("hero", (1, 0))
    assert (stage.state.phase, stage.state.won) == ("ended", False)


def test_one_objective_can_wait_for_a_later_one():
    after = [{"if": "objective_is", "objective": "o1"}]
    stage = staged({"achieved_if": after}, {"achieved_if": ONE}, ends_when_achieved=True)
    stage.step("hero", (1, 0))
    assert (stage.state.phase, stage.state.won) == ("ended", True)


@pytest.mark.parametrize(("hold_out", "standing"), [(False, "failed"), (True, "achieved")])
def test_a_countdown_runs_to_the_end_of_its_round(hold_out, standing):
    stage = staged({"last_round": 2, "hold_out": hold_out})
    to_round(stage, 2)
    assert stage.view().story.objectives[0].rounds == 1
    to_round(stage, 3)
    assert standings(stage) == [standing]


def test_a_variable_can_start_a_countdown():
    stage = staged({"last_round": N}, then=[{"do": "set", "variable": "n", "value": 4}])
    assert stage.view().story.objectives[0].rounds is None
    stage.step("hero", (1, 0))
    assert stage.view().story.objectives[0].rounds == 4


@pytest.mark.parametrize(("count_unseen", "left"), [(False, 1), (True, 2)])
def test_progress_counts_the_unseen_only_if_the_author_asks(count_unseen, left):
    stage = staged({"left": MONSTERS, "count_unseen": count_unseen})
    assert stage.view().story.objectives[0].left == left


def test_a_secret_one_changes_nothing_that_a_phone_gets_even_as_it_fails():
    secret = {"secret": True, "failed_if": ONE, "left": MONSTERS, "last_round": 9}
    stage, twin = staged({}, secret), staged({})
    for each in (stage, twin):
        each.step("hero", (1, 0))
    hero = phone("hero")
    assert standings(stage) == ["open", "failed"]
    assert (stage.view(hero), stage.log(hero)) == (twin.view(hero), twin.log(hero))
    stage.do("unscore", value="o1")
    assert stage.log(hero) == twin.log(hero)


@pytest.mark.parametrize("effect", ["achieve", "reveal_objective"])
def test_an_effect_makes_a_secret_one_known(effect):
    stage = staged({"secret": True}, then=[{"do": effect, "objective": "o0"}])
    assert not stage.view().story.objectives
    stage.step("hero", (1, 0))
    assert [words(goal.text) for goal in stage.view().story.objectives] == ["Goal 0"]


def test_a_new_one_says_that_it_is_optional():
    reveal = [{"do": "reveal_objective", "objective": "o1"}]
    stage = staged({}, {"secret": True, "optional": True}, then=reveal)
    stage.step("hero", (1, 0))
    assert "New objective: Goal 1 (optional)" in str(stage.log(phone("hero")))


@pytest.mark.parametrize(
    ("effects", "standing"),
    [
        ("achieve fail", "failed"),
        ("fail achieve", "failed"),
        ("achieve reopen", "open"),
        ("fail reopen achieve", "achieved"),
    ],
)
def test_effects_decide_and_reopen(effects, standing):
    stage = staged({}, then=[{"do": each, "objective": "o0"} for each in effects.split()])
    stage.step("hero", (1, 0))
    assert standings(stage) == [standing]


def test_only_a_shown_variable_reaches_the_party():
    variables = [{"name": "n", "shown": True}, {"name": "plot", "start": 7}]
    stage = staged(variables=variables)
    stage.step("hero", (1, 0))
    assert [(words(each.name), each.value) for each in stage.view().story.gauges] == [("n", 1)]
    assert "plot" not in repr(stage.view())


@pytest.mark.rule("19.1")
@pytest.mark.parametrize(("field", "was"), [("achieved_if", "achieved"), ("failed_if", "failed")])
def test_taking_one_back_sticks_until_the_app_may_judge_again(field, was):
    stage = staged({field: ONE})
    stage.step("hero", (1, 0))
    stage.do("unscore", value="o0")
    stage.end_turn()
    assert standings(stage) == ["open"]
    stage.do("release_objective", value="o0")
    assert standings(stage) == [was]


@pytest.mark.rule("19.1")
@pytest.mark.parametrize(
    ("verb", "effect", "standing"),
    [("score", "fail", "achieved"), ("fail_objective", "reopen", "failed")],
)
def test_no_effect_undoes_a_ruling(verb, effect, standing):
    stage = staged({}, then=[{"do": effect, "objective": "o0"}])
    stage.do(verb, value="o0")
    stage.step("hero", (1, 0))
    assert standings(stage) == [standing]


def test_a_slip_of_the_warlock_s_finger_leaves_it_to_the_app():
    stage = staged({"achieved_if": ONE})
    stage.do("score", value="o0")
    stage.do("unscore", value="o0")
    stage.step("hero", (1, 0))
    assert standings(stage) == ["achieved"]


@pytest.mark.rule("19.1")
def test_the_party_can_still_win_once_a_countdown_is_overruled():
    stage = staged({"achieved_if": ONE, "last_round": 1, "failure_ends": True})
    to_round(stage, 2)
    assert (stage.state.phase, stage.state.won) == ("ended", False)
    stage.do("resume")
    stage.do("unscore", value="o0")
    stage.move("hero", "5 5")
    stage.step("hero", (1, 0))
    assert (stage.state.phase, standings(stage)) == ("playing", ["achieved"])


@pytest.mark.parametrize(("field", "when"), [("achieved_if", "achieved"), ("failed_if", "failed")])
def test_a_rule_can_wait_for_it_to_be_decided(field, when):
    there = [{"if": "exists", "who": {"side": "adventurers", "area": "dais"}}]
    stage = Stage(
        HALL,
        areas=[{"name": "dais", "squares": [[1, 0]]}],
        objectives=[{"id": "a", "text": "A", field: there}, {"id": "b", "text": "B"}],
        triggers=[
            {"when": when, "objective": "b", "then": [{"do": "wound", "lp": 1}]},
            {"when": when, "objective": "a", "then": [{"do": "end", "won": True}]},
        ],
    )
    stage.move("hero", "5 5")
    stage.step("hero", (1, 0))
    assert (stage.state.phase, stage["hero"].lp) == ("ended", 8)


def test_a_rule_that_reopens_it_for_ever_is_stopped():
    always = [{"if": "exists", "who": {}}]
    again = {"when": "achieved", "objective": "a", "times": 0}
    stage = Stage(
        HALL,
        objectives=[{"id": "a", "text": "A", "achieved_if": always}],
        triggers=[again | {"then": [{"do": "reopen", "objective": "a"}]}],
    )
    assert any("going round in a loop" in line for line in stage.log(GAME_MASTER))
    assert standings(stage) == ["achieved"]
