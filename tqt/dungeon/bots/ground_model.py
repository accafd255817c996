"""What a view shows of terrain and links, as it bears on the viewer's own figures."""

from collections.abc import Container, Iterable, Mapping

from tqt.dungeon.model.grid import Square
from tqt.dungeon.views.levels import LinkView
from tqt.dungeon.views.terrain_key import TerrainView

HARM_DETOUR = 4
"""How many more squares are worth walking so as not to be harmed once."""
LINK_STEPS = 2
"""A link takes one step, but a distance of 1 would mean that its ends are adjacent."""


class GroundModel:
    def __init__(self, terrains: tuple[TerrainView, ...], links: tuple[LinkView, ...]) -> None:
        felt = [each for each in terrains if not each.spares_own]
        self.opaque = frozenset(s for each in terrains if each.stops_sight for s in each.squares)
        self.closed = frozenset(s for each in felt if each.stops_feet for s in each.squares)
        self.bad_to_enter = frozenset(s for t in felt if t.harms_entering for s in t.squares)
        self.bad_to_stay = frozenset(s for t in felt if t.harms_ending for s in t.squares)
        by_cost = sorted((each for each in felt if each.cost > 1), key=lambda each: each.cost)
        self.tolls = {square: each.cost - 1 for each in by_cost for square in each.squares}
        self.links = {link.at: link.to for link in links if link.to}
        self.links_into: dict[Square, list[Square]] = {}
        for at, to in self.links.items():
            self.links_into.setdefault(to, []).append(at)
        self.is_plain = not (self.tolls or self.links or self.bad_to_enter)

    def detour(self, square: Square) -> int:
        """What entering it is worth in steps, beyond the one."""
        return self.tolls.get(square, 0) + HARM_DETOUR * (square in self.bad_to_enter)

    def harms(self, path: list[Square]) -> int:
        """How often a figure is harmed that walks from its first square, and stays on its last."""
        return sum(s in self.bad_to_enter for s in path[1:]) + (path[-1] in self.bad_to_stay)

    def spread(
        self,
        ways: Mapping[Square, tuple[Square, ...]],
        starts: Iterable[Square],
        blocked: Container[Square],
        most: float | None,
        *,
        back: bool,
    ) -> dict[Square, int]:
        """The points that it takes from the starts, or with `back` the steps that lead to them."""
        distances: dict[Square, int] = {}
        rings = {0: [start for start in starts if start in ways]}
        while rings and (most is None or min(rings) <= most):
            cost = min(rings)
            for square in rings.pop(cost):
                if square in distances:
                    continue
                distances[square] = cost
                linked = self.links_into.get(square, []) if back else [self.links.get(square)]
                steps = [(s, 1) for s in ways[square]] + [(s, LINK_STEPS) for s in linked if s]
                for other, price in steps:
                    more = self.detour(square) * bool(cost) if back else self.tolls.get(other, 0)
                    if other in ways and other not in blocked:
                        rings.setdefault(cost + price + more, []).append(other)
        return distances
