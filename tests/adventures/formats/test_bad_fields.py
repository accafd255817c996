"""A value that is none of a field's choices is refused with those choices."""

import json

import pytest

from adventures import importers
from adventures.formats import quest_files as card_files
from adventures.formats.errors import BadFile
from adventures.library import quests
from tests.support.adventures.documents import DOOR, SOUND


def refusal(document):
    with pytest.raises(BadFile) as caught:
        importers.read(json.dumps(document).encode(), "file.json")
    return str(caught.value)


def then(effect):
    return {"triggers": [{"when": "noise", "then": [effect]}]}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        (
            {"doors": [{"edge": DOOR, "state": "ajar"}]},
            "doors[0].state is “ajar”, which is not one of: closed, open, secret.",
        ),
        ({"walls": [[1, 1, "W"]]}, "walls[0][2] is “W”, which is not one of: E, S."),
        ({"floors": {"A": "lava"}}, "is “lava”, which is not one of: brick, crypt, flagstone,"),
        ({"traps": [{"kind": "spear", "at": [1, 1], "side": "N"}]}, "not one of: E, S."),
        (then({"do": "explode"}), "then[0].do is “explode”, which is not one of: wound, heal,"),
        (then({"do": "inflict", "condition": "gout"}), "not one of: burning, diseased,"),
        (
            then({"do": "anxiety", "handicap": 1, "then": [{"do": "gold"}]}),
            "not one of: wound, drain, slow, ban, disarm, fall, afflict, push, noise.",
        ),
        (
            {"cards": [{"section": "sheets", "key": "orc", "version": 1, "fields": {"rank": "x"}}]},
            "rank is “x”, which is not one of: adventurer, antagonist,",
        ),
    ],
)
def test_an_adventure_file(changes, expected):
    said = refusal(SOUND | changes)
    assert expected in said and not said.endswith("..")


def test_a_quest_cards_file():
    quest = json.loads(card_files.write(quests.bundled()[0].adventure))
    assert "goal is “win”, which is not one of: boss, points, return." in refusal(
        quest | {"goal": "win"}
    )


def test_a_long_or_strange_value_is_cut_short():
    said = refusal(SOUND | {"doors": [{"edge": DOOR, "state": "a\n' - at `$.x`" * 500}]})
    assert len(said) < 200 and "closed, open, secret" in said and "\n" not in said
