"""Odds that a special rule would make false are not shown, and their absence tells no secret."""

import pytest

from tests.support.dungeon.special.cards import bearing
from tests.support.dungeon.stage import Stage, phone
from tqt.engine.seats import GAME_MASTER

HERO = phone("hero")
BETWEEN = "m H v"
WOUND = {"do": "for", "who": {"pick": "victim"}, "then": [{"do": "wound", "lp": 1}]}
VILLAIN = {"kind": "villain"}


def odds(stage, viewer, target, subject="hero"):
    forecast = stage.match.game.odds(stage.state, viewer, {}).of(subject, "attack", target)
    return forecast and forecast.odds


def shown(stage, viewer):
    return [odds(stage, viewer, target) is not None for target in ("m1", "m2")]


@pytest.mark.parametrize(
    ("when", "effect"),
    [
        ("attack", {"do": "prevent"}),
        ("attack_rolled", {"do": "reroll"}),
        ("defense_rolled", {"do": "extra_dice"}),
        ("wounding", {"do": "change_loss"}),
        ("wounded", {"do": "heal", "lp": 1}),
        ("attack_over", WOUND),
    ],
)
def test_a_secret_rule_costs_the_players_all_odds_and_the_warlock_only_the_false(when, effect):
    stage = Stage(BETWEEN, triggers=[{"when": when, "victim": VILLAIN, "then": [effect]}])
    assert (shown(stage, HERO), shown(stage, GAME_MASTER)) == ([False, False], [True, False])


def test_muting_a_rule_gives_the_warlock_the_odds_and_tells_the_players_nothing():
    stage = Stage(BETWEEN, triggers=[{"when": "wounding", "then": [{"do": "prevent"}]}])
    stage.do("mute_rule", "special", value="0")
    assert odds(stage, GAME_MASTER, "m1") == odds(Stage(BETWEEN), HERO, "m1")
    assert shown(stage, HERO) == [False, False]


def test_a_secret_weakness_is_in_the_warlock_s_odds_and_singles_out_no_monster():
    ward = {"name": "ward", "who": VILLAIN, "have": {"invulnerable": True}}
    stage = Stage(BETWEEN, standing=[ward])
    assert shown(stage, HERO) == [False, False]
    assert odds(stage, GAME_MASTER, "m1").wound > odds(stage, GAME_MASTER, "m2").wound == 0


@pytest.mark.parametrize(
    "fields",
    [
        {"triggers": [{"when": "wounded", "then": [{"do": "read", "text": "Ow!"}]}]},
        {"triggers": [{"when": "attack", "then": [{"do": "later", "then": [WOUND]}]}]},
        {"triggers": [{"when": "dies", "then": [WOUND]}]},
        {"triggers": [{"when": "attack_over", "then": [{"do": "fall"}]}]},
        {"standing": [{"name": "quick", "who": VILLAIN, "have": {"move": 2}}]},
    ],
)
def test_a_rule_that_cannot_change_the_blow_leaves_the_odds_as_they_were(fields):
    stage = Stage(BETWEEN, **fields)
    assert odds(stage, HERO, "m2") == odds(Stage(BETWEEN), HERO, "m2") is not None


def test_a_wound_by_way_of_a_variable_counts():
    count = {"when": "attack_over", "then": [{"do": "set", "variable": "blows", "how": "add"}]}
    hurts = {"when": "changed", "variable": "blows", "then": [{"do": "wound", "lp": 1}]}
    stages = [
        Stage(BETWEEN, variables=[{"name": "blows"}], triggers=rules)
        for rules in ([count], [count, hurts])
    ]
    assert [shown(stage, GAME_MASTER) for stage in stages] == [[True, True], [False, False]]


def test_a_card_that_everybody_can_read_costs_only_its_own_odds():
    stage = bearing(BETWEEN, villain=[{"when": "defense_rolled", "then": [{"do": "reroll"}]}])
    assert shown(stage, HERO) == shown(stage, GAME_MASTER) == [True, False]


def test_the_barbarian_keeps_his_odds():
    with_onslaught, without = (
        odds(Stage("B m .", sheets={"barbarian": sheet}), phone("barbarian"), "m1", "barbarian")
        for sheet in ({}, {"abilities": ()})
    )
    assert with_onslaught == without is not None
