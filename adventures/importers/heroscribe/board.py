"""Reading a `board` element: its rooms, its rock and where its objects lie."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from adventures.importers.draft import Misfit
from adventures.importers.heroscribe.pieces import Piece, look_up
from adventures.importers.report import Report, place
from tqt.dungeon.adventure import CORRIDOR, ROCK
from tqt.dungeon.check import excerpt
from tqt.dungeon.grid import Facing, Square, rectangle

WIDTH, HEIGHT = 26, 19

# The file holds no walls. These are the printed board's rooms as x, y, width and height, from 0.
# S comes after O, and takes a corner from it.
_ROOMS = {
    "A": (1, 1, 4, 3), "B": (5, 1, 4, 3), "C": (9, 1, 3, 5),
    "D": (14, 1, 3, 5), "E": (17, 1, 4, 4), "F": (21, 1, 4, 4),
    "G": (1, 4, 4, 5), "H": (5, 4, 4, 5), "I": (17, 5, 4, 4), "J": (21, 5, 4, 4),
    "K": (10, 7, 6, 5),
    "L": (1, 10, 4, 4), "M": (5, 10, 2, 3), "N": (7, 10, 2, 3),
    "O": (17, 10, 4, 4), "P": (21, 10, 4, 4),
    "Q": (5, 13, 4, 5), "R": (9, 13, 3, 5), "S": (14, 13, 4, 5),
    "T": (1, 14, 4, 4), "U": (18, 14, 3, 4), "V": (21, 14, 4, 4),
}  # fmt: skip

_FACINGS: dict[str, Facing] = {"downward": "S", "rightward": "E", "upward": "N", "leftward": "W"}
_LARGEST_NUMBER = 1000


@dataclass(frozen=True)
class Object:
    piece: Piece
    at: Square
    """The top-left square after turning, from 0."""
    facing: Facing

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.piece.size
        return (width, height) if self.facing in "NS" else (height, width)

    @property
    def squares(self) -> list[Square]:
        return rectangle(self.at, self.size)

    @property
    def label(self) -> str:
        return _("%(piece)s at %(place)s") % {"piece": self.piece.name, "place": place(self.at)}


def rows(board: Element, report: Report) -> list[list[str]]:
    """The map, with rock where the quest has dark squares."""
    grid = [[CORRIDOR] * WIDTH for _y in range(HEIGHT)]
    for mark, area in _ROOMS.items():
        _fill(grid, mark, *area)
    for dark in board.findall("dark"):
        try:
            x, y = _corner(dark)
            if not _fill(grid, ROCK, x, y, _number(dark, "width", 1), _number(dark, "height", 1)):
                what = _("Dark area at %s") % place((x, y))
                report.drop("other", what, _("It covers no square of the board."))
        except Misfit as misfit:
            report.drop("other", _("Dark area"), str(misfit))
    return grid


def objects(board: Element, report: Report) -> Iterator[Object]:
    for element in board.findall("object"):
        piece = look_up(element.get("id", "").strip())
        try:
            yield Object(piece, _corner(element), _facing(element))
        except Misfit as misfit:
            report.drop(piece.counted, piece.name, str(misfit))


def _fill(grid: list[list[str]], mark: str, x: int, y: int, width: int, height: int) -> bool:
    """Fill as much of a rectangle as is on the board, and say whether any is."""
    left, right = max(x, 0), min(x + width, WIDTH)
    lines = range(max(y, 0), min(y + height, HEIGHT)) if left < right else range(0)
    for line in lines:
        grid[line][left:right] = mark * (right - left)
    return bool(lines)


def _corner(element: Element) -> Square:
    return _number(element, "left") - 1, _number(element, "top") - 1


def _number(element: Element, name: str, default: int | None = None) -> int:
    """Rounded half up, since authors nudge pieces by a fraction for looks."""
    text = element.get(name)
    if text is None:
        if default is None:
            raise Misfit(_("It has no “%s”.") % name)
        return default
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if math.isnan(value) or abs(value) > _LARGEST_NUMBER:
        message = _("Its “%(name)s” is “%(value)s”, which is not a number of squares.")
        raise Misfit(message % {"name": name, "value": excerpt(text)})
    return math.floor(value + 0.5)


def _facing(element: Element) -> Facing:
    rotation = element.get("rotation", "").strip().lower() or "downward"
    if rotation not in _FACINGS:
        raise Misfit(_("Its rotation, “%s”, is not one that HeroScribe has.") % excerpt(rotation))
    return _FACINGS[rotation]
