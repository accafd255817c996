"""A quest's boards, laid edge to edge: their rooms, their rock and the bridges between them."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from adventures.formats import classic
from adventures.formats.errors import BadFile
from adventures.importers import limits
from adventures.importers.draft import ROOM_MARKS, Unplaceable
from adventures.importers.heroscribe.pieces import Piece, look_up, remapped
from adventures.importers.report import Report, place
from adventures.importers.swaps import Swaps
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.model.adventure import CORRIDOR, ROCK
from tqt.dungeon.model.grid import Edge, Facing, Square, rectangle, sides

_SMALLEST = 20, 13

_FACINGS: dict[str, Facing] = {"downward": "S", "rightward": "E", "upward": "N", "leftward": "W"}
_LARGEST_NUMBER = 1000


@dataclass(frozen=True)
class Object:
    piece: Piece
    at: Square
    """The top-left square after turning, from 0, on the whole map."""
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


class Boards:
    def __init__(self, quest: Element, report: Report) -> None:
        self._report, self.elements = report, quest.findall("board")
        if not self.elements:
            raise BadFile(_("The quest has no board."))
        limits.pieces(sum(map(len, self.elements)) + len(quest.findall("bridge")))
        name = quest.get("boardName", "").strip()
        self.classic = name.lower() in ("", "heroquest")
        self._width, self._height = classic.SIZE if self.classic else self._extent()
        across, down = _claimed(quest, "width"), _claimed(quest, "height")
        self._across = min(across, len(self.elements))
        width = self._across * self._width
        height = math.ceil(len(self.elements) / self._across) * self._height
        limits.map_size(width, height)
        if across * down != len(self.elements):
            sentence = _("Boards that the quest claims: %(claimed)s. Boards that it holds: %(n)s.")
            report.change(sentence % {"claimed": across * down, "n": len(self.elements)})
        if not self.classic:
            sentence = _(
                "The file does not hold the walls or the size of the board “%s”. It becomes open "
                "floor as far as its pieces reach: draw its rooms in the editor."
            )
            report.change(sentence % excerpt(name))
        self.size = self._width, self._height
        self.origins = [origin for _board, origin in self._placed()]
        self.rows = [[ROCK] * width for _y in range(height)]
        self._lay()
        self.seams = set(self._seams())
        """The walls between boards."""
        self.bridges = set(self._bridges(quest))
        self.seams -= self.bridges

    def objects(self, swaps: Swaps) -> Iterator[Object]:
        for board, (left, top) in self._placed():
            squares = set(rectangle((left, top), (self._width, self._height)))
            for element in board.findall("object"):
                piece = remapped(look_up(element.get("id", "")), swaps)
                try:
                    x, y = _corner(element)
                    each = Object(piece, (left + x, top + y), _facing(element))
                except Unplaceable as fault:
                    self._report.drop(piece.counted, piece.name, str(fault))
                    continue
                # What has slid off one board must not land on the next.
                own = [square in squares for square in each.squares]
                if all(own) or (any(own) and piece.role not in ("prop", "trap", "link")):
                    yield each
                else:
                    self._report.drop(piece.counted, each.label, _("It lies off the board."))

    def _placed(self) -> Iterator[tuple[Element, Square]]:
        for number, board in enumerate(self.elements):
            row, column = divmod(number, self._across)
            yield board, (column * self._width, row * self._height)

    def _extent(self) -> tuple[int, int]:
        width, height = _SMALLEST
        for element in (child for board in self.elements for child in board):
            with suppress(Unplaceable):
                x, y = _corner(element)
                size = _number(element, "width", 1), _number(element, "height", 1)
                piece = look_up(element.get("id", ""))
                if element.tag == "object" and piece.role != "door":
                    size = Object(piece, (x, y), _facing(element)).size
                width, height = max(width, x + size[0]), max(height, y + size[1])
        return width, height

    def _lay(self) -> None:
        marks = iter(ROOM_MARKS)
        for board, origin in self._placed():
            self._fill(origin, CORRIDOR, 0, 0, self._width, self._height)
            for area in classic.ROOMS if self.classic else ():
                self._fill(origin, next(marks), *area)
            for dark in board.findall("dark"):
                try:
                    x, y = _corner(dark)
                    size = _number(dark, "width", 1), _number(dark, "height", 1)
                    if not self._fill(origin, ROCK, x, y, *size):
                        what = _("Dark area at %s") % place((origin[0] + x, origin[1] + y))
                        self._report.drop("other", what, _("It covers no square of the board."))
                except Unplaceable as fault:
                    self._report.drop("other", _("Dark area"), str(fault))

    def _fill(self, origin: Square, mark: str, x: int, y: int, width: int, height: int) -> bool:
        """Fill as much of a rectangle as is on its board, and say whether any is."""
        left, right = origin[0] + max(x, 0), origin[0] + min(x + width, self._width)
        lines = range(max(y, 0), min(y + height, self._height)) if left < right else range(0)
        for line in lines:
            self.rows[origin[1] + line][left:right] = mark * (right - left)
        return bool(lines)

    def _seams(self) -> Iterator[Edge]:
        for _board, (left, top) in self._placed():
            if left:
                yield from ((left - 1, top + y, "E") for y in range(self._height))
            if top:
                yield from ((left + x, top - 1, "S") for x in range(self._width))

    def _bridges(self, quest: Element) -> Iterator[Edge]:
        for number, bridge in enumerate(quest.findall("bridge"), 1):
            try:
                yield self._bridge(bridge)
            except Unplaceable as fault:
                self._report.drop("other", _("Bridge %s") % number, str(fault))

    def _bridge(self, bridge: Element) -> Edge:
        left = (_number(bridge, "column") - 1) * self._width
        top = (_number(bridge, "row") - 1) * self._height
        along = _number(bridge, "position") - 1
        edge: Edge | None = None
        match bridge.get("orientation", "").strip().lower():
            case "horizontal" if 0 <= along < self._height:
                edge = left + self._width - 1, top + along, "E"
            case "vertical" if 0 <= along < self._width:
                edge = left + along, top + self._height - 1, "S"
        if edge is None or edge not in self.seams:
            raise Unplaceable(_("It does not lie between two boards."))
        if all(self.rows[y][x] == ROCK for x, y in sides(edge)):
            raise Unplaceable(_("It lies in solid rock."))
        return edge


def _claimed(quest: Element, name: str) -> int:
    try:
        return max(_number(quest, name, 1), 1)
    except Unplaceable as fault:
        raise BadFile(_("The quest's header is wrong. %s") % fault) from fault


def _corner(element: Element) -> Square:
    return _number(element, "left") - 1, _number(element, "top") - 1


def _number(element: Element, name: str, default: int | None = None) -> int:
    """Rounded half up, since authors nudge pieces by a fraction for looks."""
    text = element.get(name)
    if text is None:
        if default is None:
            raise Unplaceable(_("It has no “%s”.") % name)
        return default
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if math.isnan(value) or abs(value) > _LARGEST_NUMBER:
        message = _("Its “%(name)s” is “%(value)s”, which is not a number of squares.")
        raise Unplaceable(message % {"name": name, "value": excerpt(text)})
    return math.floor(value + 0.5)


def _facing(element: Element) -> Facing:
    rotation = element.get("rotation", "").strip().lower() or "downward"
    if rotation not in _FACINGS:
        raise Unplaceable(
            _("Its rotation, “%s”, is not one that HeroScribe has.") % excerpt(rotation)
        )
    return _FACINGS[rotation]
