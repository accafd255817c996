"""The EW's hold on special rules and variables, and what the screen says of each rule."""

import pytest

from tests.support.dungeon.screens import screen
from tests.support.dungeon.special.hall import N, on_step, staged, tread
from tests.support.dungeon.special.rule_parts import COUNT, WOUND
from tests.support.dungeon.stage import phone
from tqt.dungeon.views.special_rules import SPECIAL_RULES
from tqt.engine.seats import GAME_MASTER, SPECTATOR

AT_TWO = {"if": "compare", "this": N, "that": 2}


def rows(stage, kind, viewer=GAME_MASTER):
    shown = screen(stage, viewer, section="special")
    return [text for id, text in shown.items() if id.startswith(f"special-{kind}-")]


def test_a_muted_rule_waits_until_it_is_unmuted():
    stage = staged(on_step(WOUND))
    stage.do("mute_rule", "special", value="0")
    tread(stage, 1)
    assert stage["hero"].lp == 8
    assert "In round 1, for Hero, it did not fire, because it was muted." in rows(stage, "rule")[0]
    stage.do("unmute_rule", "special", value="0")
    stage.step("hero", (1, 0))
    assert stage["hero"].lp == 7


@pytest.mark.parametrize(("figure", "lp"), [("", [7, 7]), ("friend", [8, 7])])
def test_a_rule_is_fired_whatever_its_conditions_say(figure, lp):
    stage = staged(on_step(WOUND, provided=[AT_TWO]))
    stage.do("fire_rule", "special", rule="0", figure=figure)
    assert [stage["hero"].lp, stage["friend"].lp] == lp
    assert "It will not fire again." in rows(stage, "rule")[0]
    assert not any("fires" in line for line in stage.log())


def test_a_spent_rule_can_be_let_fire_again():
    stage = staged(on_step(WOUND))
    tread(stage, 2)
    stage.do("reset_rule", "special", value="0")
    stage.step("hero", (1, 0))
    assert stage["hero"].lp == 6


def test_the_screen_names_the_condition_that_held_a_rule_back():
    stage = staged(on_step(COUNT), on_step(WOUND, provided=[AT_TWO]))
    assert "What it waits for has not happened yet." in rows(stage, "rule")[1]
    tread(stage, 1)
    assert "it fired." in rows(stage, "rule")[0]
    assert "did not fire, because this was not so: “n” is 2." in rows(stage, "rule")[1]


def test_setting_a_variable_sets_off_the_rules_that_watch_it():
    stage = staged({"when": "changed", "variable": "n", "provided": [AT_TWO], "then": [WOUND]})
    stage.do("set_variable", "special", variable="n", number=2)
    assert stage["hero"].lp == 7
    assert stage.view(GAME_MASTER, SPECIAL_RULES).special_rules.variables[0].value == 2


def test_a_variable_of_each_figure_is_set_for_one():
    stage = staged(variables=[{"name": "n", "each": True, "start": 3}])
    with stage.refused("rule.whose"):
        stage.do("set_variable", "special", variable="n", number=1)
    stage.do("set_variable", "special", variable="n", number=0, figure="friend")
    shown = stage.view(GAME_MASTER, SPECIAL_RULES).special_rules.variables
    assert {each.figure: each.value for each in shown} == {"hero": 3, "friend": 0, "m1": 3}


@pytest.mark.parametrize("viewer", [phone("hero"), SPECTATOR])
def test_nobody_else_is_shown_or_offered_any_of_it(viewer):
    stage = staged(on_step(WOUND))
    assert rows(stage, "rule", viewer) == []
    assert stage.view(viewer, SPECIAL_RULES).special_rules is None
    assert stage.match.offers(viewer, "special") == []
