"""Writing floor and walls as an adventure's map."""

from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase, digits

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from tqt.dungeon.model.adventure import CORRIDOR, ROCK
from tqt.dungeon.model.grid import Edge

Flags = NDArray[np.bool_]
Labels = NDArray[np.intp]

_LETTERS = "".join(filter(str.isalpha, map(chr, range(0xC0, 0x2B0))))
MARKS = (ascii_uppercase + ascii_lowercase + digits + _LETTERS)[:500]


class Outline(Struct, frozen=True):
    map: tuple[str, ...]
    walls: tuple[Edge, ...]
    gaps: tuple[Edge, ...]


def regions(east: Flags, south: Flags) -> Labels:
    """A number for each square, from 0 in reading order, shared by all that no wall parts.

    `east` and `south` are the walls between squares, so each is one short in its own direction.
    """
    height, width = east.shape[0], south.shape[1]
    parents = list(range(height * width))

    def root(n: int) -> int:
        while parents[n] != n:
            parents[n] = parents[parents[n]]
            n = parents[n]
        return n

    numbers = np.arange(height * width).reshape(height, width)
    for firsts, step in ((numbers[:, :-1][~east], 1), (numbers[:-1][~south], width)):
        for first in firsts.tolist():
            low, high = sorted((root(first), root(first + step)))
            parents[high] = low
    roots = [root(n) for n in range(height * width)]
    return np.unique(roots, return_inverse=True)[1].reshape(height, width)


def written(floor: Flags, east: Flags, south: Flags) -> Outline:
    """Rooms past the last mark are corridor, with loose walls around them."""
    east = east | (floor[:, :-1] != floor[:, 1:])
    south = south | (floor[:-1] != floor[1:])
    labels = regions(east, south)
    wide = np.bincount(labels[_in_block(east, south)], minlength=labels.size)
    is_room = 2 * wide > np.bincount(labels.ravel(), minlength=labels.size)
    rooms = [label for label in np.unique(labels[floor]).tolist() if is_room[label]]
    marks = np.full(labels.size, CORRIDOR)
    marks[rooms[: len(MARKS)]] = list(MARKS[: len(rooms)])
    rows = np.where(floor, marks[labels], ROCK)
    loose = _edges(
        east & floor[:, 1:] & (rows[:, :-1] == rows[:, 1:]),
        south & floor[1:] & (rows[:-1] == rows[1:]),
    )
    return Outline(tuple(map("".join, rows.tolist())), tuple(sorted(loose)), ())


def _in_block(east: Flags, south: Flags) -> Flags:
    """The squares that are part of an open two by two, as a corridor's are not."""
    blocks = np.pad(~(east[:-1] | east[1:] | south[:, :-1] | south[:, 1:]), 1)
    return blocks[:-1, :-1] | blocks[:-1, 1:] | blocks[1:, :-1] | blocks[1:, 1:]


def _edges(east: Flags, south: Flags) -> Iterator[Edge]:
    yield from ((x, y, "E") for y, x in np.argwhere(east).tolist())
    yield from ((x, y, "S") for y, x in np.argwhere(south).tolist())
