"""What keeps the party's bots alive. The Warlock only passes, so its monsters stand still."""

import pytest

from tests.support.dungeon.party_stage import DONE, SLAY, PartyStage

FEEBLE = {"minion": {"lp": 1, "defense": 0}}
BRUTE = {"minion": {"lp": 12, "attack": 6, "max_move": 3}}
POTION = {"items": ("healing_draught",)}


@pytest.mark.parametrize("kind", ["pit", "spear"])
@pytest.mark.parametrize("x", [2, 6, 11])
def test_it_finds_a_trap_before_it_walks_into_it(kind, x):
    table = PartyStage("H" + " ," * 14 + " >", traps=[{"kind": kind, "at": (x, 0)}], **DONE)
    assert table.play().escaped
    assert not any("sets it off" in line for line in table.log())


def test_under_a_countdown_it_does_not_stop_to_search():
    goal = {"objectives": [DONE["objectives"][0], {"id": "x", "text": "Soon.", "last_round": 30}]}
    table = PartyStage("H" + " ," * 14 + "+m", **DONE | goal)
    assert table.turn()[:2] == ["move", "step"]
    assert table["hero"].square == (8, 0)


def test_a_hurt_friend_is_brought_a_potion_before_the_door_is_opened():
    table = PartyStage("> F . . . H .+m", sheets={"hero": POTION} | FEEBLE, **SLAY)
    table.rule("lp", "friend", 2)
    table.play(until=lambda: "open" in table.verbs)
    assert (table["friend"].lp, table["hero"].items) == (5, [])


def test_it_takes_nothing_from_a_friend():
    table = PartyStage("> F H .+m", people=["friend"], sheets={"friend": POTION} | FEEBLE, **SLAY)
    table.rule("lp", "hero", 2)
    assert table.play(8)["friend"].items == ["healing_draught"]


def test_it_strikes_a_slow_brute_and_steps_out_of_its_reach():
    table = PartyStage(". . . . . . H m", sheets=BRUTE)
    table.decide("hero")
    table.rule("lp", "hero", 7)
    assert table.turn()[:3] == ["attack", "move", "step"]
    assert table["hero"].square[0] < 3


def test_it_lets_a_brute_come_through_the_door_but_does_not_wait_for_ever():
    table = PartyStage("> . . . . H .+. . m", sheets=BRUTE, **SLAY)
    table.play(until=lambda: "open" in table.verbs)
    opened = table.state.round
    table.play(until=lambda: "attack" in table.verbs)
    assert opened + 1 < table.state.round < opened + 8


def test_a_spent_party_goes_home_and_leaves_the_door_shut():
    table = PartyStage("> H F . .+m", **SLAY)
    for who in ("hero", "friend"):
        table.rule("lp", who, 1)
    table.play()
    assert [table[who].status for who in ("hero", "friend")] == ["left", "left"]
    assert "open" not in table.verbs and not table.state.won


def test_in_a_fight_it_tries_an_action_that_is_at_hand_just_once():
    gong = {"do": "read", "text": "Bong."}
    rule = {"when": "action", "label": "Ring", "place": {"at": (0, 0)}, "times": 0, "then": [gong]}
    table = PartyStage("H m", sheets=BRUTE, triggers=[rule])
    verbs = [*table.turn(), *table.turn()]
    assert table.log().count("Bong.") == 1
    assert "attack" in verbs
