"""What a side keeps of a map, and which boards are refused."""

import pytest
from msgspec.structs import replace

from adventures import library
from adventures.boards import format
from adventures.boards.format import Board, Side
from adventures.formats.errors import BadFile
from tqt.dungeon import content
from tqt.dungeon.checking.reachability import board_of
from tqt.dungeon.model.adventure import Door

ROOMS = Side(("AAB.", "AAB.", "....", "####"), floors={"A": "moss"})


def walls(adventure):
    return board_of(adventure, content.bundled()).walls


@pytest.mark.parametrize("entry", library.bundled(), ids=lambda entry: entry.id)
def test_a_side_has_the_walls_of_its_map_and_reads_back_the_same(entry):
    adventure = entry.adventure
    board = Board(name="Mine", sides=(format.side_of(adventure),))
    format.check(board)
    assert format.read(format.write(board)) == board
    bare = board.sides[0].adventure()
    assert (bare.map, bare.floors) == (adventure.map, adventure.floors)
    openings = {door.edge for door in adventure.doors} | set(adventure.rubble)
    assert walls(bare) - openings == walls(adventure)


def test_doors_leave_no_trace_but_the_partition_that_they_stood_in():
    between_rooms, in_corridor, in_partition = (1, 0, "E"), (3, 0, "S"), (0, 0, "E")
    plain = replace(ROOMS.adventure(), walls=((0, 1, "E"),))
    doors = tuple(Door(edge, "secret") for edge in (between_rooms, in_corridor, in_partition))
    furnished = replace(plain, doors=doors, walls=(between_rooms, *plain.walls))
    assert format.side_of(furnished) == replace(ROOMS, walls=(in_partition, (0, 1, "E")))


def test_what_a_draft_has_left_over_rock_is_dropped():
    draft = replace(
        ROOMS.adventure(),
        floors={"A": "moss", "Z": "wood"},
        walls=((0, 3, "E"), (50, 50, "S")),
        gaps=((1, 1, "E"), (0, 3, "S")),
    )
    assert format.side_of(draft) == replace(ROOMS, gaps=((1, 1, "E"),))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": " "}, "needs a name"),
        ({"name": "n" * 61}, "limit is 60"),
        ({"name": "a\0b"}, "U\\+0000"),
        ({"version": 2}, "version 2"),
        ({"sides": ()}, "one or two sides"),
        ({"sides": (ROOMS,) * 3}, "one or two sides"),
        ({"sides": (Side(("##",)),)}, "all rock"),
        ({"sides": (Side(("A" * 101,)),)}, "101×1"),
        ({"sides": (Side(("A\0",)),)}, "U\\+0000"),
        ({"sides": (replace(ROOMS, walls=((9, 9, "E"),)),)}, "walls"),
        ({"sides": (replace(ROOMS, floors={"Z": "moss"}),)}, "floors"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(changes, cause):
    with pytest.raises(BadFile, match=cause):
        format.check(replace(Board(name="Mine", sides=(ROOMS,)), **changes))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 9, "shape": "round"}', "version 9"),
        ('{"name": "Mine", "sides": [{"map": ["A"], "doors": []}]}', "doors"),
        ('{"name": "Mi', "damaged"),
        (b"\xff", "damaged"),
    ],
)
def test_a_text_that_is_no_board_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadFile, match=cause):
        format.read(text)
