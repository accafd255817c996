"""Rules that ask what an item, a blow or a treasure card counts as."""

import pytest

from tests.support.dungeon.stage import Stage

PAY = [{"do": "gold", "coins": 7}]


def stage_with(tag, rule):
    blade = {"name": "Blade", "slot": "weapon", "attack": 1, "tags": [tag]}
    coin = {"name": "Coin", "text": "", "effects": [], "tags": [tag]}
    return Stage(
        "H m\n. .",
        sheets={"hero": {"items": ("blade",)}, "minion": {"lp": 9}},
        content={"items": {"blade": blade}, "treasure": {"coin": coin}},
        triggers=[
            {"when": "enter", "at": [0, 1], "then": [{"do": "draw_treasure", "card": "coin"}]},
            rule,
        ],
    )


@pytest.mark.parametrize(("tag", "gold"), [("moon_silver", 7), ("iron", 0)])
@pytest.mark.parametrize(
    ("when", "predicate"),
    [("attack_over", "carries_tagged"), ("attack_over", "with_tagged"), ("draws", "drew_tagged")],
)
def test_a_rule_fires_only_for_its_tag(when, predicate, tag, gold):
    provided = [{"if": predicate, "counts_as": "moon_silver"}]
    stage = stage_with(tag, {"when": when, "provided": provided, "then": PAY})
    stage.attack("hero", "m1", "skull skull skull", "kite kite")
    stage.move("hero", "3 4")
    stage.step("hero", (0, 1))
    assert stage["hero"].gold == gold
