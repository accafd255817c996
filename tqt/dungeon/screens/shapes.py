"""Paths and transforms for an SVG map, where one unit is one square."""

from collections.abc import Collection, Iterable
from operator import itemgetter

from tqt.dungeon.model.adventure import Prop
from tqt.dungeon.model.grid import Edge, Square, around, edge_between
from tqt.dungeon.views.terrain import Run, runs

TURNS = {"S": 0, "W": 90, "N": 180, "E": 270}


def across(edge: Edge) -> str:
    x, y, side = edge
    return f"translate({x + 1} {y})rotate(90)" if side == "E" else f"translate({x} {y + 1})"


def outline(squares: Iterable[Square]) -> str:
    return path(runs(sorted(squares, key=itemgetter(1, 0))))


def path(rows: Iterable[Run]) -> str:
    return "".join([f"M{x} {y}h{length}v1h-{length}z" for x, y, length in rows])


def along(edges: Iterable[Edge]) -> str:
    return "".join(f"M{x + 1} {y}v1" if side == "E" else f"M{x} {y + 1}h1" for x, y, side in edges)


def rim(squares: Collection[Square]) -> str:
    pairs = ((square, other) for square in squares for other in around(square))
    return along(sorted(edge_between(a, b) for a, b in pairs if b not in squares))


def frame(prop: Prop) -> tuple[str, int, int]:
    """A prop's transform, and its width and height before it is turned."""
    (x, y), (width, height) = prop.at, prop.size
    centre = f"translate({x + width / 2:g} {y + height / 2:g})rotate({TURNS[prop.facing]})"
    if prop.facing in "WE":
        width, height = height, width
    return f"{centre}translate({-width / 2:g} {-height / 2:g})", width, height


# North, south, west and east: for a step, then for jumps over one square and over two.
CAME_FROM = {(0, 0): "o"} | {
    (dx * far, dy * far): letter
    for far, letters in enumerate(("nswe", "udlr", "pqxy"), 1)
    for (dx, dy), letter in zip(((0, -1), (0, 1), (-1, 0), (1, 0)), letters, strict=True)
}
CAME_FROM |= {(-1, -1): "a", (1, -1): "b", (-1, 1): "c", (1, 1): "f"}
