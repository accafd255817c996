"""The route of a dragged figure: along the pointer's path, or else the shortest way (6.4, 16.8)."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from math import inf

from msgspec.structs import replace

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terrain import MOST_COST
from tqt.dungeon.rules import paths
from tqt.dungeon.rules.basic.exploring.placing import by_hand, opens_doors
from tqt.dungeon.rules.hooks.routes import Reach, Step
from tqt.dungeon.rules.paths import JUMP, Ground
from tqt.dungeon.rules.scene import Scene, lay
from tqt.dungeon.rules.special.things.locks import is_hopeless

NEAR = 16
"""The points of the first search. Most drags end within it."""
FARTHEST_ON_TWO_SQUARES = 32
"""The search for a large figure is slow, and none walks this far in a turn."""


class _Floor(Ground):
    """The whole map, dark or not, with only what would stop a miniature in its way."""

    heeds_gaits = False

    def __init__(self, scene: Scene, figure: Figure, *, doors: bool, brave: bool) -> None:
        super().__init__(scene, figure, secrets=True)
        self._opens = doors and opens_doors(figure)
        if figure.is_adventurer:
            # It will see them, and stop, before it gets there.
            self.blocked -= {m.square for m in scene.state.hidden_monsters.values()} - self.props
        if brave:
            self.risky &= self.jumpable
            self.risky_edges = set()

    def beside(self, square: Square) -> list[Square]:
        scene = self.scene
        return [
            other
            for other, door in scene.board.ways[square]
            if not door
            or scene.state.doors[door] == "open"
            or (self._opens and by_hand(scene, door) and not is_hopeless(scene, door, square))
        ]

    def ways(self, points: float) -> Reach:
        return paths.safest(self, points)

    def search(self, goal: Square | None) -> Reach:
        """Farther and farther, until it finds the goal or nothing new."""
        points: float = NEAR
        ways = self.ways(points)
        most = FARTHEST_ON_TWO_SQUARES if len(self.scene.squares(self.figure)) > 1 else inf
        while points < most and goal not in ways.stops:
            if max(cost for cost, _before in ways.steps.values()) + JUMP + MOST_COST <= points:
                break
            points = min(4 * points, most)
            ways = self.ways(points)
        return ways


class Destinations(Collection[Square]):
    """Where a figure can be dragged. It is worked out only as far as it is asked."""

    def __init__(self, scene: Scene, figure: Figure) -> None:
        # Not the scene, whose memo holds this: the cycle would keep the state in memory.
        self._scene, self._figure = Scene(scene.setting, scene.state), figure

    @cached_property
    def _floor(self) -> _Floor:
        return _Floor(self._scene, self._figure, doors=True, brave=True)

    @cached_property
    def _all(self) -> tuple[Square, ...]:
        return tuple(self._floor.search(None).stops)

    def __contains__(self, square: object) -> bool:
        return isinstance(square, tuple) and square in self._floor.search(square).stops

    def __iter__(self) -> Iterator[Square]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Destinations) and self._all == other._all

    def __hash__(self) -> int:
        return hash(self._all)

    def __bool__(self) -> bool:
        return bool(self._floor.ways(1).stops or self._floor.ways(NEAR).stops)


def plan(scene: Scene, figure: Figure, goal: Square, via: Sequence[Square]) -> list[Step]:
    """The goal must be one of its `Destinations`."""
    if via and (traced := _traced(scene, figure, [*via, goal])):
        return traced
    # No door is opened and no known trap is braved that can be gone round.
    for doors, brave in ((False, False), (True, False)):
        if goal in (ways := _Floor(scene, figure, doors=doors, brave=brave).search(goal)).stops:
            return ways.route(goal)
    return _Floor(scene, figure, doors=True, brave=True).search(goal).route(goal)


def _traced(scene: Scene, figure: Figure, squares: list[Square]) -> list[Step]:
    """Empty if it cannot go that way."""
    floor, route = _Floor(scene, figure, doors=True, brave=True), list[Step]()
    floor.figure = mover = replace(figure, lists=dict(figure.lists))
    no_stop = floor.no_stop
    for square, after in zip(squares, [*squares[1:], None], strict=True):
        if square in scene.squares(mover) or (after and _jumps(floor, square, after)):
            continue
        floor.no_stop = no_stop - {square} if after else no_stop
        ways, spent = floor.ways(JUMP), route[-1].cost if route else 0
        if square not in ways.stops:
            return []
        route += [step._replace(cost=spent + step.cost) for step in ways.route(square)]
        lay(mover, route[-1].square, route[-1].tail)
    return route if no_stop.isdisjoint(scene.squares(mover)) else []


def _jumps(floor: _Floor, over: Square, landing: Square) -> bool:
    """A miniature that went straight across a known pit has jumped it."""
    (x, y), crossable = floor.figure.square, floor.jumpable | floor.featable
    return over in crossable and (2 * over[0] - x, 2 * over[1] - y) == landing
