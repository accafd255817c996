"""Assaulting other players."""

import pytest

from tests.support.questcards.stage import Stage, charm
from tqt.engine.hooks import RulesClash
from tqt.questcards.cards import Aid

THERE = (1, 0)


def rivals(rules="assault", ann=(), bob=()):
    """Bob has gone ahead, and each wields a charm with these Aids."""
    items = {"hers": charm(*ann), "his": charm(*bob)}
    holding = {"ann": ["hers"], "bob": ["his", "salve"]}
    stage = Stage("S . f", "bob ann", rules, items=items, holding=holding)
    stage.walk("bob", THERE)
    return stage


SURE = [Aid(succeeds=(3, 3))]
AGAIN = [Aid(bonus=5, rerolls=(3, 3), reroll_bonus=1)]
VERSUS_TRAPS = [Aid(against=("trap",), bonus=3)]


@pytest.mark.rule("qc/assault")
@pytest.mark.parametrize(
    ("ann", "bob", "script", "hurt"),
    [
        ([], [], "ann attack 8, bob defense 7", True),
        ([], [], "attack 7, defense 7", False),
        ([], [Aid(bonus=9)], "attack 12, defense 11", True),
        ([], [], "attack 12, defense 12", False),
        (SURE, [], "attack 3, defense 11", True),
        ([], SURE, "attack 12, defense 3", False),
        ([Aid(bonus=9)], [], "attack 2", False),
        ([], [Aid(bonus=9)], "attack 3, defense 2", True),
        ([Aid(("attack",), bonus=2)], [], "attack 6, defense 7", True),
        (VERSUS_TRAPS, [], "attack 7, defense 7", True),
        (VERSUS_TRAPS, [], "attack 6, defense 7", False),
        (AGAIN, [], "attack 3, reroll? reroll, reroll 7, defense 7", True),
        (AGAIN, [], "attack 3, reroll? reroll, reroll 6, defense 7", False),
    ],
)
def test_an_assault_to_injure(ann, bob, script, hurt):
    stage = rivals(ann=ann, bob=bob)
    stage.set("ann", health=3)
    stage.set("bob", health=3)
    stage.walk("ann", THERE, f"assault injure:bob, {script}")
    assert (stage["ann"].health, stage["bob"].health, stage.band) == (3, 3 - hurt, "bob")
    assert stage["ann"].level == stage["bob"].level == 1


@pytest.mark.rule("qc/steal")
@pytest.mark.parametrize(("script", "taken"), [("saving 7, ann loot salve", 1), ("saving 8", 0)])
def test_a_thief_rolls_remove_against_saving_and_picks_the_item(script, taken):
    stage = rivals(ann=[Aid(("remove",), bonus=2)], bob=[Aid(("saving",), bonus=1)])
    stage.walk("ann", THERE, f"assault steal:bob, remove 7, bob {script}")
    assert stage["ann"].items == ["hers", "salve"][: 1 + taken]
    assert stage["bob"].items == ["his", "salve"][: 2 - taken]
    assert (stage["bob"].health, stage.band) == (6, "bob")


@pytest.mark.rule("qc/assault")
def test_an_assault_may_be_declined_and_a_start_is_safe():
    stage = rivals()
    stage.walk("ann", THERE, "assault peace")
    stage.walk("bob", (0, 0))
    stage.walk("ann", (0, 0))
    assert (stage["bob"].health, stage.band) == (6, "bob")


def test_without_the_switch_players_meet_in_peace():
    stage = rivals("")
    stage.walk("ann", THERE)
    assert stage.band == "bob"


def test_there_is_no_assault_in_a_co_operative_game():
    with pytest.raises(RulesClash):
        rivals("assault cooperative")
