"""From free lines to the edges of squares.

An edge is a wall if a line passes between the centres of its two squares. So whatever a ring of
lines encloses stays enclosed, be it a cave, a round tower or a slanting hall.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, dist, floor

from adventures.importers.uvtt.source import Line, Point, Portal
from tqt.dungeon.model.grid import Edge, Square

Size = tuple[int, int]

# A little off, so that a wall on a half square falls to one side, and always the same one.
_CENTRE = 0.5013, 0.5029
_WIDEST_OPENING = 4


def crossed(lines: Iterable[Line], size: Size) -> set[Edge]:
    """Those in the rim included."""
    edges: set[Edge] = set()
    for line in lines:
        for a, b in pairwise(line):
            edges.update((x, y, "E") for x, y in _crossings(a, b, 0, size) if -1 <= x < size[0])
            edges.update((x, y, "S") for y, x in _crossings(a, b, 1, size) if -1 <= y < size[1])
    return edges


def enclosed(outline: Line, size: Size) -> list[Square]:
    """The squares whose centres lie within a closed line."""
    cuts = sorted((y, x) for a, b in pairwise(outline) for x, y in _crossings(a, b, 0, size))
    return [
        (x, y)
        for (y, left), (_y, right) in zip(cuts[::2], cuts[1::2], strict=False)
        for x in range(max(left + 1, 0), min(right + 1, size[0]))
    ]


def doorway(portal: Portal, size: Size) -> list[Edge]:
    """An edge for each square of its width, the most central first."""
    (ax, ay), (bx, by) = portal.ends
    x, y = portal.middle
    column, row = min(max(floor(x), 0), size[0] - 1), min(max(floor(y), 0), size[1] - 1)
    upright: Edge = floor(x - _CENTRE[0]), row, "E"
    level: Edge = column, floor(y - _CENTRE[1]), "S"
    edges = crossed([portal.ends], size) or {upright if abs(ay - by) > abs(ax - bx) else level}
    width = max(1, round(dist(*portal.ends)))

    def rank(edge: Edge) -> tuple[bool, float, Edge]:
        in_rim = any(at in (0, side) for at, side in zip(_middle(edge), size, strict=True))
        return in_rim, dist(_middle(edge), (x, y)), edge

    return sorted(edges, key=rank)[:width]


def thresholds(walls: set[Edge], size: Size) -> set[Edge]:
    """The edges across each narrow opening between two loose ends of wall."""
    ends = Counter(corner for edge in walls for corner in _corners(edge))
    loose = {(x, y) for (x, y), n in ends.items() if n == 1 and 0 < x < size[0] and 0 < y < size[1]}
    found: set[Edge] = set()
    for x, y in loose:
        level: list[Edge] = [(x + n, y - 1, "S") for n in range(_WIDEST_OPENING)]
        upright: list[Edge] = [(x - 1, y + n, "E") for n in range(_WIDEST_OPENING)]
        for run in (level, upright):
            for n, edge in enumerate(run, 1):
                if edge in walls:
                    break
                if _corners(edge)[1] in loose:
                    found.update(run[:n])
                    break
    return found


def _crossings(a: Point, b: Point, axis: int, size: Size) -> Iterator[tuple[int, int]]:
    """For each row (axis 0) or column that a line crosses: the square before it, and the row."""
    other = 1 - axis
    if a[other] > b[other]:
        a, b = b, a
    first, last = ceil(a[other] - _CENTRE[other]), ceil(b[other] - _CENTRE[other])
    for row in range(max(first, 0), min(last, size[other])):
        part = (row + _CENTRE[other] - a[other]) / (b[other] - a[other])
        yield floor(a[axis] + part * (b[axis] - a[axis]) - _CENTRE[axis]), row


def _corners(edge: Edge) -> tuple[Square, Square]:
    x, y, side = edge
    return (x + 1, y) if side == "E" else (x, y + 1), (x + 1, y + 1)


def _middle(edge: Edge) -> Point:
    x, y, side = edge
    return (x + 1, y + 0.5) if side == "E" else (x + 0.5, y + 1)
