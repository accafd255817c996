"""The map as one view shows it, with distances, routes and lines of fire. It holds no figures."""

from collections.abc import Container, Iterable, Mapping
from functools import lru_cache

from tqt.dungeon.bots.ground_model import GroundModel
from tqt.dungeon.geometry.sight import trace
from tqt.dungeon.model.adventure import Prop
from tqt.dungeon.model.cards import PropKind
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import Square, around, edge_between, sides
from tqt.dungeon.views.scenery import DoorView, TrapView
from tqt.dungeon.views.terrain import Patch
from tqt.dungeon.views.view import View

Distances = Mapping[Square, int]
"""Squares with their distance in steps, the nearest first."""
Ways = Mapping[Square, tuple[Square, ...]]

DISTANCES_KEPT = 256


def map_of(view: View, content: Content) -> "MapModel":
    """The same object for as long as the terrain stays the same."""
    kinds = content.props | {"chest_open": content.props["chest"]}
    props = tuple((prop, kinds[prop.kind]) for prop, _name in view.props if prop.kind in kinds)
    return _cached_map(
        view.patches, view.doors, props, view.traps, _cached_ground(view.terrains, view.links)
    )


class MapModel:
    """An estimate: it knows nothing of jumps, diagonal steps or figures that cover two squares."""

    def __init__(
        self,
        patches: tuple[Patch, ...],
        doors: tuple[DoorView, ...],
        props: tuple[tuple[Prop, PropKind], ...],
        traps: tuple[TrapView, ...],
        ground: GroundModel,
    ) -> None:
        self.ground = ground
        self.floor: dict[Square, tuple[Square, ...]] = {}
        """Each square, with those round it that no wall shuts off. They may be in the dark."""
        for patch in patches:
            self.floor.update(_unwalled(patch))
        self.walls = frozenset(edge for patch in patches for edge in patch.walls)
        self.doors = {door.edge: door for door in doors}
        self.shut = frozenset(door.edge for door in doors if door.state != "open")
        self.barriers = self.walls | {e for e in self.shut if not self.doors[e].is_seen_through}
        self.impassable = frozenset(s for p, kind in props if not kind.passable for s in p.squares)
        self.opaque = frozenset(s for p, kind in props if kind.blocks_sight for s in p.squares)
        self.impassable |= ground.closed
        self.opaque |= ground.opaque
        self.cover = {s: kind.cover for p, kind in props if kind.cover for s in p.squares}
        armed = [trap for trap in traps if trap.state != "spent" and trap.by_touch]
        self.traps = frozenset(s for trap in armed if not trap.edge for s in trap.squares)
        self.trapped_edges = frozenset(trap.edge for trap in armed if trap.edge)
        backs = frozenset(edge for prop, kind in props if kind.mounted for edge in prop.back)
        self._backs = backs.difference(self.doors)
        self._ways: dict[tuple[bool, bool], Ways] = {}
        self._distances: dict[tuple[frozenset[Square], bool, bool], Distances] = {}

    def beside(self, square: Square) -> list[Square]:
        """The known squares next to it with no wall or shut door between, whatever is on them."""
        return [
            other
            for other in self.floor.get(square, ())
            if other in self.floor and edge_between(square, other) not in self.shut
        ]

    def frontier(self) -> list[Square]:
        """The known squares that border on unrevealed ones, with no wall or shut door between."""
        return [
            square
            for square, others in self.floor.items()
            for other in others
            if other not in self.floor and edge_between(square, other) not in self.shut
        ]

    def ways(self, *, doors: bool = False, traps: bool = False) -> Ways:
        """The steps from each square. With `doors` and `traps`, also those through either."""
        if (doors, traps) not in self._ways:
            edges = self._backs | {
                edge for edge in self.shut if not (doors and self.doors[edge].opens_by_hand)
            }
            squares = self.impassable
            if not traps:
                edges, squares = edges | self.trapped_edges, squares | self.traps
            free = self.floor.keys() - squares
            ways = {s: tuple([o for o in others if o in free]) for s, others in self.floor.items()}
            for a, b in map(sides, edges):
                for here, there in ((a, b), (b, a)):
                    if here in ways:
                        ways[here] = tuple(other for other in ways[here] if other != there)
            self._ways[doors, traps] = ways
        return self._ways[doors, traps]

    def distances(
        self, goals: Iterable[Square], *, doors: bool = False, traps: bool = False
    ) -> Distances:
        """How far each square is from the nearest goal, on an empty board. It is remembered."""
        key = frozenset(goals), doors, traps
        if (distances := self._distances.get(key)) is None:
            if len(self._distances) >= DISTANCES_KEPT:
                self._distances.clear()
            distances = self._distances[key] = self.spread(
                sorted(key[0]), doors=doors, traps=traps, back=True
            )
        return distances

    def spread(
        self,
        starts: Iterable[Square],
        blocked: Container[Square] = (),
        most: float | None = None,
        *,
        doors: bool = False,
        traps: bool = False,
        back: bool = False,
    ) -> dict[Square, int]:
        """Distances that go round the `blocked` squares, up to `most` steps."""
        ways = self.ways(doors=doors, traps=traps)
        if not self.ground.is_plain:
            return self.ground.spread(ways, starts, blocked, most, back=back)
        distances = {start: 0 for start in starts if start in ways}
        ring, steps = list(distances), 1
        while ring and (most is None or steps <= most):
            outer = []
            for square in ring:
                for other in ways[square]:
                    if other not in distances and other not in blocked:
                        distances[other] = steps
                        outer.append(other)
            ring, steps = outer, steps + 1
        return distances

    def path_down(
        self, distances: Distances, start: Square, *, doors: bool = False, traps: bool = False
    ) -> list[Square]:
        """From `start` to the nearest goal, with both ends. Empty if cut off."""
        ways, path = self.ways(doors=doors, traps=traps), [start]
        while (height := distances.get(path[-1])) != 0:
            # A goal, like the start, may be a square that no step enters, such as a chest's.
            goals = [s for s in self.floor.get(path[-1], ()) if distances.get(s) == 0]
            steps = [*ways.get(path[-1], ()), *(s for s in goals if path[-1] in ways[s])]
            steps += filter(None, [self.ground.links.get(path[-1])])
            lower = [
                s for s in steps if s in distances and (height is None or distances[s] < height)
            ]
            if not lower:
                return []
            path.append(min(lower, key=distances.__getitem__))
        return path

    def sees(self, origin: Square, target: Square, figures: Container[Square] = ()) -> bool:
        """Whether a line of fire looks clear of walls, props, the dark and those squares (10.3)."""
        crossed, stop = trace(origin, target, self.barriers, _Either(self.opaque, figures))
        return stop is None and all(square in self.floor for square in crossed)


class _Either:
    def __init__(self, first: Container[Square], second: Container[Square]) -> None:
        self._first, self._second = first, second

    def __contains__(self, square: object) -> bool:
        return square in self._first or square in self._second


@lru_cache(maxsize=1024)
def _unwalled(patch: Patch) -> dict[Square, tuple[Square, ...]]:
    walls = frozenset(patch.walls)
    runs = (run for _style, runs in patch.floors for run in runs)
    return {
        square: tuple(other for other in around(square) if edge_between(square, other) not in walls)
        for square in sorted((x + n, y) for x, y, length in runs for n in range(length))
    }


_cached_ground = lru_cache(maxsize=32)(GroundModel)
_cached_map = lru_cache(maxsize=32)(MapModel)
