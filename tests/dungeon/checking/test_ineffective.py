"""What the checker says of things that pass it, and will not do what they say."""

import json

import pytest

from adventures import importers
from adventures.library.findings import findings, remarks
from adventures.printing.key import key
from tests.support.adventures.documents import DOOR, SOUND, build
from tqt.dungeon.content import bundled

BOO = {"do": "read", "text": "Boo!"}
DREAD = {"do": "anxiety", "handicap": 2, "then": [{"do": "fall"}]}
RIM = [0, -1, "S"]


def trigger(*then, when="noise", **fields):
    return {"triggers": [{"when": when, "then": then, **fields}]}


def trap(kind, at=(1, 1), **fields):
    return {"traps": [{"kind": kind, "at": at, **fields}]}


def said(changes):
    return [each.text for each in remarks(build(**changes), bundled())]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        (trigger(DREAD), "it does nothing unless “Anxiety Checks” is on"),
        (trigger(DREAD) | {"rules_off": ["anxiety"]}, "“Anxiety Checks”, which this adventure"),
        ({"treasures": [{"at": [4, 0], "then": [{"do": "learn"}]}]}, "unless “Blood Spells”"),
        (trap("magic", then=[{"do": "inflict", "condition": "drunk"}]), "unless “Drunk”"),
        (trap("fireburst"), "Fireburst trap: it does nothing unless"),
        (trap("spear", tags=["ice"]) | {"rules_off": ["elements"]}, "switches off"),
        ({"wandering": "rat", "rules_off": ["drunk"]}, "Wandering monster: it needs “Drunk”"),
        ({"tense": True, "rules_off": ["natural"]}, "switches off"),
        (
            trigger({"do": "wound", "lp": 1, "temporary": True}) | {"rules_off": ["temporary"]},
            "it needs “Temporary Damage”",
        ),
        (trigger({"do": "give", "item": "dwarven_stout"}) | {"rules_off": ["drunk"]}, "needs"),
        (trigger(), "Rule 1: it is empty"),
        (trigger({"do": "read", "text": " "}), "it is empty"),
        (trigger({"do": "ban", "actions": []}), "it is empty"),
        (trigger({"do": "disarm", "slots": []}), "it is empty"),
        ({"treasures": [{"at": [1, 1], "then": []}]}, "it is empty"),
        (trigger(BOO, when="round", round=2, at=[1, 1]), "its “Where” makes no difference"),
        (trigger(BOO, tag="pet"), "its “Which group” makes no difference"),
        (trap("magic", damage=3, then=[BOO]), "its “Damage, if not the usual” makes no"),
        (trap("pit", complexity=5), "its “Roll that disarms it” makes no"),
        (trap("pit", tags=["fire"]), "makes no difference"),
        (trigger(BOO, when="open", door=RIM), "that door is open from the start"),
        (trigger({"do": "open", "door": RIM}), "that door is open from the start"),
        (trigger(BOO, when="step", at=[4, 0]), "nobody can step there"),
        (trap("pit", at=[4, 0]), "nobody can step there"),
        (trap("axe", at=[2, 0], side="E"), "nobody can step there"),
        (trigger({"do": "fall"}, when="round", round=2), "gets up in time"),
        ({"map": ["AAABB#", "AAABB", "AAA..#"]}, "row 2 has 5 squares and the longest has 6"),
    ],
)
def test_what_will_do_nothing_is_remarked_and_stops_no_game(changes, expected):
    [remark] = said(changes)
    assert expected in remark
    found = findings(build(**changes), bundled())
    assert remark in [each.text for each in found]
    assert not any(each.blocks for each in found)


@pytest.mark.parametrize(
    "changes",
    [
        trigger(DREAD) | {"rules_on": ["anxiety"]},
        trap("spear", tags=["ice"]) | {"wandering": "rat", "tense": True},
        trap("spear", at=[4, 0]),
        trap("axe", at=DOOR[:2], side="E"),
        trigger({"do": "fall"}, when="open", door=DOOR),
    ],
)
def test_what_can_work_is_not_remarked(changes):
    assert said(changes) == []


def test_an_import_reports_the_remarks():
    file = SOUND | trigger(DREAD) | {"map": ["AAABB#", "AAABB", "AAA..#"]}
    rows, dread = importers.read(json.dumps(file).encode(), "two-rooms.json").remarks
    assert "row 2 has 5 squares" in rows
    assert dread.startswith("Rule 1, “") and "unless “Anxiety Checks” is on" in dread


def test_the_book_page_says_whom_a_trigger_affects():
    triggers = [
        {"when": "round", "round": 2, "then": [{"do": "wound", "lp": 1}]},
        {"when": "eliminated", "tag": "pet", "then": [{"do": "gold", "coins": 50}]},
        {"when": "death", "then": [BOO]},
    ]
    assert [outcome for *_event, outcome in key(build(triggers=triggers), bundled()).events] == [
        "Each adventurer loses 1 LP.",
        "Whoever made the last kill gets 50 gold.",
        "Read aloud: “Boo!”",
    ]
