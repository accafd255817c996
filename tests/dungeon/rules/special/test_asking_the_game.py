"""What each general condition and number comes to, in one scene."""

import pytest

from tests.support.dungeon.special.rule_parts import COUNT, RuleStage, always, keep

SCENE = """
    H m . F+v
    ? - - - -
    . . . . .
"""
FRIEND, MINION, VILLAIN = ({"kind": kind} for kind in ("friend", "minion", "villain"))
PARTY = {"side": "adventurers"}
SHEETS = {"hero": {"items": ("iron_cap", "dagger", "dagger")}, "minion": {"tags": ("undead",)}}


def for_the_hero(effect):
    wounds = [{"do": "wound", "lp": 3}, {"do": "gold", "coins": 20}]
    rule = always("turn", *wounds, effect, times=1)
    return RuleStage(SCENE, rule, sheets=SHEETS)


@pytest.mark.parametrize(
    ("name", "holds", "fails"),
    [
        ("is", {"like": PARTY}, {"like": MINION}),
        ("exists", {"who": {"counts_as": "undead"}}, {"who": {"counts_as": "beast"}}),
        (
            "stands",
            {"who": PARTY, "where": {"at": [3, 0]}},
            {"who": PARTY, "where": {"at": [3, 0]}, "all": True},
        ),
        ("state", {"state": "hidden", "who": VILLAIN}, {"state": "hidden", "who": MINION}),
        ("state", {"state": "wounded"}, {"state": "wounded", "who": FRIEND}),
        ("wears", {"slot": "helmet"}, {"slot": "shield"}),
        ("adjacent", {"other": MINION}, {"who": FRIEND, "other": VILLAIN}),
        ("sees", {"who": FRIEND, "other": MINION}, {"who": FRIEND, "other": VILLAIN}),
        ("door_is", {"door": [0, 0, "S"], "state": "shut"}, {"door": [0, 0, "S"]}),
        (
            "door_is",
            {"door": [3, 0, "E"], "state": "found"},
            {"door": [0, 0, "S"], "state": "found"},
        ),
        ("revealed", {"where": {"at": [2, 0]}}, {"where": {"at": [4, 0]}}),
        ("every", {"rounds": 3, "first": 1}, {"rounds": 3}),
    ],
)
def test_a_condition(name, holds, fails):
    tests = ({"do": "if", "provided": [{"if": name} | f], "then": [COUNT]} for f in (holds, fails))
    assert [for_the_hero(each).n for each in tests] == [1, 0]


@pytest.mark.parametrize(
    ("name", "fields", "value"),
    [
        ("value", {}, 5),
        ("value", {"what": "max_lp"}, 8),
        ("value", {"what": "lost_lp"}, 3),
        ("value", {"what": "gold"}, 20),
        ("value", {"what": "defense"}, 3),
        ("value", {"what": "max_mp", "who": MINION}, 0),
        ("value", {"who": PARTY}, 13),
        ("items", {"item": "dagger"}, 2),
        ("distance", {"where": {"of": FRIEND}}, 3),
        ("half", {"of": 7}, 3),
        ("half", {"of": 7, "up": True}, 4),
        ("sum", {"this": 7, "how": "divided_up", "that": 3}, 3),
        ("sum", {"this": 7, "how": "remainder", "that": 0}, 0),
        ("sum", {"this": 7, "how": "at_most", "that": 3}, 3),
        ("sum", {"this": 999_999, "how": "times", "that": 9}, 999_999),
    ],
)
def test_a_number(name, fields, value):
    assert for_the_hero(keep({"number": name} | fields)).n == value


@pytest.mark.parametrize(
    ("do", "what", "after"),
    [("gain", "lp", 8), ("gain", "gold", 60), ("lose", "gold", 0), ("lose", "mp", 0)],
)
def test_a_number_can_be_gained_or_lost(do, what, after):
    stage = for_the_hero(
        {"do": do, "what": what, "value": {"number": "sum", "this": 1, "that": 39}}
    )
    assert getattr(stage["hero"], what) == after
