"""Squares and the edges between them. x grows to the right and y downward, both from 0."""

from collections.abc import Collection, Container, Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeVar, cast

from tqt.engine.commands import Square as Square

T = TypeVar("T", bound=Hashable)

Edge = tuple[int, int, Literal["E", "S"]]
"""The east or south side of a square."""

Facing = Literal["S", "W", "N", "E"]

STEPS: dict[Facing, Square] = {"N": (0, -1), "W": (-1, 0), "E": (1, 0), "S": (0, 1)}
DIAGONALS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


@dataclass(frozen=True)
class Except(Collection[Square]):
    """A floor less some squares, without the cost of copying a large one."""

    floor: Collection[Square]
    less: Container[Square]

    def __contains__(self, square: object) -> bool:
        return square in self.floor and square not in self.less

    def __iter__(self) -> Iterator[Square]:
        return (square for square in self.floor if square not in self.less)

    def __len__(self) -> int:
        return sum(1 for _square in self)

    def __bool__(self) -> bool:
        return any(True for _square in self)


def pooled(value: T) -> T:
    """One copy for all maps. Their squares and edges would be a third of each table's memory."""
    return cast(T, _first(value))


@lru_cache(maxsize=16384)
def _first(value: Hashable) -> Hashable:
    return value


def around(square: Square) -> list[Square]:
    x, y = square
    return [(x + dx, y + dy) for dx, dy in STEPS.values()]


def edge_between(a: Square, b: Square) -> Edge:
    x, y = min(a, b)
    return (x, y, "E") if a[1] == b[1] else (x, y, "S")


def edges_along(a: Square, b: Square) -> list[Edge]:
    """The edges between two squares of a row or column. A diagonal step crosses two of `b`'s."""
    if a[0] != b[0] and a[1] != b[1]:
        return [edge_between((a[0], b[1]), b), edge_between((b[0], a[1]), b)]
    (x, y), far = min(a, b), max(a, b)
    across: list[Edge] = [(n, y, "E") for n in range(x, far[0])]
    return across or [(x, n, "S") for n in range(y, far[1])]


def sides(edge: Edge) -> tuple[Square, Square]:
    x, y, side = edge
    return (x, y), ((x + 1, y) if side == "E" else (x, y + 1))


def edge_id(edge: Edge) -> str:
    """An id made of the place alone, so that it says nothing about the rest of the map."""
    return f"{edge[0]}{edge[2]}{edge[1]}"


def distance(a: Square, b: Square) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def king_steps(a: Square, b: Square) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def rectangle(corner: Square, size: tuple[int, int]) -> list[Square]:
    return [(corner[0] + dx, corner[1] + dy) for dy in range(size[1]) for dx in range(size[0])]
