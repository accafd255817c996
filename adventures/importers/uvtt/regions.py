"""The parts into which walls cut a map, and which of them are rooms, corridors and rock."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import cycle

from django.utils.translation import gettext as _

from adventures.importers.draft import ROOM_MARKS
from adventures.importers.report import Report, place
from adventures.importers.uvtt.ground import Ground
from adventures.importers.uvtt.snapping import Size
from tqt.dungeon.checking.check import FULL_PARTY
from tqt.dungeon.model.adventure import CORRIDOR
from tqt.dungeon.model.grid import Edge, Square, around, edge_between, rectangle, sides

_OPEN_RIM = 0.2
"""Outside, at least this much of a region's border is the unwalled rim of the picture."""
_LARGEST_PIER = 4
_DOORSTEP = 2
_SHORTEST_HALLWAY = 7
_LARGEST_NOOK = 2


@dataclass(frozen=True, eq=False)
class Region:
    squares: list[Square]
    outside: bool


class Regions:
    def __init__(self, size: Size, barriers: set[Edge]) -> None:
        self._size, self._barriers = size, barriers
        self._all = set(rectangle((0, 0), size))
        self.at: dict[Square, Region] = {}
        self.each: list[Region] = []
        for square in rectangle((0, 0), size):
            if square not in self.at:
                squares = self._spread([square], len(self._all))
                self.each.append(Region(squares, self._lies_open(set(squares))))
                self.at.update(dict.fromkeys(squares, self.each[-1]))
        self._largest = max(self.each, key=lambda each: (not each.outside, len(each.squares)))

    def marks(self, ways: Collection[Edge], ground: Ground, report: Report) -> dict[Square, str]:
        """The floor. `ways` are the doors and openings, which keep a square on either side."""
        landings = {square for edge in ways for square in sides(edge)}
        rooms = (each for each in self.each if not each.outside)
        has_inside = any(len(each.squares) >= FULL_PARTY for each in rooms)

        def is_filler(region: Region) -> bool:
            small = len(region.squares) <= _LARGEST_PIER
            return region is not self._largest and (small or ground.looks_blank(region.squares))

        letters = cycle(ROOM_MARKS)
        marks: dict[Square, str] = {}
        for region in sorted(self.each, key=lambda region: not region.outside):
            squares = region.squares
            doorsteps = [square for square in squares if square in landings]
            facts = {"place": place(squares[0])}
            if region.outside and has_inside and ground.is_blank(squares):
                squares = self._spread(doorsteps, _DOORSTEP)
                message = _("The blank ground from %(place)s is rock, except before a way in.")
                report.change(message % facts)
            elif has_inside and not doorsteps and is_filler(region):
                squares = []
                report.change(
                    _("The small or blank space at %(place)s has no way in: it is rock.") % facts
                )
            is_corridor = region.outside or _is_narrow(squares)
            marks.update(dict.fromkeys(squares, CORRIDOR if is_corridor else next(letters)))
        return marks

    def mouths(self, ways: Iterable[Edge]) -> set[Edge]:
        """Where a passage one square wide meets a room, which would else be revealed with it."""
        # A sealed space stays whole, as it may be only the rock between two rooms.
        entered = {self._largest, *(self.at.get(s) for edge in ways for s in sides(edge))}
        indoors = {s for s, region in self.at.items() if region in entered and not region.outside}
        wide = {square for corner in indoors for square in self._open_block(corner)}
        edges = {
            edge_between(a, b) for a in indoors - wide for b in around(a) if b in wide
        } - self._barriers
        parts = Regions(self._size, self._barriers | edges)
        passages: dict[Region, list[Edge]] = {}
        for edge in edges:
            thin = next(square for square in sides(edge) if square not in wide)
            passages.setdefault(parts.at[thin], []).append(edge)

        def leads_on(passage: Region) -> bool:
            touched = {parts.at[square] for edge in passages[passage] for square in sides(edge)}
            return len(passage.squares) > _LARGEST_NOOK or len(touched - {passage}) > 1

        return {edge for passage in filter(leads_on, passages) for edge in passages[passage]}

    def _open_block(self, corner: Square) -> list[Square]:
        """The two by two squares from there, if nothing parts them."""
        x, y = corner
        inner = (x, y, "E"), (x, y, "S"), (x + 1, y, "S"), (x, y + 1, "E")
        is_open = (x + 1, y + 1) in self._all and self._barriers.isdisjoint(inner)
        return list(rectangle(corner, (2, 2))) if is_open else []

    def _spread(self, seeds: Iterable[Square], steps: int) -> list[Square]:
        found = dict.fromkeys(seeds, 0)
        queue = list(found)
        for square in queue:
            for other in around(square) if found[square] < steps else ():
                fresh = other in self._all and other not in found
                if fresh and edge_between(square, other) not in self._barriers:
                    found[other] = found[square] + 1
                    queue.append(other)
        return queue

    def _lies_open(self, squares: set[Square]) -> bool:
        border = [edge_between(a, b) for a in squares for b in around(a) if b not in squares]
        return sum(edge not in self._barriers for edge in border) >= _OPEN_RIM * len(border)


class Links:
    """Which regions can be reached from which, as doors are added."""

    def __init__(self, regions: Regions) -> None:
        self._at = regions.at
        self._leader: dict[Region | None, Region | None] = {}

    def join(self, edge: Edge) -> bool:
        """Whether the edge joins what was apart. All that lies beyond the rim is one place."""
        a, b = (self._find(self._at.get(square)) for square in sides(edge))
        if a is not b:
            self._leader[a] = b
        return a is not b

    def _find(self, region: Region | None) -> Region | None:
        trail = []
        while region in self._leader:
            trail.append(region)
            region = self._leader[region]
        self._leader.update(dict.fromkeys(trail, region))
        return region


def _is_narrow(squares: list[Square]) -> bool:
    """One square wide, or two wide and long."""
    floor = set(squares)

    def holds(side: int) -> bool:
        return any(floor.issuperset(rectangle(square, (side, side))) for square in squares)

    span = max((max(axis) - min(axis) + 1 for axis in zip(*squares, strict=True)), default=0)
    return not holds(2) or (span >= _SHORTEST_HALLWAY and not holds(3))
