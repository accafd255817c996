"""Where a figure on two squares can go (H6.8·A)."""

from collections.abc import Iterator
from itertools import product

from tqt.dungeon.model.grid import DIAGONALS, STEPS, Square, distance
from tqt.dungeon.rules.hooks.routes import Reach, Step
from tqt.dungeon.rules.paths import SLANT, Ground

Pose = frozenset[Square]


def reach(ground: Ground, body: Pose, points: float, *, diagonal: bool) -> Reach:
    """The way to a square is the shortest that leaves either end on it.

    It has one `diagonal` step at most, unless everyone may take them at their own price.
    """
    steps: dict[Square, tuple[float, Square]] = {square: (0, square) for square in body}
    free = ground.slants is not None
    diagonal, slant, grain = (True, SLANT, 2) if free else (diagonal, 1, 1)
    routes: dict[Square, list[Step]] = {}
    by_cost: dict[float, list[tuple[Pose, bool, list[Step]]]] = {0: [(body, diagonal, [])]}
    seen = {(body, diagonal), (body, False)}
    kinds = (_slides, 1), (pivots, 1), (_diagonals, slant), (_links, 1)
    tolls = sorted({0, *ground.tolls.values()})
    for tick in range(grain, int(points * grain) + 1):
        cost = tick / grain
        found = by_cost[cost] = []
        # In this order, so that it turns only when that saves a point, and its diagonal likewise.
        for (moves, price), toll in product(kinds, tolls):
            for old, spare, route in by_cost.get(cost - price - toll, ()):
                left = free or (spare and moves is not _diagonals)
                for new in moves(ground, old) if spare or moves is not _diagonals else ():
                    if (new, left) in seen or ground.toll(*new - old) != toll:
                        continue
                    if not (step := step_to(ground, old, new, cost)):
                        continue
                    seen |= {(new, left), (new, False)}
                    for square in sorted(new - steps.keys()):
                        steps[square] = cost, min(old, key=lambda s: (distance(s, square), s))
                    if new.isdisjoint(ground.no_stop):
                        for square in sorted(new - body):
                            routes.setdefault(square, [*route, step])
                    if not _is_final(ground, old, new):
                        found.append((new, left, [*route, step]))
    return Reach(steps, list(routes), gait=ground.gait, routes=routes)


def step_to(ground: Ground, old: Pose, new: Pose, cost: float) -> Step | None:
    """Its leading square is the one that springs a trap, so it cannot tread on two at once."""
    if new & ground.blocked or new & ground.occupied or len((new - old) & ground.risky) > 1:
        return None
    head, tail = sorted(new, key=lambda square: (square in old, square not in ground.risky, square))
    return Step(head, cost, tail=tail)


def _is_final(ground: Ground, old: Pose, new: Pose) -> bool:
    entered = new - old
    crossed = (ground.is_risky(a, b) for a in old for b in entered if distance(a, b) == 1)
    return any(map(ground.ends_on, entered)) or bool(entered & ground.risky) or any(crossed)


def _slides(ground: Ground, pose: Pose) -> Iterator[Pose]:
    return filter(None, (_slide(ground, pose, *way) for way in STEPS.values()))


def _slide(ground: Ground, pose: Pose | None, dx: int, dy: int) -> Pose | None:
    if pose is None:
        return None
    (a, to_a), (b, to_b) = (((x, y), (x + dx, y + dy)) for x, y in pose)
    clear = all(to in ground.beside(at) for at, to in ((a, to_a), (b, to_b), (to_a, to_b)))
    return frozenset((to_a, to_b)) if clear else None


def pivots(ground: Ground, pose: Pose) -> Iterator[Pose]:
    """A quarter turn on either square."""
    a, b = sorted(pose)
    for kept, swung in ((a, b), (b, a)):
        for square in ground.beside(kept):
            if square[0] != swung[0] and square[1] != swung[1]:
                yield frozenset((kept, square))


def _links(ground: Ground, pose: Pose) -> Iterator[Pose]:
    for landing in filter(None, map(ground.landing, sorted(pose))):
        yield from (frozenset((landing, other)) for other in ground.beside(landing))


def _diagonals(ground: Ground, pose: Pose) -> Iterator[Pose]:
    """It cuts no corner of a wall or a prop, and does not slip between two figures."""
    for dx, dy in DIAGONALS:
        across, along = _slide(ground, pose, dx, 0), _slide(ground, pose, 0, dy)
        new = _slide(ground, across, 0, dy)
        if across and along and new and _slide(ground, along, dx, 0):
            props = (across | along) & (ground.blocked - ground.occupied)
            if not props and not (across & ground.occupied and along & ground.occupied):
                yield new
