"""The well's bounding box begins at (-6, -4), so its entrance is our (6, 4)."""

import json

import pytest

from adventures import importers
from adventures.importers import BadFile
from tests.support.adventures.quests import WELL, begin, play
from tqt.dungeon.model.adventure import Door, Monster, Note, Prop
from tqt.dungeon.model.terrain import Terrain

DUNGEON = json.loads(WELL.read_bytes())


def well(choices=None, **fields):
    return importers.read(json.dumps(DUNGEON | fields).encode(), "well", choices=choices)


def east_door(**fields):
    return well(doors=[DUNGEON["doors"][0], DUNGEON["doors"][1] | fields])


def test_the_well_arrives_whole_and_plays():
    imported = well()
    adventure = imported.adventure
    assert (adventure.title, adventure.intro) == (DUNGEON["title"], DUNGEON["story"])
    assert adventure.map == (
        "####AAAAA####",
        "CCC#AAAAA#BBB",
        "CCC.AAAAA.BBB",
        "CCC#AAAAA#BBB",
        "######.######",
    )
    assert set(adventure.doors) == {Door((3, 2, "E"), "secret"), Door((8, 2, "E"))}
    assert adventure.gaps == ((2, 2, "E"), (6, 3, "S"), (9, 2, "E"))
    assert adventure.props == (Prop("stairs", (6, 4), facing="N"), Prop("pillar", (4, 0)))
    assert adventure.starts[:1] == adventure.exits == ((6, 4),)
    assert adventure.notes[0] == Note("A bucket full of keys.", "1", ((11, 2),))
    assert "The round room at column 11, row 2 becomes square." in imported.changed
    assert [each.what for each in imported.dropped] == ["Water (squares: 1)"]
    assert adventure.terrains == (Terrain("Water", "water", cost=2, squares=((1, 2),)),)
    assert play(begin(adventure), 70).state.round > 1


@pytest.mark.parametrize(
    ("type", "doors", "said"),
    [
        (0, [], ""),
        (2, [Door((8, 2, "E"), "open")], "Archway becomes Open Door."),
        (4, [Door((8, 2, "E"), force=1, portcullis=True)], ""),
        (5, [Door((8, 2, "E"), force=2)], ""),
        (7, [Door((8, 2, "E"), force=2, opens_from="bottom_right")], ""),
        (8, [], "The stairs at column 10, row 3 are an exit."),
        (9, [], "Steps become stairs that are walked like any floor."),
        (42, [Door((8, 2, "E"))], "Door of type 42 becomes Door."),
    ],
)
def test_each_type_of_door(type, doors, said):
    """The well's keys lie behind this door, so they cannot be the ones that open it."""
    imported = east_door(type=type)
    assert list(imported.adventure.doors) == doors
    assert said in ["", *imported.changed]


@pytest.mark.parametrize("fields", [{"x": 50}, {"y": 0}, {"dir": {"x": 1, "y": 1}}])
def test_a_door_that_fits_nowhere_is_dropped(fields):
    imported = east_door(**fields)
    assert imported.adventure.doors == ()
    assert [each.kind for each in imported.dropped].count("doors") == 1


def test_of_two_doors_on_a_square_the_secret_one_stays():
    imported = well(doors=[DUNGEON["doors"][1], DUNGEON["doors"][1] | {"type": 6}])
    assert [door.state for door in imported.adventure.doors] == ["secret"]
    assert any("marks no start" in sentence for sentence in imported.changed)


def test_water_and_doors_can_be_remapped():
    adventure = well({"Water": "rat", "SecretDoor": "open"}).adventure
    assert adventure.monsters == (Monster("rat", (1, 2)),)
    assert Door((3, 2, "E"), "open") in adventure.doors


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rects": []}, "rects"),
        ({"rects": [{"x": 0, "y": 0, "w": 10**12, "h": 3}]}, "the limit is 100 a side"),
        ({"water": [{"x": 0, "y": 0}] * 10_000}, "limit of 10000 pieces"),
        ({"doors": [{"x": "left"}]}, r"doors\[0\].x"),
    ],
)
def test_a_bad_dungeon_is_refused(fields, cause):
    with pytest.raises(BadFile, match=cause):
        well(**fields)
