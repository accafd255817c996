"""Rules that can never fire, conditions that can never hold, and the limits of a rule's size."""

import pytest

from tests.support.dungeon.stage import draw, words
from tqt.dungeon.checking import check, ineffective, rule_sizes

N = {"number": "variable", "variable": "n"}
COUNT = {"do": "set", "variable": "n", "how": "add"}
BOO = {"do": "read", "text": "Boo!"}


def scenario(*triggers, variable=None):
    variables = [{"name": "n"} | (variable or {}), {"name": "m"}]
    return draw("H . . . . . . . m|. >", triggers=triggers, variables=variables)[0]


def remarks(*triggers, **fields):
    drawn = scenario(*triggers, **fields)
    return [words(each) for each in ineffective.remarks(drawn.adventure, drawn.content)]


def rule(*then, **fields):
    return {"when": "step", "at": [1, 0], "then": then} | fields


def compare(relation, that, this=N):
    return {"if": "compare", "this": this, "relation": relation, "that": that}


@pytest.mark.parametrize(
    ("counter", "condition", "is_possible"),
    [
        (rule(BOO), compare(">=", 1), False),
        (rule(COUNT, times=2), compare(">=", 3), False),
        (rule(COUNT, times=3), compare(">=", 3), True),
        (rule(COUNT, times=3), compare("=", 2), True),
        (rule(COUNT, times=0), compare(">=", 99), True),
        (rule(COUNT, times=0), compare("<", 0), False),
        (rule(COUNT, per_figure=True), compare(">=", 3), True),
        (rule({"do": "for", "who": {}, "then": [COUNT]}), compare(">=", 3), True),
        (rule(COUNT | {"how": "subtract"}), compare("=", -1), True),
        (rule(COUNT, COUNT | {"how": "to", "value": 5}), compare("=", 6), True),
        (rule(BOO), compare(">=", 7, this={"number": "roll"}), False),
        (rule(BOO), {"if": "not", "these": [compare("=", 0)]}, False),
        (rule(BOO), {"if": "any_of", "these": [compare("=", 1), compare("=", 0)]}, True),
        (rule(BOO), {"if": "all_of", "these": [compare("=", 1), compare("=", 0)]}, False),
    ],
)
def test_a_condition_is_held_against_all_that_can_change_its_numbers(
    counter, condition, is_possible
):
    found = remarks(counter, rule(BOO, provided=[condition]))
    assert [each.partition(":")[0] for each in found] == ["triggers[1].provided[0]"][is_possible:]


def test_two_rules_that_wait_for_each_other_never_fire():
    m = N | {"variable": "m"}
    first = rule(COUNT, provided=[compare("=", 1, this=m)])
    second = rule(COUNT | {"variable": "m"}, provided=[compare("=", 1)])
    assert remarks(first, second) == [
        "triggers[0].provided[0]: this can never be so: “m” is 1.",
        "triggers[1].provided[0]: this can never be so: “n” is 1.",
    ]
    assert remarks(first, second, rule(COUNT)) == []


def test_what_a_campaign_remembers_may_be_anything():
    assert remarks(rule(BOO, provided=[compare("=", 4)]), variable={"lasts": True}) == []


def test_a_rule_that_watches_a_variable_needs_something_to_change_it():
    watcher = {"when": "changed", "variable": "n", "then": [BOO]}
    assert remarks(watcher) == ["triggers[0] can never fire, because nothing changes “n”."]
    assert remarks(watcher, rule(COUNT)) == []


def test_a_rule_behind_a_wall_is_out_of_reach():
    [remark] = remarks(rule(BOO, at=[9, 0]))
    assert remark.startswith("triggers[0] can never fire, because the party cannot")


def test_a_kind_of_monster_must_be_placed_or_called():
    about_ogres = rule({"do": "for", "who": {"kind": "ogre"}, "then": [BOO]})
    assert remarks(about_ogres) == [
        "triggers[0].then[0].who is about the kind “Ogre”, and the adventure has none of it."
    ]
    assert remarks(about_ogres, rule({"do": "raise", "kind": "ogre"})) == []


@pytest.mark.parametrize(
    ("wrap", "times", "fault"),
    [
        (lambda inner: {"if": "not", "these": [inner]}, rule_sizes.MAX_DEPTH, "check.too-deep"),
        (lambda inner: {"if": "exists", "who": {"provided": [inner]}}, 3, "check.nested-choices"),
    ],
)
def test_rules_nested_past_the_limit_are_refused(wrap, times, fault):
    condition, found = compare("=", 1, this=1), []
    for _time in range(times):
        condition = wrap(condition)
        found.append([e.key for e in check.sizes(scenario(rule(provided=[condition])).adventure)])
    assert found == [[]] * (times - 1) + [[fault]]
