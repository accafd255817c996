"""Line of sight (10.2, 10.3): centre to centre, and a line that only grazes a corner is cut."""

from collections.abc import Collection, Container, Iterable, Iterator
from typing import Literal

from tqt.dungeon.model.grid import Edge, Square, edge_between

Slopes = tuple[float, float]
"""An open range of slopes."""
WHOLE_OCTANT = (-0.001, 1.001)


def trace(
    origin: Square, target: Square, barriers: Container[Edge], obstacles: Container[Square]
) -> tuple[list[Square], Square | Literal["wall"] | None]:
    """Walk the line in whole numbers: the squares that it crosses, and what stops it, if anything.

    Neither end square is crossed or can block it.
    """
    (x, y), (end_x, end_y) = origin, target
    across, down = abs(end_x - x), abs(end_y - y)
    dx, dy = (1 if end_x > x else -1), (1 if end_y > y else -1)
    crossed: list[Square] = []
    while (x, y) != target:
        # The sign says which grid line comes next; 0 is both at once, a corner.
        lead = (2 * abs(x - origin[0]) + 1) * down - (2 * abs(y - origin[1]) + 1) * across
        ahead = (x + dx if lead <= 0 else x, y + dy if lead >= 0 else y)
        if lead:
            passed, walled = [], edge_between((x, y), ahead) in barriers
        else:
            passed = [(x + dx, y), (x, y + dy)]
            walled = any(edge_between(e, f) in barriers for e in ((x, y), ahead) for f in passed)
        if walled:
            return crossed, "wall"
        if ahead != target:
            crossed.append(ahead)
            passed.append(ahead)
        for square in passed:
            if square in obstacles:
                return crossed, square
        x, y = ahead
    return crossed, None


def line_of_sight(
    origin: Square, target: Square, barriers: Container[Edge], obstacles: Container[Square]
) -> bool:
    return trace(origin, target, barriers, obstacles)[1] is None


def field_of_view(
    origin: Square,
    barriers: Container[Edge],
    obstacles: Container[Square],
    floor: Container[Square],
    through: Collection[Square] | None = None,
) -> set[Square]:
    """Every square of the floor to which `line_of_sight` holds, at the cost of those alone.

    With `through`, only in the directions of those squares.
    """
    seen = {origin}
    for forward in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        for sideways in ((forward[1], forward[0]), (-forward[1], -forward[0])):
            gaps = [WHOLE_OCTANT] if through is None else _beams(origin, forward, sideways, through)
            seen.update(_octant(origin, forward, sideways, gaps, barriers, obstacles, floor))
    return seen


def _beams(
    origin: Square, forward: Square, sideways: Square, squares: Iterable[Square]
) -> list[Slopes]:
    """The slopes of this octant that pass through any of the squares."""
    spans = []
    for x, y in squares:
        depth = (x - origin[0]) * forward[0] + (y - origin[1]) * forward[1]
        side = (x - origin[0]) * sideways[0] + (y - origin[1]) * sideways[1]
        if depth and 0 <= side <= depth:
            # A hair wider than the square, as a line may cross into the dark at its corner.
            low, high = (side - 0.501) / (depth + 0.5), (side + 0.501) / (depth - 0.5)
            spans.append((max(low, WHOLE_OCTANT[0]), min(high, WHOLE_OCTANT[1])))
    beams: list[Slopes] = []
    for low, high in sorted(spans):
        if beams and low <= beams[-1][1]:
            beams[-1] = beams[-1][0], max(high, beams[-1][1])
        else:
            beams.append((low, high))
    return beams


def _octant(
    origin: Square,
    forward: Square,
    sideways: Square,
    gaps: list[Slopes],
    barriers: Container[Edge],
    obstacles: Container[Square],
    floor: Container[Square],
) -> Iterator[Square]:
    """Sweep outward column by column, keeping the open ranges of slopes that nothing has cut.

    Floats are exact enough: equal fractions of small numbers divide to equal floats.
    """
    (x0, y0), (fx, fy), (sx, sy) = origin, forward, sideways
    # Where the edges behind and beside a square lie. This runs for every step of every walk.
    bx, by, behind = edge_between((0, 0), (-fx, -fy))
    ox, oy, outer = edge_between((0, 0), sideways)
    depth = 0
    while gaps:
        depth += 1
        near, far = depth - 0.5, depth + 0.5
        cx, cy = x0 + fx * depth, y0 + fy * depth
        first, last = max(0, int(gaps[0][0] * near - 0.5)), min(depth, int(gaps[-1][1] * far + 0.6))
        column = [(cx + sx * side, cy + sy * side) for side in range(first, last + 1)]
        for side, (x, y) in enumerate(column, first):
            if (x + bx, y + by, behind) in barriers or (x, y) not in floor:
                gaps = _cut(gaps, (side - 0.5) / near, (side + 0.5) / near)
            if side < depth and (x + ox, y + oy, outer) in barriers:
                gaps = _cut(gaps, (side + 0.5) / far, (side + 0.5) / near)
        if last == depth:
            # The corner between this column and the last, which only the diagonal passes.
            x, y = column[-1][0] - fx - sx, column[-1][1] - fy - sy
            flanked = (x + sx, y + sy) in obstacles or (x + fx, y + fy) in obstacles
            if flanked or (x + ox, y + oy, outer) in barriers:
                gaps = _cut(gaps, 1, 2)
        for low, high in gaps:
            yield from [at for side, at in enumerate(column, first) if low < side / depth < high]
        for side, square in enumerate(column if obstacles else (), first):
            if square in obstacles:
                gaps = _cut(gaps, (side - 0.5) / (far if side else near), (side + 0.5) / near)


def _cut(gaps: list[Slopes], low: float, high: float) -> list[Slopes]:
    kept = []
    for start, end in gaps:
        if start < low and low > 0:
            kept.append((start, min(end, low)))
        if high < end and high < 1:
            kept.append((max(start, high), end))
    return kept
