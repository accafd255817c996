"""The levels of an adventure, which are regions of its one map, and the links between them."""

from collections.abc import Container
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Square, rectangle
from tqt.dungeon.model.named import Named
from tqt.engine.words import gettext_noop as _

LinkKind = Literal["stairs", "ladder", "trap_door", "portal"]
LINK_NAMES = {
    "stairs": _("Stairs"),
    "ladder": _("Ladder"),
    "trap_door": _("Trap door"),
    "portal": _("Portal"),
}

_Side = Annotated[int, Meta(ge=1, le=100)]


class Level(Named, frozen=True):
    """Players learn its name once they see a square of it."""

    at: Annotated[Square, about(_("Its top-left square"))]
    size: Annotated[tuple[_Side, _Side], about(_("Squares across and down"))]

    def among(self, floor: Container[Square]) -> list[Square]:
        return [square for square in rectangle(self.at, self.size) if square in floor]

    def holds(self, square: Square) -> bool:
        (x, y), (width, height) = self.at, self.size
        return x <= square[0] < x + width and y <= square[1] < y + height


class Link(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Two squares that are one step apart for feet, and for nothing else."""

    at: Annotated[Square, about(_("From"), refers="square")]
    to: Annotated[Square, about(_("It leads to"), refers="square")]
    kind: Annotated[LinkKind, about(_("Kind"), names=LINK_NAMES)] = "stairs"
    one_way: Annotated[bool, about(_("There is no way back"))] = False

    @property
    def ways(self) -> tuple[tuple[Square, Square], ...]:
        there = self.at, self.to
        return (there,) if self.one_way else (there, (self.to, self.at))
