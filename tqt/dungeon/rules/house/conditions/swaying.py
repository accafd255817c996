"""Where a drunk can walk: three squares in a line, and any more only along a wall (P4.10)."""

from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from tqt.dungeon.model.grid import Square, around, edge_between, king_steps
from tqt.dungeon.rules.hooks.routes import Reach, Step
from tqt.dungeon.rules.paths import Ground
from tqt.engine.commands import Reason
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

STRAIGHT = 3

SWAYS = phrase(
    "drunk.sways",
    _("No free path leads there for a drunk, who needs a wall for a fourth step in a line."),
)


class Line(NamedTuple):
    """The straight stretch that a walk has ended with."""

    way: Square = (0, 0)
    length: int = 0

    def on_to(self, a: Square, b: Square) -> "Line":
        far = king_steps(a, b) or 1
        way = (b[0] - a[0]) // far, (b[1] - a[1]) // far
        return Line(way, min(STRAIGHT + 1, far + self.length * (way == self.way)))


def _so_far(ground: Ground) -> Line:
    """A waypoint does not break the line."""
    line, move = Line(), ground.scene.open_move(ground.figure)
    path = move.path if move else []
    for a, b in pairwise(path):
        line = Line() if ground.scene.board.is_by_link(a, b) else line.on_to(a, b)
    return line


def _can_lean(ground: Ground, square: Square, way: Square) -> bool:
    # A secret door must hold a drunk up like any wall.
    walls = ground.scene.board.shut_edges(ground.scene.state.doors)
    x, y = square
    in_line = (x + way[0], y + way[1]), (x - way[0], y - way[1])
    return any(edge_between(square, s) in walls for s in around(square) if s not in in_line)


def reach(ground: Ground, points: float, sober: Reach) -> Reach:
    """As `paths.on_one_square`, but a square may be worth entering again from another side."""
    start, gait, order = ground.figure.square, ground.gait, count(1)
    routes: dict[Square, list[Step]] = {}
    last_resorts: dict[Square, list[Step]] = {}
    done: set[tuple[Square, Line, bool]] = set()
    queue: list[tuple[float, int, int, Square, Line, bool, list[Step]]] = [
        (0, 0, 0, start, _so_far(ground), False, [])
    ]
    while queue:
        cost, exposed, _order, square, line, spent, route = heappop(queue)
        if (square, line, spent) in done:
            continue
        done.add((square, line, spent))
        routes.setdefault(square, route)
        if route and square in gait.halts:
            continue
        exposed += square in gait.threats
        for other, price, feat, final in ground.moves(square, may_feat=not spent):
            total, onward = cost + price, line.on_to(square, other)
            onward = Line() if ground.scene.board.is_by_link(square, other) else onward
            reeling = onward.length > STRAIGHT and not _can_lean(ground, other, onward.way)
            if total > points or reeling:
                continue
            longer = [*route, Step(other, total, feat)]
            if not final:
                heappush(queue, (total, exposed, next(order), other, onward, spent or feat, longer))
            elif feat and not route:
                routes[other] = longer
            elif other not in ground.no_stop:
                last_resorts.setdefault(other, longer)
    routes |= {square: route for square, route in last_resorts.items() if square not in routes}
    steps = {
        square: (route[-1].cost if route else 0, route[-2].square if route[1:] else start)
        for square, route in routes.items()
    }
    stops = [square for square in routes if square != start and square not in ground.no_stop]
    if len(stops) < len(sober.stops):
        gait = gait._replace(miss=Reason(SWAYS(), "P4.10"))
    return Reach(steps, stops, gait=gait, routes=routes)
