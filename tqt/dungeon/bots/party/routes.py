"""The ways that an adventurer can take: through doors, over pits and past known traps."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from tqt.dungeon.bots.ground_model import GroundModel
from tqt.dungeon.bots.map_model import DISTANCES_KEPT, Distances, MapModel
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import Square, edge_between, edges_along
from tqt.dungeon.rules.paths import JUMP, PITS
from tqt.dungeon.views.scenery import DoorView, TrapView
from tqt.dungeon.views.view import View

TRAP_COSTS = {"pit": 12, "deep_pit": 60}
"""The longest detour, in squares, that is worth making to avoid each kind of trap."""
USUAL_TRAP_COST = 5


def routes_of(view: View, map_model: MapModel, content: Content) -> "Routes":
    kinds = content.props | {"chest_open": content.props["chest"]}
    low = (prop for prop, _name in view.props if prop.kind in kinds and kinds[prop.kind].jumpable)
    return _routes(
        map_model, view.traps, frozenset(square for prop in low for square in prop.squares)
    )


class Routes:
    def __init__(
        self, map_model: MapModel, traps: tuple[TrapView, ...], low: frozenset[Square]
    ) -> None:
        self._map = map_model
        armed = [trap for trap in traps if trap.by_touch]
        self.trap_on = {s: trap for trap in armed if not trap.edge for s in trap.squares}
        self._trap_across = {trap.edge: trap for trap in armed if trap.edge}
        self._steps: dict[Square, dict[Square, int]] = {
            square: dict.fromkeys(others, 1)
            for square, others in map_model.ways(doors=True, traps=True).items()
        }
        for square in {*self.trap_on, *(s for trap in armed for s in trap.squares)}:
            self._add_trap_cost(square)
        for square in sorted(low.union(s for s, t in self.trap_on.items() if t.kind in PITS)):
            self._add_jumps(square)
        self._add_ground(map_model.ground)
        self._distances: dict[frozenset[Square], Distances] = {}

    def _add_ground(self, ground: GroundModel) -> None:
        if ground.is_plain:
            return
        for at, to in ground.links.items():
            self._steps[at][to] = 1
        for steps in self._steps.values():
            for square in steps:
                steps[square] += ground.detour(square)

    def _add_trap_cost(self, square: Square) -> None:
        for other in self._map.floor.get(square, ()):
            if square in self._steps.get(other, ()) and (trap := self.trap_met(other, square)):
                self._steps[other][square] = 1 + TRAP_COSTS.get(trap.kind, USUAL_TRAP_COST)

    def _add_jumps(self, over: Square) -> None:
        """A jump cannot land on a known trap."""
        barred = self._map.impassable | self.trap_on.keys()
        ends = [square for square in self._map.beside(over) if square not in barred]
        for x, y in ends:
            landing = 2 * over[0] - x, 2 * over[1] - y
            if landing in ends:
                self._steps[x, y][landing] = JUMP + 1

    def trap_met(self, square: Square, other: Square) -> TrapView | None:
        crosses = self._trap_across and square not in self._map.ground.links_into.get(other, ())
        across = map(self._trap_across.get, edges_along(square, other) if crosses else ())
        return self.trap_on.get(other) or next(filter(None, across), None)

    def distances(self, goals: Iterable[Square]) -> Distances:
        """What it costs to reach the nearest goal from each square. It is remembered."""
        key = frozenset(goals)
        if key not in self._distances:
            if len(self._distances) >= DISTANCES_KEPT:
                self._distances.clear()
            self._distances[key] = self._spread(sorted(key))
        return self._distances[key]

    def _spread(self, goals: list[Square]) -> Distances:
        steps, distances = self._steps, dict[Square, int]()
        links, links_into = self._map.ground.links, self._map.ground.links_into
        rings = {0: [goal for goal in goals if goal in steps]}
        while rings:
            cost = min(rings)
            for square in rings.pop(cost):
                if square in distances:
                    continue
                distances[square] = cost
                for other in links_into.get(square, ()):
                    rings.setdefault(cost + steps[other][square], []).append(other)
                for other in steps[square]:
                    if links.get(square) == other and square not in steps[other]:
                        continue
                    # Only whoever is buried stands where no step leads.
                    if other not in distances:
                        rings.setdefault(cost + steps[other].get(square, 1), []).append(other)
        return distances

    def way_down(self, distances: Distances, start: Square, most: int = 16) -> list[Square]:
        """The first squares of the way to the nearest goal, from `start` itself."""
        way = [start]
        while distances.get(way[-1]) != 0 and len(way) <= most:
            onward = [
                (cost + distances[s], s)
                for s, cost in self._steps[way[-1]].items()
                if s in distances
            ]
            if not onward:
                break
            way.append(min(onward)[1])
        return way

    def cost(self, distances: Distances, square: Square) -> int | None:
        """The cost from this square, which may be under a rockfall. None if there is no way."""
        if square in distances:
            return distances[square]
        return min(
            (distances[s] + 1 for s in self._steps.get(square, ()) if s in distances), default=None
        )

    def first_door(self, way: list[Square]) -> DoorView | None:
        edges = (edge_between(a, b) for a, b in pairwise(way) if b in self._map.floor[a])
        return next((self._map.doors[edge] for edge in edges if edge in self._map.shut), None)

    def first_trap(self, way: list[Square]) -> TrapView | None:
        return next(filter(None, (self.trap_met(a, b) for a, b in pairwise(way))), None)


_routes = lru_cache(maxsize=32)(Routes)
