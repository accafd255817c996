"""What is refused for its size, before any slow work is done. docs/imports.md lists them."""

from typing import Any

from django.utils.translation import gettext as _

from adventures.formats import files
from adventures.formats.errors import BadFile
from tqt.dungeon.checking.check import MAX_PIECES
from tqt.dungeon.checking.texts import MAX_TEXT
from tqt.dungeon.model.adventure import MAX_SIDE

MAX_BYTES = 60_000_000
MAX_VALUES = 300_000


def file_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadFile(_("The file is larger than the limit of %s MB.") % (MAX_BYTES // 1_000_000))


def pieces(count: int) -> None:
    if count > MAX_PIECES:
        raise BadFile(_("The file has more than the limit of %s pieces.") % MAX_PIECES)


def map_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        message = _("The map is %(width)s×%(height)s squares, and the limit is %(most)s a side.")
        raise BadFile(message % {"width": width, "height": height, "most": MAX_SIDE})


def text(what: str, length: int, most: int = MAX_TEXT) -> None:
    if length > most:
        message = _("%(what)s has %(n)s characters, and the limit is %(most)s.")
        raise BadFile(message % {"what": what, "n": length, "most": most})


def document(source: str) -> object:
    """The JSON, unless it is too big or too deep."""
    # Counting commas takes a moment where parsing would take many seconds.
    if source.count(",") > MAX_VALUES:
        raise BadFile(_("The JSON has more than the limit of %s values.") % MAX_VALUES)
    if source.count("[") + source.count("{") > MAX_VALUES:
        raise BadFile(_("The JSON has more than the limit of %s lists and objects.") % MAX_VALUES)
    parsed = files.parse(source)
    level: list[Any] = [parsed]
    for _depth in range(files.MAX_DEPTH):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in inner for value in values if isinstance(value, (dict, list))]
    if level:
        raise files.too_deep()
    return parsed
