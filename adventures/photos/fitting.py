"""Where the map lies on a page, given what the adventure has drawn already."""

from typing import TYPE_CHECKING

from adventures.tracing.grid import Grid, size_in
from tqt.dungeon.model.adventure import MAX_SIDE, ROCK
from tqt.dungeon.model.grid import Edge, around, edge_between

if TYPE_CHECKING:
    from PIL import Image

Rows = tuple[str, ...]

# Of the picture's side.
_OVERHANG = 0.03
# A page is turned only if its walls then match the board by this much more.
_NOISE = 0.04


def size_of(drawn: Rows) -> tuple[int, int] | None:
    """A map that is all rock tells nothing about the page."""
    if not any(row.strip(f"{ROCK} ") for row in drawn):
        return None
    return min(max(map(len, drawn)), MAX_SIDE), min(len(drawn), MAX_SIDE)


def grid_on(image: "Image.Image", name: str, drawn: Rows) -> Grid | None:
    """The drawn map's size counts only if the name gives none, and the picture has room for it."""
    from adventures.tracing.finding_grid import propose

    size = size_of(drawn)
    sized = propose(image, size=size) if size and not size_in(name) else None
    grid = sized if sized and _is_inside(sized) else propose(image, name) or sized
    if grid is None:
        return None
    turns = [each for each in _turns(grid) if each.size == size]
    likeness = {each: _likeness(image, each, drawn) for each in turns}
    best = max(likeness.values(), default=0)
    return next((each for each in turns if likeness[each] >= best - _NOISE), grid)


def _is_inside(grid: Grid) -> bool:
    return all(-_OVERHANG <= part <= 1 + _OVERHANG for corner in grid.corners for part in corner)


def _turns(grid: Grid) -> list[Grid]:
    """As it was found first, so that it wins on a board that looks the same both ways up."""
    a, b, c, d = grid.corners
    on_its_side = grid.size[1], grid.size[0]
    turned = Grid((b, c, d, a), on_its_side), Grid((d, a, b, c), on_its_side)
    return [grid, Grid((c, d, a, b), grid.size), *turned]


def _likeness(image: "Image.Image", grid: Grid, drawn: Rows) -> float:
    """The share of the page's walls that the drawn map has."""
    from adventures.tracing import straightening, walls

    seen = _walls(walls.propose(straightening.straighten(image, grid, 32), grid.size).map)
    return len(seen & _walls(drawn)) / max(len(seen), 1)


def _walls(rows: Rows) -> set[Edge]:
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    return {
        edge_between(square, other)
        for square, mark in marks.items()
        for other in around(square)
        if marks.get(other, mark) != mark
    }
