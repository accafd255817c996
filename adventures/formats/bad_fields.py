"""Why a file does not fit its type, in words that say what would."""

import re
from collections.abc import Iterator

from django.utils import translation
from msgspec import inspect

from tqt.dungeon.checking.texts import excerpt, unknown
from tqt.engine.words import speak

_NO_CHOICE = re.compile(r"Invalid (?:enum )?value '?(.*?)'? - at `\$\.?([^`]*)`", re.DOTALL)
_STEP = re.compile(r"\[(\d+|\.\.\.)\]|(\w+)")


def explain(error: Exception, kind: type, document: object = None) -> str:
    """The error of decoding a `kind`, with no full stop. msgspec names no valid choices itself.

    `document` tells which member of a tagged union was meant.
    """
    if wrong := _NO_CHOICE.fullmatch(str(error)):
        value, where = wrong.groups()
        steps = [index or name for index, name in _STEP.findall(where)]
        found = _choices(inspect.type_info(kind), steps, document)
        if choices := dict.fromkeys(str(each) for each in found if each != ""):
            return speak(unknown(excerpt(where, 100), value, choices), translation).rstrip(".")
    return excerpt(str(error), 200)


def _choices(kind: inspect.Type, steps: list[str], given: object) -> Iterator[object]:
    """Of the field that those steps lead to."""
    step, rest = (steps[0], steps[1:]) if steps else ("", [])
    match kind:
        case inspect.Metadata():
            yield from _choices(kind.type, steps, given)
        case inspect.UnionType():
            for member in kind.types:
                yield from _choices(member, steps, given)
        case inspect.LiteralType():
            yield from kind.values
        case inspect.StructType() if step == kind.tag_field:
            yield kind.tag
        case inspect.StructType() if _part(given, kind.tag_field or "") in (None, kind.tag):
            for field in kind.fields:
                if field.encode_name == step:
                    yield from _choices(field.type, rest, _part(given, step))
        case inspect.TupleType() if step.isdigit():
            yield from _choices(kind.item_types[int(step)], rest, _part(given, step))
        case inspect.CollectionType():
            yield from _choices(kind.item_type, rest, _part(given, step))
        case inspect.DictType():
            yield from _choices(kind.value_type, rest, None)


def _part(given: object, step: str) -> object:
    if isinstance(given, list):
        given = {str(index): each for index, each in enumerate(given)}
    return given.get(step) if isinstance(given, dict) else None
