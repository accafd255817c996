"""Where a monster could stand at the end of its move."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from tqt.dungeon.bots.warlock.board_model import BoardModel, Fighter
from tqt.dungeon.model.grid import Square
from tqt.dungeon.rules.hooks.routes import Reach


class Spot(NamedTuple):
    squares: tuple[Square, ...]
    """Two, for a large monster."""
    cost: float


class EndSquares(NamedTuple):
    spots: list[Spot]
    """Without the square on which it stands."""
    path: Callable[[Square], list[Square]]
    """The route to one of them, including its first and last squares."""


def end_squares(board: BoardModel, monster: Fighter, reach: Reach, points: float) -> EndSquares:
    """Taken from the rules' `reach`, or estimated if the plan has since moved other monsters."""
    taken = {square for other in board.others(monster) for square in other.squares}
    if board.has_planned_moves and len(monster.squares) == 1 and board.map.ground.is_plain:
        return _after_planned_moves(board, monster, taken, reach.gait.halts, points)

    def path(goal: Square) -> list[Square]:
        return [monster.square, *reach.path(goal)]

    spots, trapped = [], bool(board.map.traps or board.map.trapped_edges)
    for stop in reach.stops:
        tail = reach.routes[stop][-1].tail if reach.routes.get(stop) else None
        spot = Spot((stop, tail) if tail else (stop,), reach.steps[stop][0])
        free = spot.cost <= points and taken.isdisjoint(spot.squares)
        if free and (not trapped or board.is_safe(monster, path(stop))):
            spots.append(spot)
    return EndSquares(spots, path)


def _after_planned_moves(
    board: BoardModel,
    monster: Fighter,
    taken: set[Square],
    halts: Collection[Square],
    points: float,
) -> EndSquares:
    map_model, start = board.map, monster.square
    foes = {square for foe in board.foes if not foe.helpless for square in foe.squares}
    # A friend lets it through, unless it is large or an enemy stands beside it (6.8).
    blocked = foes | {
        square
        for other in board.others(monster)
        for square in other.squares
        if len(other.squares) > 1
        or not (other.foe or other.token.in_turn)
        or (not other.foe and not foes.isdisjoint(map_model.beside(square)))
    }
    ways = map_model.ways(traps="traps" in monster.immune)
    routes, queue = {start: [start]}, [start]
    for square in queue:
        route = routes[square]
        if len(route) <= points and (square == start or square not in halts):
            for other in ways.get(square, ()):
                if other not in routes and other not in blocked:
                    routes[other] = [*route, other]
                    queue.append(other)
    stops = (square for square in queue[1:] if square not in taken)
    return EndSquares([Spot((s,), len(routes[s]) - 1) for s in stops], routes.__getitem__)
