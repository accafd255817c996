"""The JSON that Watabou's One Page Dungeon exports."""

import math
from typing import Annotated, Any

import msgspec
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from adventures.formats.bad_fields import explain
from adventures.formats.errors import BadFile
from adventures.importers import limits
from tqt.dungeon.checking.texts import MAX_TITLE
from tqt.dungeon.model.grid import Square

Length = Annotated[int, Meta(ge=1)]
Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]


class Point(Struct, frozen=True):
    x: Coordinate
    y: Coordinate

    @property
    def square(self) -> Square:
        return math.floor(self.x), math.floor(self.y)


class Rect(Struct, frozen=True):
    x: int
    y: int
    w: Length
    h: Length
    rotunda: bool = False
    ending: bool = False


class Doorway(Point, frozen=True):
    """A whole square, which joins the squares at minus and plus `dir`."""

    dir: Point
    type: int = 1


class Label(Struct, frozen=True):
    text: str
    pos: Point
    ref: str | int = ""


class Export(Struct, frozen=True):
    rects: Annotated[list[Rect], Meta(min_length=1)]
    title: str = ""
    story: str = ""
    doors: list[Doorway] = []
    notes: list[Label] = []
    columns: list[Point] = []
    water: list[Point] = []


def convert(document: dict[str, Any]) -> Export:
    limits.pieces(sum(len(value) for value in document.values() if isinstance(value, list)))
    try:
        given = {name: value for name, value in document.items() if value is not None}
        export = msgspec.convert(given, Export)
    except (msgspec.ValidationError, UnicodeError) as error:
        message = _("A field of this One Page Dungeon is wrong: %s.")
        raise BadFile(message % explain(error, Export)) from error
    limits.text(_("The title"), len(export.title), MAX_TITLE)
    limits.text(_("The story"), len(export.story))
    for note in export.notes:
        limits.text(_("A note"), len(note.text))
    return export


def strange_fields(document: dict[str, Any]) -> list[str]:
    return sorted(document.keys() - {"version", *Export.__struct_fields__})
