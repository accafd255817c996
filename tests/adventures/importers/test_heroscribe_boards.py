"""Several boards, other boards, and pieces that the EW remaps."""

import pytest

from adventures import importers
from adventures.importers import BadFile
from tests.support.adventures.quests import begin, piece, play, quest, xml
from tqt.dungeon.model.adventure import Door, Monster, Prop, Trap
from tqt.dungeon.model.grid import sides
from tqt.dungeon.model.levels import Link
from tqt.dungeon.rules.effects.story.monsters import Raise

BRIDGE = '<bridge column="1" row="1" position="10" orientation="%s"/>'


def two(first=(), second=(), after="", header='width="2"'):
    return quest(*first, after=f"<board>{''.join(second)}</board>{after}", header=header)


def cut_off(imported):
    return any("No way leads" in sentence for sentence in imported.changed)


@pytest.mark.parametrize(
    ("header", "way", "size", "orc", "edge"),
    [
        ('width="2"', "horizontal", (52, 19), (26, 0), (25, 9, "E")),
        ('height="2"', "vertical", (26, 38), (0, 19), (9, 18, "S")),
    ],
)
def test_only_a_bridge_joins_two_boards(header, way, size, orc, edge):
    boards = [piece("Elf", 1, 1)], [piece("Orc", 1, 1)]
    apart, joined = two(*boards, header=header), two(*boards, BRIDGE % way, header)
    assert (joined.adventure.width, joined.adventure.height) == size
    assert joined.adventure.monsters == (Monster("orc", orc),)
    assert (apart.adventure.links, joined.adventure.links) == ((), (Link(*sides(edge)),))
    assert [level.at for level in joined.adventure.levels] == [(0, 0), orc]
    assert (cut_off(apart), cut_off(joined)) == (True, False)
    assert play(begin(joined.adventure), 20).state.round >= 1


def test_the_two_doors_of_a_bridge_are_its_stairs():
    doors = [piece("Door", 26, 10, "leftward")], [piece("Door", 0, 10, "leftward")]
    imported = two(*doors, BRIDGE % "horizontal")
    assert (imported.adventure.doors, imported.adventure.links) == ((), (Link((25, 9), (26, 9)),))
    assert (imported.placed["doors"], imported.dropped) == (2, [])


def test_boards_stay_one_map_where_stairs_would_give_a_secret_door_away():
    imported = two([piece("SecretDoor", 26, 10, "leftward")], after=BRIDGE % "horizontal")
    assert imported.adventure.doors == (Door((25, 9, "E"), "secret"),)
    assert imported.adventure.levels == imported.adventure.links == ()


def test_boards_with_no_bridge_are_joined_by_their_stairways():
    first = [piece("Stairway", 1, 1), piece("Stairway", 13, 9), piece("Door", 12, 9, "leftward")]
    second = [piece("Stairway", 13, 9), piece("Orc", 15, 11)]
    adventure = two([*first, piece("Door", 11, 9, "leftward")], second).adventure
    assert adventure.links == (Link((13, 9), (38, 8)),)
    assert set(adventure.exits) == {(0, 0), (0, 1), (1, 0), (1, 1)}


def test_what_leaves_its_board_does_not_land_on_the_next():
    imported = two([piece("Orc", 27, 1)], after=BRIDGE % "vertical")
    assert imported.adventure.monsters == ()
    assert {each.what for each in imported.dropped} == {"Bridge 1", "Orc at column 27, row 1"}


def test_another_board_is_open_floor_as_far_as_its_pieces_reach():
    imported = quest(piece("Table", 30, 20), header='boardName="Wide"')
    assert imported.adventure.map == ("." * 32,) * 21
    assert any("“Wide”" in sentence for sentence in imported.changed)


def test_a_stray_door_moves_to_the_wall_only_of_a_room_that_has_no_other():
    alone = quest(piece("Door", 4, 2))
    assert alone.adventure.doors == (Door((3, 0, "S")),)
    assert any("moves one square" in sentence for sentence in alone.changed)
    assert (
        Door((3, 1, "S")) in quest(piece("Door", 4, 2), piece("SecretDoor", 2, 2)).adventure.doors
    )


def teapot(**choices):
    return importers.read(xml(piece("Teapot", 3, 1)), "", choices=choices)


@pytest.mark.parametrize(
    ("kind", "field", "result"),
    [
        ("Ogre", "monsters", Monster("ogre", (2, 0))),
        ("prop:barrels", "props", Prop("barrels", (2, 0))),
        ("pit", "traps", Trap("pit", (2, 0))),
        ("secret", "doors", Door((2, 0, "S"), "secret")),
    ],
)
def test_an_unknown_piece_becomes_what_the_ew_chooses(kind, field, result):
    imported = teapot(teapot=kind)
    assert getattr(imported.adventure, field) == (result,)
    assert imported.dropped == []
    assert any(sentence.startswith("Teapot becomes") for sentence in imported.changed)


def test_a_mistyped_choice_is_refused_with_the_possible_ones():
    with pytest.raises(BadFile, match=r"cannot become “dragon”.* ogre"):
        teapot(Teapot="dragon")
    with pytest.raises(BadFile, match="It has: Teapot"):
        teapot(Kettle="ogre")


def test_the_wandering_monster_and_its_trap_follow_a_remapped_kind():
    board = piece("Fimir", 2, 2), piece("WanderingMonster", 5, 1)
    data = xml(*board, after="<note>Wandering Monster: Fimir</note>")
    adventure = importers.read(data, "", choices={"Fimir": "ogre"}).adventure
    assert (adventure.wandering, adventure.traps[0].then) == ("ogre", (Raise("ogre"),))
