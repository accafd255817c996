"""Whom a trigger affects, and every kind of trigger with every kind of effect."""

from collections import Counter

import msgspec
import pytest

from tests.support.dungeon.stage import Stage, door, words
from tqt.dungeon.checking import check, ineffective
from tqt.dungeon.model.effects import EFFECTS
from tqt.dungeon.model.state import Affliction, Lasting
from tqt.engine.seats import MASTER

GOLD = {"do": "gold", "coins": 50}
WOUND = {"do": "wound", "lp": 1}
PARTY = ("hero", "friend", "third")


def purses(stage):
    return [stage[id].gold for id in PARTY if id in stage.state.figures]


def lives(stage):
    return [stage[id].lp for id in PARTY if id in stage.state.figures]


def bounty(picture, **drawing):
    triggers = [{"when": "eliminated", "tag": "minion", "then": [GOLD]}]
    return Stage(picture, triggers=triggers, sheets={"minion": {"lp": 1}}, **drawing)


def test_the_killer_gets_the_gold():
    stage = bounty("H m F")
    stage.skip_to("friend")
    stage.attack("friend", "m1", "skull skull", "kite kite")
    assert purses(stage) == [0, 50]


def test_a_kill_that_the_warlock_rules_is_of_the_adventurer_whose_turn_it_is():
    stage = bounty("H . . m F")
    stage.do("lp", "m1", value=0)
    assert purses(stage) == [50, 0]


def test_a_kill_by_nobody_in_the_warlock_s_turn_is_of_the_nearest_adventurer():
    stage = bounty("H . . m F")
    stage.skip_to(MASTER)
    stage.do("lp", "m1", value=0)
    assert purses(stage) == [0, 50]


def test_a_round_wounds_every_adventurer_and_is_read_out_once():
    then = [WOUND, {"do": "read", "text": "Bad air."}]
    stage = Stage("H F T", triggers=[{"when": "round", "round": 2, "then": then}])
    stage.skip_to("third")
    assert lives(stage) == [8, 8, 8]
    stage.end_turn()
    assert (lives(stage), stage.log().count("Bad air.")) == ([7, 7, 7], 1)


def test_a_round_that_kills_everybody_ends_the_adventure():
    stage = Stage("H F", triggers=[{"when": "round", "round": 2, "then": [WOUND | {"lp": 9}]}])
    stage.end_turn()
    stage.end_turn()
    assert (stage.state.phase, stage.state.won) == ("ended", False)


def test_a_check_for_everyone_is_taken_once_by_each_when_a_round_begins():
    dread = {"do": "anxiety", "handicap": 99, "everyone": True, "then": [WOUND]}
    triggers = [{"when": "round", "round": 1, "then": [dread]}]
    stage = Stage("H F", triggers=triggers, switches=["anxiety"])
    settle(stage)
    assert lives(stage) == [7, 7]


def test_a_death_falls_on_those_who_are_left():
    stage = Stage("H F T", triggers=[{"when": "death", "then": [WOUND]}])
    stage.do("lp", "friend", value=0)
    assert lives(stage) == [7, 0, 7]


def test_the_revealer_is_whoever_first_sees_the_place_even_in_another_s_turn():
    triggers = [{"when": "reveal", "at": [3, 2], "then": [GOLD]}]
    stage = Stage("H F , ,\n# # # ,\n# # # ,", triggers=triggers)
    stage.do("place", "friend", square=(3, 0))
    assert (stage.state.turn, purses(stage)) == ("hero", [0, 50])


def test_whoever_opens_the_door_reveals_the_room():
    stage = Stage("H F+. .", triggers=[{"when": "reveal", "at": [3, 0], "then": [GOLD]}])
    stage.skip_to("friend")
    stage.move("friend", "1 1")
    stage.open("friend", (1, 0), (2, 0))
    assert purses(stage) == [0, 50]


def test_a_trigger_that_another_sets_off_falls_on_the_same_adventurer():
    edge = [3, 0, "E"]
    triggers = [
        {"when": "eliminated", "tag": "minion", "then": [{"do": "open", "door": edge}]},
        {"when": "open", "door": edge, "then": [GOLD]},
        {"when": "reveal", "at": [4, 0], "then": [GOLD]},
    ]
    stage = Stage("H m . F+.", triggers=triggers, sheets={"minion": {"lp": 1}})
    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert purses(stage) == [100, 0]


def test_a_monster_s_noise_wounds_the_monster_and_pays_the_nearest_adventurer():
    stage = Stage("H . . m F", triggers=[{"when": "noise", "then": [WOUND, GOLD]}])
    stage.skip_to(MASTER)
    stage.do("attack", "m1", value="friend")
    settle(stage)
    assert (purses(stage), stage["m1"].gold) == ([0, 50], 0)
    assert "Minion 1 loses 1 LP." in stage.log()


# Every kind of trigger, with every kind of effect

