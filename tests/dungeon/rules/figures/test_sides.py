"""Neutral figures and allies."""

import pytest

from tests.support.dungeon.special.figures import (
    HALL,
    at_the_start,
    ruling,
    to_the_minion,
    with_minion,
)
from tests.support.dungeon.spells import cast
from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.aftermath import aftermath
from tqt.engine.seats import MASTER


def test_a_neutral_figure_bars_no_search_or_way_and_gets_no_turn():
    stage = with_minion("H . m . .", side="neutral", staging={"switches": ["combat_areas"]})
    stage.move("hero", "2 2")
    assert stage.reach("hero") == {(1, 0), (3, 0), (4, 0)}
    assert not stage.offer("search", "hero").barred
    stage.end_turn()
    assert (stage.state.round, stage.state.turn) == (2, "hero")


@pytest.mark.parametrize(("side", "is_calm"), [("neutral", True), ("enemy", False)])
def test_natural_movement_goes_on_beside_a_neutral_figure(side, is_calm):
    stage = with_minion(side=side, staging={"switches": ["natural"]})
    assert bool(stage.reach("hero")) == is_calm


@pytest.mark.parametrize(("side", "lp"), [("neutral", 3), ("neutral_target", 2)])
def test_a_neutral_figure_is_harmed_only_if_the_author_allows_it(side, lp):
    stage = with_minion(". H m .\n. . . .", side=side)
    ruling(stage, "place", "m1", square=(1, 1))
    assert bool(stage.offer("attack", "hero").barred) == (side == "neutral")
    stage["hero"].hand = ["fireball"]
    cast(stage, "fireball", (1, 1))
    while stage.prompt:
        stage.roll("skull kite kite")
    assert stage["m1"].lp == lp


def test_the_warlock_can_still_move_a_neutral_figure_and_change_its_side():
    stage = with_minion(side="neutral")
    ruling(stage, "place", "m1", square=(2, 1))
    ruling(stage, "side", "m1", "enemy")
    stage.skip_to(MASTER)
    assert list(stage.offer("attack", "m1").values) == ["friend"]
    ruling(stage, "side", "m1", "ally:friend")
    assert (stage["m1"].seat, stage.state.turn) == ("friend", "hero")


def test_an_ally_joins_whoever_finds_it_and_fights_for_them():
    picture = "H F+. . v"
    monsters = [{"kind": "minion", "at": [3, 0], "side": "ally"}, {"kind": "villain", "at": [4, 0]}]
    stage = Stage(picture, monsters=monsters)
    stage.end_turn()
    stage.move("friend", "1 2")
    stage.open("friend", (1, 0), (2, 0))
    stage.end_turn()
    stage.do("attack", "m1", value="m2", by=phone("friend"))
    stage.roll("skull skull", "kite kite")
    assert stage["m2"].lp == 3


def test_an_ally_passes_to_another_player_when_its_adventurer_is_gone():
    stage = with_minion(side="ally")
    assert stage["m1"].seat == "hero"
    ruling(stage, "remove", "hero")
    assert stage["m1"].seat == "friend"


def test_an_ally_that_is_crowded_out_of_the_room_stays_in_sight_and_finds_a_new_leader():
    crowd = [{"do": "spawn", "kind": "villain", "at": [x, 0]} for x in (0, 3)]
    rule = {"when": "step", "actor": {"kind": "minion"}, "then": [*crowd, {"do": "end_move"}]}
    ally = {"kind": "minion", "at": [0, 0], "side": "ally"}
    stage = Stage(". H F .|. .", monsters=[ally], triggers=[rule])
    stage.do("hand_on", "hero")
    stage.do("step", "m1", square=(3, 0))
    assert stage.tokens()["m1"] == (4, 0)
    ruling(stage, "remove", "hero")
    assert (stage["m1"].seat, stage.state.turn) == ("friend", "friend")


def test_a_rule_names_the_player_of_an_ally():
    change = {"do": "change_side", "side": "ally", "leader": {"kind": "friend"}}
    assert at_the_start(to_the_minion(change))["m1"].seat == "friend"


@pytest.mark.parametrize(
    ("side", "among"),
    [
        ("enemy", {"monsters", "enemies"}),
        ("neutral", {"neutrals"}),
        ("ally", {"party", "friends", "allies"}),
    ],
)
def test_rules_choose_figures_by_side(side, among):
    sides = "monsters", "enemies", "neutrals", "party", "friends", "allies"
    rules = [
        {
            "when": "round",
            "round": 1,
            "provided": [{"if": "exists", "who": {"side": each, "tag": "minion"}}],
            "then": [{"do": "read", "text": each}],
        }
        for each in sides
    ]
    stage = with_minion(HALL, {"triggers": rules}, side=side)
    assert set(stage.log()) & set(sides) == among


def test_a_dead_ally_is_not_counted_among_the_slain():
    stage = at_the_start(
        to_the_minion({"do": "change_side", "side": "ally"}, {"do": "wound", "lp": 9})
    )
    assert (stage["m1"].status, aftermath(stage.scenario, stage.state).slain) == ("eliminated", 0)
