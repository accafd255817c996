"""Where a map lies in a picture, and how many squares it has."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from tqt.dungeon.model.adventure import MAX_SIDE, Side

_Fraction = Annotated[float, Meta(ge=-1, le=2)]
"""A corner of the map may lie a little outside the picture."""
Point = tuple[_Fraction, _Fraction]

WHOLE = (0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)

# Two whole numbers: not part of a longer one, of a decimal, of "2x3x4" or of a paper's size.
_SIZE = re.compile(
    r"(?<!\d)(?<!\d[x×])(\d{1,3})([ _]?)[x×]\2(\d{1,3})"
    r"(?!\d|[x×]\d|[.,]\d(?!\d)|[ _]?(?:px|cm|mm)(?![a-z]))",
    re.IGNORECASE | re.ASCII,
)
_DECIMAL = re.compile(r"(?<![\d.,])\d{1,2}[.,]$")


class Grid(Struct, frozen=True):
    corners: tuple[Point, Point, Point, Point]
    """The map's top left, top right, bottom right and bottom left, as fractions of the picture."""
    size: tuple[Side, Side]
    """Squares across and down."""


def size_in(name: str) -> tuple[int, int] | None:
    """The size in squares that a file's name gives, as "cellar-12x8.jpg" does."""
    for match in _SIZE.finditer(name):
        across, down = int(match[1]), int(match[3])
        is_decimal = len(match[1]) == 1 and _DECIMAL.search(name[: match.start()])
        if 1 <= across <= MAX_SIDE and 1 <= down <= MAX_SIDE and not is_decimal:
            return across, down
    return None
