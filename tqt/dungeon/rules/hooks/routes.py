"""Which squares a move can reach (6.4 to 6.8). `rules/paths.py` asks most of these."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.hooks.movement import Passage
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Reason
from tqt.engine.hooks import Query, Slot

if TYPE_CHECKING:
    from tqt.dungeon.rules.paths import Ground


class Gait(NamedTuple):
    """What an optional rule has to say about the move that a figure is making, or would make."""

    threats: frozenset[Square] = frozenset()
    """Squares to mark on the board, and to go round where that is no longer."""
    halts: frozenset[Square] = frozenset()
    """Squares on which the move is over."""
    wary: bool = False
    """It neither braves nor jumps a known trap."""
    quiet: float | None = None
    """How many more points it can spend unheard."""
    miss: Reason | None = None
    """Why else a square may be out of reach."""
    no_entry: frozenset[Square] = frozenset()
    """Squares that it will not enter."""
    no_stop: frozenset[Square] = frozenset()
    """Squares that it may cross, but not stop on."""


class Footing(NamedTuple):
    """What some squares are like to one figure."""

    squares: frozenset[Square]
    cost: int = 1
    closed: bool = False
    harmful: bool = False
    """Routes go round them, if the move is long enough for that."""


class Step(NamedTuple):
    square: Square
    cost: float
    """Of the whole way so far."""
    feat: bool = False
    tail: Square | None = None
    """The second square, of a figure that covers two."""


@dataclass(frozen=True)
class Reach:
    steps: dict[Square, tuple[float, Square]]
    """Each square that can be entered, with its cost and the square before it."""
    stops: list[Square]
    """Those of them where the walk may end."""
    feats: set[Square] = field(default_factory=set)
    """Those that are landed on by spending the move's advantage."""
    gait: Gait = field(default_factory=Gait)
    routes: dict[Square, list[Step]] = field(default_factory=dict)
    """The way to each stop, for a figure that `steps` can only sketch."""

    def __hash__(self) -> int:
        return hash(tuple(self.stops))

    def path(self, goal: Square) -> list[Square]:
        return [step.square for step in self.route(goal)]

    def route(self, goal: Square) -> list[Step]:
        if goal in self.routes:
            return self.routes[goal]
        route = []
        while cost := self.steps[goal][0]:
            route.append(Step(goal, cost, goal in self.feats))
            goal = self.steps[goal][1]
        return route[::-1]


ReachFilter = Callable[["Ground", float, Reach], Reach]

GAITS = Query[Scene, Figure, Gait]()
"""Asked before routes are worked out, unless the figure is being led astray. Yield what bears on
its move (6.7)."""


FOOTINGS = Query[Scene, Figure, Footing]()
"""Asked before routes are worked out. Yield the squares that are not plain floor to the figure
(17.3)."""

REACH_FILTERS = Query[Scene, Figure, ReachFilter]()
"""Asked once the routes are worked out, unless the figure is being led astray. Yield a function
that is given its points and its reach, and returns a smaller reach (6.7)."""

SHARED_SQUARES = Query[Scene, Figure, Square]()
"""Yield the squares on which a figure may stop although a friend is there (6.8)."""

IGNORES_COMBAT_AREAS = Query[Scene, Figure, bool]()
"""Yield True if enemies' combat areas do not hold up this figure's move (H6.20)."""

DIAGONAL_STEPS = Slot[Callable[["Ground", Square], Iterator[Square]]]()
"""Allows diagonal steps. Given a square, yield those that are one such step away (P1.2)."""

PATHFINDER = Slot[Callable[["Ground", float], Reach]]()
"""Replaces the search for routes. Return where so many points take the figure (6.4)."""

SECOND_SQUARE = Slot[Callable[[Scene, Figure, Square, Passage], Square | None]]()
"""Asked when a figure is put on a square without walking there. Return its second square, if it
covers two (H6.8)."""
