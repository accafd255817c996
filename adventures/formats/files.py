"""The adventure file: JSON that a person can read and edit. docs/adventures.md describes it."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec
from django.utils import translation
from django.utils.translation import gettext as _

from adventures.formats.bad_fields import explain
from adventures.formats.errors import BadFile
from tqt.dungeon import content
from tqt.dungeon.checking import check
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.model.adventure import VERSION_WITH_CARDS, Adventure
from tqt.engine.words import Message, speak

T = TypeVar("T")

FORMAT = "tqt-adventure"
MAX_DEPTH = 50

_LONGEST_NUMBER = 18
_ON_ONE_LINE = ("starts", "exits", "walls", "gaps", "rubble", "hoards")
# With the long fields last, the short ones line up down the page.
_LAST = ("text", "then", "picture", "tracing", "cards")


def write(adventure: Adventure) -> str:
    """A line for each row of the map and each piece. Fields at their default are left out."""
    fields = []
    for name, value in _fields(adventure).items():
        if isinstance(value, tuple) and value and name not in _ON_ONE_LINE:
            lines = ",\n".join(f"    {_json(each)}" for each in value)
            fields.append(f'  "{name}": [\n{lines}\n  ]')
        else:
            fields.append(f'  "{name}": {_json(value)}')
    return "{\n" + ",\n".join(fields) + "\n}\n"


def read(text: str) -> Adventure:
    """The adventure in a file, or `BadFile`. Only `checked` says that it can be played."""
    return convert(parse(text), FORMAT, VERSION_WITH_CARDS, Adventure)


def convert(document: object, format: str, newest: int, kind: type[T]) -> T:
    if not isinstance(document, dict) or document.get("format") != format:
        message = _('This JSON file is not a tqt adventure: it lacks "format": "%(format)s".')
        raise BadFile(message % {"format": format})
    version = document.get("version")
    if isinstance(version, int) and version > newest:
        message = _(
            "This adventure is in version %(theirs)s of the format and this tqt reads up to "
            "version %(ours)s, so upgrade tqt to open it."
        )
        raise BadFile(message % {"theirs": version, "ours": newest})
    if isinstance(version, int) and version < 1:
        raise BadFile(_("There is no version %(n)s of the adventure format.") % {"n": version})
    try:
        return msgspec.convert(document, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause = explain(error, kind, document)
        raise BadFile(_("A field of the adventure is wrong: %s.") % cause) from error


def checked(adventure: Adventure) -> Adventure:
    """The same adventure, or `BadFile` with the first thing that stops it from being played."""
    refuse_any(check.faults(adventure, content.bundled()))
    return adventure


def refuse_any(faults: Iterator[Message]) -> None:
    if fault := next(faults, None):
        raise BadFile(_("The adventure cannot be played: %s") % speak(fault, translation))


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=_plain)
    # A draft may hold half a character, which UTF-8 cannot.
    return re.sub(r"[\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text)


def _plain(value: bytes | msgspec.Struct) -> object:
    return b64encode(value).decode() if isinstance(value, bytes) else _fields(value)


def _fields(struct: msgspec.Struct) -> dict[str, object]:
    config = struct.__struct_config__
    found: dict[str, object] = {config.tag_field: config.tag} if config.tag_field else {}
    for field in sorted(msgspec.structs.fields(struct), key=lambda field: field.name in _LAST):
        value = getattr(struct, field.name)
        if value != field.default and value != {}:
            found[field.name] = dict(sorted(value.items())) if isinstance(value, dict) else value
    return found


def parse(text: str) -> object:
    # The standard parser, because it gives the line of a mistake and shows repeated keys.
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer, parse_float=_decimal)
    except json.JSONDecodeError as error:
        message = _("The JSON is broken or cut short at line %(line)s, column %(column)s.")
        raise BadFile(message % {"line": error.lineno, "column": error.colno}) from error
    except RecursionError as error:
        raise too_deep() from error


def too_deep() -> BadFile:
    return BadFile(_("The JSON is nested far too deeply: the limit is %s levels.") % MAX_DEPTH)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for key, value in pairs:
        if key in found:
            raise BadFile(_("The field “%s” is given twice in one place.") % excerpt(key))
        found[key] = value
    return found


def _integer(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise BadFile(_("The number %s is far too large.") % excerpt(digits))
    return int(digits)


def _decimal(digits: str) -> int | float:
    """Some programs write 3 as 3.0."""
    whole, _point, fraction = digits.partition(".")
    return _integer(whole) if set(fraction) == {"0"} else float(digits)
