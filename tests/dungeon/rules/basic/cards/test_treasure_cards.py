"""Every treasure card, against what its text says."""

import pytest

from tests.support.dungeon.card_stage import (
    CONTENT,
    HURT,
    TESTED_WITH_THEIR_RULE,
    CardStage,
    wait_for,
)

TREASURE = {
    "loose_change": {"gold": 10},
    "old_sock": {"gold": 20},
    "gold_tooth": {"gold": 25},
    "orc_wages": {"gold": 40},
    "candlesticks": {"gold": 50},
    "ugly_brooch": {"gold": 75},
    "retirement_fund": {"gold": 150},
    "medicine_shelf": {"healing_draught": 1},
    "hip_flask": {"healing_draught": 1, "gold": 10},
    "pilgrims_flask": {"holy_water": 1},
    "hollow_book": {"liquid_silver": 1},
    "cooks_secret": {"ogre_broth": 1},
    "night_watch_kit": {"black_coffee": 1},
    "do_not_drop": {"fire_flask": 1},
    "confiscated_toy": {"sling": 1},
    "packed_lunch": {"lp": 2},
    "mousetrap": {"lp": -1},
    "needle": {"gold": 30, "poisoned": 1},
    "saucepans": {"prone": 1, "ap": -1, "heard": 1},
    "occupied": {"goblin": (1, 0)},
    "the_owner": {"orc": (1, 0)},
}


def rummage(card):
    heard = {"when": "noise", "then": [{"do": "achieve", "objective": "heard"}]}
    fields = {"objectives": [{"id": "heard", "text": "Be heard."}], "triggers": [heard]}
    return CardStage("", "H . . F", treasure=[card], hoards=[(0, 0)], **fields)


@pytest.mark.parametrize("card", TREASURE)
def test_a_treasure_card_does_what_it_says_and_no_more(card):
    table = rummage(card)
    before = table.dials()
    before["hero", "ap"] -= 1
    table.do("search", "hero", value="treasure")
    found = table.changes_since(before).get("hero", {})
    found |= dict.fromkeys([*table["hero"].items, *table.state.achieved], 1)
    found |= {f.kind: f.square for f in table.state.figures.values() if not f.is_adventurer}
    assert found == TREASURE[card]


def test_the_needle_stings_once():
    table, lp = rummage("needle"), []
    table.do("search", "hero", value="treasure")
    for _round in range(2):
        wait_for(table, "hero")
        lp.append(table["hero"].lp)
    assert lp == [HURT - 1, HURT - 1]


def test_no_treasure_card_is_left_undrawn():
    cards = CONTENT.treasure.items()
    assert TREASURE.keys() == {id for id, c in cards if c.switch not in TESTED_WITH_THEIR_RULE}
