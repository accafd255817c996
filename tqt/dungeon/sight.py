"""Line of sight (10.2, 10.3): centre to centre, and a line that only grazes a corner is cut."""

from collections.abc import Container, Iterator

from tqt.dungeon.grid import Edge, Square, edge_between


def line_of_sight(
    origin: Square, target: Square, barriers: Container[Edge], obstacles: Container[Square]
) -> bool:
    """Walk the line in whole numbers. Neither end square can block it."""
    (x, y), (end_x, end_y) = origin, target
    across, down = abs(end_x - x), abs(end_y - y)
    dx, dy = (1 if end_x > x else -1), (1 if end_y > y else -1)
    while (x, y) != target:
        # The sign says which grid line comes next; 0 is both at once, a corner.
        lead = (2 * abs(x - origin[0]) + 1) * down - (2 * abs(y - origin[1]) + 1) * across
        ahead = (x + dx if lead <= 0 else x, y + dy if lead >= 0 else y)
        if lead == 0:
            flanks = ((x + dx, y), (x, y + dy))
            edges = [edge_between(end, flank) for end in ((x, y), ahead) for flank in flanks]
            if any(flank in obstacles for flank in flanks):
                return False
        else:
            edges = [edge_between((x, y), ahead)]
        if any(edge in barriers for edge in edges) or (ahead != target and ahead in obstacles):
            return False
        x, y = ahead
    return True


def field_of_view(
    origin: Square,
    barriers: Container[Edge],
    obstacles: Container[Square],
    floor: Container[Square],
) -> set[Square]:
    """Every square of the floor to which `line_of_sight` holds, at the cost of those alone."""
    seen = {origin}
    for forward in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        for sideways in ((forward[1], forward[0]), (-forward[1], -forward[0])):
            seen.update(_octant(origin, forward, sideways, barriers, obstacles, floor))
    return seen


def _octant(
    origin: Square,
    forward: Square,
    sideways: Square,
    barriers: Container[Edge],
    obstacles: Container[Square],
    floor: Container[Square],
) -> Iterator[Square]:
    """Sweep outward column by column, keeping the open ranges of slopes that nothing has cut.

    Floats are exact enough: equal fractions of small numbers divide to equal floats.
    """

    def at(depth: int, side: int) -> Square:
        return (
            origin[0] + forward[0] * depth + sideways[0] * side,
            origin[1] + forward[1] * depth + sideways[1] * side,
        )

    gaps = [(-0.001, 1.001)]
    depth = 0
    while gaps:
        depth += 1
        first, last = max(0, int(gaps[0][0] * depth) - 1), min(depth, int(gaps[-1][1] * depth) + 2)
        sides = range(first, last + 1)
        near, far = depth - 0.5, depth + 0.5
        for side in sides:
            here, behind = at(depth, side), at(depth - 1, side)
            if here not in floor or edge_between(behind, here) in barriers:
                gaps = _cut(gaps, (side - 0.5) / near, (side + 0.5) / near)
            if side < depth and edge_between(here, at(depth, side + 1)) in barriers:
                gaps = _cut(gaps, (side + 0.5) / far, (side + 0.5) / near)
        # The corner between this column and the last that only the diagonal passes.
        corner, flank = at(depth - 1, depth - 1), at(depth - 1, depth)
        if edge_between(corner, flank) in barriers or flank in obstacles:
            gaps = _cut(gaps, 1, 2)
        if at(depth, depth - 1) in obstacles:
            gaps = _cut(gaps, 1, 2)
        for side in sides:
            if any(low < side / depth < high for low, high in gaps):
                yield at(depth, side)
        for side in sides:
            if at(depth, side) in obstacles:
                gaps = _cut(gaps, (side - 0.5) / (far if side else near), (side + 0.5) / near)


def _cut(gaps: list[tuple[float, float]], low: float, high: float) -> list[tuple[float, float]]:
    pieces = ((a, min(b, low)) for a, b in gaps), ((max(a, high), b) for a, b in gaps)
    return sorted((a, b) for piece in pieces for a, b in piece if a < b and b > 0 and a < 1)