DUNGEON = """
    . P . . .+. .
    m H F . . # #
    . . T . .+. .
"""
NEAR, FAR = [4, 0, "E"], [4, 2, "E"]
EVENTS = {
    "noise": ({}, lambda stage: stage.do("attack", "hero", value="m1")),
    "enter": ({"at": [1, 2]}, lambda stage: step_down(stage)),
    "step": ({"at": [1, 2]}, lambda stage: step_down(stage)),
    "reveal": ({"at": [5, 0]}, lambda stage: stage.do("reveal", square=(5, 0))),
    "open": ({"door": NEAR}, lambda stage: stage.do("door", door((4, 0), (5, 0)), value="open")),
    "lever": ({"at": [1, 0]}, lambda stage: stage.do("operate:lever", "hero", square=(1, 0))),
    "chest": ({"at": [1, 0]}, lambda stage: stage.do("operate:chest", "hero", square=(1, 0))),
    "eliminated": ({"tag": "minion"}, lambda stage: stage.do("lp", "m1", value=0)),
    "death": ({}, lambda stage: stage.do("lp", "third", value=0)),
    "round": ({"round": 2}, lambda stage: next_round(stage)),
}
TARGETS = {"death": {"hero", "friend"}, "round": set(PARTY)}
FIELDS = {
    "wound": {"lp": 1},
    "heal": {"lp": 1},
    "drain": {"mp": 1},
    "restore": {"mp": 1},
    "blast": {"dice": 12},
    "slow": {"ap": 1},
    "hasten": {"ap": 1},
    "ban": {"actions": ["search"]},
    "disarm": {"slots": ["weapon"]},
    "afflict": {"condition": "keen", "turns": 3},
    "inflict": {"condition": "diseased"},
    "relieve": {"condition": "poisoned"},
    "scry": {"radius": 3},
    "raise": {"kind": "rat"},
    "gold": {"coins": 50},
    "give": {"item": "dagger"},
    "anxiety": {"handicap": 99, "then": [WOUND]},
    "read": {"text": "Boo!"},
    "reveal": {"at": [6, 2]},
    "spawn": {"kind": "rat", "at": [4, 1]},
    "open": {"door": FAR},
    "achieve": {"objective": "win"},
}
SWITCHED = ("anxiety", "blood_spells", "natural", "holy_water", "elements", "poisoned", "diseased")
ON_OTHERS = ("hinder", "raise", "scry")
"""They start from their target, and show on something else."""
BARE = ("push", "fall", "hinder", "cure", "hallow", "dispel", "forget", "learn", "noise", "tension")
STAGED = {name: EFFECTS[name] for name in (*FIELDS, *BARE, "end")}
"""The effects that `played` gives something to work on."""


def settle(stage):
    """Every die shows its first face, which for a combat die is a skull."""
    while prompt := stage.prompt:
        if roll := prompt.roll:
            stage.answer(faces=(roll.die.faces[0],) * roll.count)
        else:
            stage.answer(prompt.options[0].id)


def step_down(stage):
    stage.do("move", "hero")
    settle(stage)
    stage.step("hero", (1, 2))


def next_round(stage):
    while stage.state.round == 1:
        stage.end_turn()
        settle(stage)


def told(stage):
    return Counter(words(event.message) for event in stage.events if event.tone != "turn")


def played(when, then, rules_on):
    """Everybody has something to lose and something to regain."""
    where, act = EVENTS[when]
    stage = Stage(
        DUNGEON,
        legend={"P": "lever" if when == "lever" else "chest"},
        sheets={id: {"items": ("dagger",), "lp": 30, "mp": 9, "magic": 1} for id in PARTY},
        objectives=[{"id": "win", "text": "Win."}],
        triggers=[{"when": when, "then": then, **where}],
        rules_on=rules_on,
        switches=rules_on,
    )
    stage.do("deal")
    for id, spell in zip(PARTY, stage.scenario.content.spells, strict=False):
        figure = stage[id]
        figure.lp, figure.mp = 20, 5
        figure.conditions = [Affliction("chilled", 5), Affliction("mighty", 0, spell)]
        figure.tallies = {"poisoned": 1} if rules_on else {}
        stage.state.spells.append(Lasting(spell, id, 5, card=False))
    stage.events.clear()
    act(stage)
    settle(stage)
    return stage


@pytest.mark.parametrize("rules_on", [(), SWITCHED], ids=["basic", "switched"])
@pytest.mark.parametrize("when", EVENTS)
def test_every_effect_of_a_trigger_either_happens_to_its_target_or_is_remarked(when, rules_on):
    plain = played(when, [], rules_on)
    for name, kind in STAGED.items():
        effect = {"do": name, **FIELDS.get(name, {})}
        stage = played(when, [effect], rules_on)
        news = " ".join(told(stage) - told(plain))
        adventure, content = stage.scenario.adventure, stage.scenario.content
        remarked = any(ineffective.remarks(adventure, content))
        assert not any(check.faults(adventure, content))
        if (when, name) == ("round", "fall"):
            assert remarked and stage["hero"] == plain["hero"]
            continue
        assert remarked == (not news and stage.state == plain.state), name
        if msgspec.convert(effect, kind).is_personal and not remarked:
            targets = TARGETS.get(when, {"hero"})
            affected = {id for id in PARTY if stage[id] != plain[id] or id.title() in news}
            # The friend's turn begins if an effect ends the hero's.
            assert name in ON_OTHERS or targets <= affected <= {*targets, "friend"}, name
