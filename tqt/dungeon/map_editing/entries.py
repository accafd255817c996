"""Reading the places and values of a command that changes the map."""

import re
from collections.abc import Collection
from typing import NamedTuple, TypeVar

from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.model.grid import STEPS, Edge, Facing, Square, edge_between
from tqt.engine.commands import Command, Refusal
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

T = TypeVar("T", bound=str)

NOT_A_NUMBER = phrase(
    "map.not-a-number", _("%(field)s: give a whole number from %(least)s to %(most)s.")
)
NOT_LISTED = phrase("map.not-listed", _("%(field)s: “%(value)s” is not one of the choices."))
NO_PLACE = phrase("map.no-place", _("Pick its place on the map."))
NO_EDGE = phrase("map.no-edge", _("Pick an edge between two squares."))

_PLACE = re.compile(r"(-?[0-9]{1,3}) (-?[0-9]{1,3})(?: ([NESW]))?")
_SIDES = {str(side): side for side in STEPS}


class Place(NamedTuple):
    square: Square
    side: Facing | None = None

    @property
    def edge(self) -> Edge:
        if self.side is None:
            raise Refusal(NO_EDGE())
        (x, y), (dx, dy) = self.square, STEPS[self.side]
        return edge_between((x, y), (x + dx, y + dy))


def target(command: Command) -> Place:
    """Where a piece is to go."""
    assert command.square
    side = command.field("side")
    if side and side not in _SIDES:
        raise Refusal(NO_EDGE())
    return Place(command.square, _SIDES.get(side))


def origin(command: Command) -> Place:
    """Where the piece is now, written as "3 4", or "3 4 E" for a side of that square."""
    found = _PLACE.fullmatch(command.field("origin"))
    if not found:
        raise Refusal(NO_PLACE())
    return Place((int(found[1]), int(found[2])), _SIDES.get(found[3]))


def number(command: Command, name: str, label: str, most: int) -> int | None:
    """From 1 up, or None if the field is empty."""
    text = command.field(name)
    if text and not (re.fullmatch(r"[0-9]{1,6}", text) and 1 <= int(text) <= most):
        raise Refusal(NOT_A_NUMBER(field=term(label), least=1, most=most))
    return int(text) if text else None


def choice(command: Command, name: str, label: str, among: Collection[T], usual: str = "") -> T:
    text = command.field(name) or usual
    for each in among:
        if each == text:
            return each
    raise Refusal(NOT_LISTED(field=term(label), value=excerpt(text)))
