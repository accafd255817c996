"""The Universal VTT file, with its geometry moved onto the picture's own grid."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, dist
from typing import Annotated, Any

import msgspec
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from adventures.formats.bad_fields import explain
from adventures.formats.errors import BadFile
from adventures.importers.report import Report
from tqt.dungeon.checking.check import MAX_PIECES
from tqt.dungeon.model.adventure import MAX_SIDE

MAX_POINTS = 100_000
MAX_LENGTH = 200_000
"""Of all lines together, in squares. The work grows with it."""

_MOST_PUSH = 1.35
_MOST_COMPARED = 60
_ON_LINE = 0.04

Point = tuple[float, float]
Line = tuple[Point, ...]
_Number = Annotated[float, Meta(ge=-1e6, le=1e6)]


class _Pair(Struct):
    x: _Number
    y: _Number


class _Resolution(Struct):
    map_size: _Pair
    map_origin: _Pair | None = None


class _Portal(Struct):
    bounds: tuple[_Pair, _Pair]
    closed: bool = True


class _File(Struct):
    resolution: _Resolution
    line_of_sight: list[list[_Pair]] | None = None
    objects_line_of_sight: list[list[_Pair]] | None = None
    portals: list[_Portal] | None = None
    lights: list[Any] | None = None
    image: str | None = None


@dataclass(frozen=True)
class Portal:
    ends: Line
    closed: bool

    @property
    def middle(self) -> Point:
        (ax, ay), (bx, by) = self.ends
        return (ax + bx) / 2, (ay + by) / 2


@dataclass(frozen=True)
class Source:
    size: tuple[int, int]
    extent: Point
    """The picture's size in squares, which need not be whole."""
    walls: list[Line]
    objects: list[Line]
    portals: list[Portal]
    lights: int
    image: str

    def covers(self, point: Point) -> bool:
        return all(-0.25 <= at <= side + 0.25 for at, side in zip(point, self.size, strict=True))


def load(document: dict[str, Any], report: Report) -> Source:
    _count(document)
    try:
        file = msgspec.convert(document, _File, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        message = _("A field of the Universal VTT map is wrong: %s.")
        raise BadFile(message % explain(error, _File)) from error
    extent = file.resolution.map_size.x, file.resolution.map_size.y
    width, height = (ceil(side - _ON_LINE) for side in extent)
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        message = _("The map is %(x)s×%(y)s squares, and each side must be from 1 to %(most)s.")
        raise BadFile(message % {"x": width, "y": height, "most": MAX_SIDE})
    origin = file.resolution.map_origin or _Pair(0, 0)

    def moved(lines: list[list[_Pair]] | None) -> list[Line]:
        return [tuple((p.x - origin.x, p.y - origin.y) for p in line) for line in lines or ()]

    portals = file.portals or []
    walls, objects = moved(file.line_of_sight), moved(file.objects_line_of_sight)
    ends = moved([list(portal.bounds) for portal in portals])
    pairs = (pair for line in (*walls, *objects, *ends) for pair in pairwise(line))
    if sum(min(dist(*pair), width + height) for pair in pairs) > MAX_LENGTH:
        raise BadFile(_("The walls are longer than the limit of %s squares in all.") % MAX_LENGTH)

    cx, cy = extent[0] / 2, extent[1] / 2
    if (push := _push([*walls, *ends], (cx, cy))) != 1:
        report.change(_("The walls leaned outward with the picture, and were set on their feet."))
        walls, objects, ends = (
            [tuple((cx + (x - cx) / push, cy + (y - cy) / push) for x, y in line) for line in lines]
            for lines in (walls, objects, ends)
        )
    doors = [Portal(line, portal.closed) for line, portal in zip(ends, portals, strict=True)]
    lights = len(file.lights or ())
    return Source((width, height), extent, walls, objects, doors, lights, file.image or "")


def _count(document: dict[str, Any]) -> None:
    def listed(name: str) -> list[Any]:
        return found if isinstance(found := document.get(name), list) else []

    pieces = sum(len(listed(name)) for name in ("portals", "lights", "objects_line_of_sight"))
    if pieces > MAX_PIECES:
        message = _("The map has %(n)s doors, lights and objects, and the limit is %(most)s.")
        raise BadFile(message % {"n": pieces, "most": MAX_PIECES})
    lines = [*listed("line_of_sight"), *listed("objects_line_of_sight")]
    points = sum(len(line) or 1 for line in lines if isinstance(line, list))
    if points > MAX_POINTS:
        message = _("The walls have %(n)s points, and the limit is %(most)s.")
        raise BadFile(message % {"n": points, "most": MAX_POINTS})


def _push(lines: list[Line], centre: Point) -> float:
    """How much the walls are enlarged about the centre, or 1.

    Dungeon Alchemist traces the tops of walls seen from above, in lines of two points. The least
    enlargement that puts nearly all the straight ones on grid lines is taken to be the camera's.
    """
    straight = dict(_straight(lines, centre).most_common(_MOST_COMPARED))
    if len(straight) < 3 or any(len(line) > 2 for line in lines):
        return 1

    def misses(push: float, step: float = 1) -> list[float]:
        places = ((middle + (at - middle) / push) / step for at, middle in straight)
        return [abs(place - round(place)) * step for place in places]

    def fits(push: float, step: float = 1) -> bool:
        pairs = zip(misses(push, step), straight.values(), strict=True)
        return sum(n for miss, n in pairs if miss < _ON_LINE) >= 0.8 * sum(straight.values())

    if fits(1, step=0.5):
        return 1
    fine = 0.01 / max(*centre, 1)
    pushes = [1 + n * fine for n in range(int((_MOST_PUSH - 1) / fine))]
    first = next((n for n, push in enumerate(pushes) if fits(push)), None)
    if first is None:
        return 1
    return min(pushes[first : first + 20], key=lambda p: sum(min(m, 0.1) for m in misses(p)))


def _straight(lines: list[Line], centre: Point) -> Counter[tuple[float, float]]:
    """How much upright or level wall stands at each place, which comes with its axis's centre."""
    lengths: Counter[tuple[float, float]] = Counter()
    for a, b in (line for line in lines if len(line) == 2 and dist(*line) > 0.9):
        for axis in (0, 1):
            if abs(a[axis] - b[axis]) < 0.005:
                lengths[round(a[axis], 2), centre[axis]] += round(dist(a, b))
    return lengths
