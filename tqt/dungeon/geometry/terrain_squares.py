"""Where each terrain lies, once that is no longer where the adventure has it."""

from collections.abc import Iterable
from typing import NamedTuple

from tqt.dungeon.model.adventure import MAX_SIDE
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Records
from tqt.dungeon.model.state import State


class Extent(NamedTuple):
    terrain: str
    bits: str
    """A hexadecimal number with a bit for each square, since every stored command holds it."""


EXTENTS = Records("terrain_extents", Extent)


def changed(state: State, floor: Iterable[Square]) -> dict[str, frozenset[Square]]:
    masks = {extent.terrain: int(extent.bits, 16) for extent in EXTENTS[state]}
    return {
        name: frozenset(square for square in floor if mask >> _bit(square) & 1)
        for name, mask in masks.items()
    }


def store(state: State, terrain: str, squares: Iterable[Square]) -> None:
    others = [extent for extent in EXTENTS[state] if extent.terrain != terrain]
    mask = sum(1 << bit for bit in set(map(_bit, squares)))
    EXTENTS[state] = sorted([*others, Extent(terrain, f"{mask:x}")])


def _bit(square: Square) -> int:
    return square[1] * MAX_SIDE + square[0]
