"""Writing floor and walls as an adventure's map."""

from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase, digits

import numpy as np
from msgspec import Struct

from adventures.tracing.arrays import Flags, regions
from tqt.dungeon.model.adventure import CORRIDOR, ROCK
from tqt.dungeon.model.grid import Edge

_LETTERS = "".join(filter(str.isalpha, map(chr, range(0xC0, 0x2B0))))
MARKS = (ascii_uppercase + ascii_lowercase + digits + _LETTERS)[:500]


class Outline(Struct, frozen=True):
    map: tuple[str, ...]
    walls: tuple[Edge, ...]
    gaps: tuple[Edge, ...]


def written(floor: Flags, walls: tuple[Flags, Flags], clear: tuple[Flags, Flags]) -> Outline:
    """Each pair is of eastern and southern edges. A wall that is `clear` is a gap between rooms.

    Rooms past the last mark are corridor, with loose walls around them.
    """
    east = walls[0] | (floor[:, :-1] != floor[:, 1:])
    south = walls[1] | (floor[:-1] != floor[1:])
    labels = regions(east, south)
    wide = np.bincount(labels[_in_block(east, south)], minlength=labels.size)
    is_room = 2 * wide > np.bincount(labels.ravel(), minlength=labels.size)
    rooms = [label for label in np.unique(labels[floor]).tolist() if is_room[label]]
    marks = np.full(labels.size, CORRIDOR)
    marks[rooms[: len(MARKS)]] = list(MARKS[: len(rooms)])
    rows = np.where(floor, marks[labels], ROCK)
    east &= floor[:, :-1] & floor[:, 1:]
    south &= floor[:-1] & floor[1:]
    alike = rows[:, :-1] == rows[:, 1:], rows[:-1] == rows[1:]
    loose = _edges(east & alike[0] & ~clear[0], south & alike[1] & ~clear[1])
    gaps = _edges(east & ~alike[0] & clear[0], south & ~alike[1] & clear[1])
    return Outline(tuple(map("".join, rows.tolist())), tuple(sorted(loose)), tuple(sorted(gaps)))


def _in_block(east: Flags, south: Flags) -> Flags:
    """The squares that are part of an open two by two, as a corridor's are not."""
    blocks = np.pad(~(east[:-1] | east[1:] | south[:, :-1] | south[:, 1:]), 1)
    return blocks[:-1, :-1] | blocks[:-1, 1:] | blocks[1:, :-1] | blocks[1:, 1:]


def _edges(east: Flags, south: Flags) -> Iterator[Edge]:
    yield from ((x, y, "E") for y, x in np.argwhere(east).tolist())
    yield from ((x, y, "S") for y, x in np.argwhere(south).tolist())
