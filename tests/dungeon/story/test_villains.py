"""Who gets an entrance, and which lines are story cards."""

from pathlib import Path

import pytest
from msgspec import json

import adventures
from tests.support.dungeon.stage import Stage, words
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.adventure import Adventure

BUNDLED = Path(adventures.__file__).parent / "bundled"
ROOM = "H . . . ."
WANTED = {"id": "a", "text": "Get him."}
ON_DEATH = {"when": "eliminated", "tag": "x", "then": [{"do": "achieve", "objective": "a"}]}


def entrances(*monsters, **fields):
    placed = [each | {"at": [2 + n, 0]} for n, each in enumerate(monsters)]
    stage = Stage(ROOM, monsters=placed, **fields)
    return [words(event.card.title) for event in stage.events if event.card]


@pytest.mark.parametrize(
    ("monsters", "expected"),
    [
        ([{"kind": "villain"}, {"kind": "minion"}], ["Villain"]),
        ([{"kind": "minion", "name": "Gorm"}], ["Gorm"]),
        ([{"kind": "minion", "name": "Mittens", "lp": 1}], []),
        ([{"kind": "villain", "side": "neutral"}], []),
    ],
)
def test_a_villain_is_an_enemy_and_one_of_a_kind(monsters, expected):
    assert entrances(*monsters) == expected


def test_an_objectives_quarry_is_one_unless_that_would_tell_a_secret():
    quarry, other = {"kind": "minion", "tag": "x"}, {"kind": "minion"}
    assert entrances(quarry, objectives=[WANTED], triggers=[ON_DEATH]) == ["Minion 1"]
    assert not entrances(quarry, objectives=[WANTED | {"secret": True}], triggers=[ON_DEATH])
    assert not entrances(quarry, other, objectives=[WANTED], triggers=[ON_DEATH])


def test_objectives_are_cards_unless_they_are_secret():
    stage = Stage(ROOM, objectives=[WANTED | {"secret": True, "optional": True}])
    stage.do("fail_objective", value="a")
    stage.do("unscore", value="a")
    assert not any(event.card for event in stage.events)
    stage.do("reveal_objective", value="a")
    stage.do("score", value="a")
    assert [event.card.kind for event in stage.events if event.card] == ["new", "achieved"]


def test_the_bundled_adventures_have_entrances():
    for id, expected in (("0-a", "Clapper"), ("0-b", "The Cat"), ("2-a", "Mr. Peace")):
        adventure = json.decode((BUNDLED / f"{id}.json").read_bytes(), type=Adventure)
        stage = Stage(Scenario(adventure, bundled()), party=["barbarian"])
        stage.do("reveal", square=next(each.at for each in adventure.monsters if each.tag))
        cards = [event.card for event in stage.events if event.card]
        assert expected == next(words(card.title) for card in cards if card.kind == "villain")
