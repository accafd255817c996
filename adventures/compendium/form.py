"""A card's form. What was typed is kept as plain data, mistakes and all, until it is sound."""

import dataclasses
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict

from adventures.content.fields import ELEMENTS, MOST_ENTRIES, CardFields, Field
from adventures.content.store import Values
from adventures.fields import card_words

_NUMBER = re.compile("[-+]?[0-9]{1,9}")


@dataclass
class Row:
    """A field as it is shown."""

    field: Field
    path: str
    value: Any
    error: str = ""
    rows: list["Row"] = dataclasses.field(default_factory=list)

    @property
    def is_used(self) -> bool:
        return bool(self.error or (self.value or None) != (self.field.default or None))

    @property
    def is_tick(self) -> bool:
        return self.field.shape == "tick" or (self.field.low, self.field.high) == (0, 1)


@dataclass
class Reader:
    fields: CardFields
    posted: QueryDict
    added: list[str] = dataclasses.field(default_factory=list)
    """The names of the effects that were chosen in a menu, whose values nobody has seen yet."""

    def values(self, asked: Iterable[Field], prefix: str = "") -> Values:
        return {field.name: self._value(field, prefix + field.name) for field in asked}

    def _value(self, field: Field, path: str) -> Any:
        text = self.posted.get(path, "").replace("\r\n", "\n").strip()
        match field.shape:
            case "tick":
                return bool(text)
            case "number" if not text:
                return (
                    None if field.optional else 0 if field.default == 0 or field.high == 1 else ""
                )
            case "number":
                return int(number) if _NUMBER.fullmatch(number := text.replace("−", "-")) else text
            case "ticks" | "list":
                return [each for each in self.posted.getlist(path) if each]
            case "affinities":
                levels = ((each, self.posted.get(f"{path}.{each}")) for each in ELEMENTS)
                return [[element, level] for element, level in levels if level]
            case "part" if field.optional and not text:
                return None
            case "part":
                return self.values(self.fields.of(field.parts[""]), f"{path}.")
            case "effects":
                return self._effects(field, path)
        return text

    def _effects(self, field: Field, path: str) -> list[Values]:
        found = []
        for n, kind in enumerate(self.posted.getlist(path)[: MOST_ENTRIES + 1]):
            if kind in field.parts and self.posted.get("remove") != f"{path}.{n}":
                values = self.values(self.fields.of(field.parts[kind]), f"{path}.{n}.")
                found.append({"do": kind, **values})
        if (kind := self.posted.get(f"{path}.new", "")) in field.parts:
            self.added.append(field.choices[kind])
            usual = {each.name: each.default for each in self.fields.of(field.parts[kind])}
            found.append({"do": kind, **usual})
        return found


def rows(
    fields: CardFields,
    asked: Iterable[Field],
    values: Values,
    errors: Mapping[str, str],
    prefix: str = "",
) -> list[Row]:
    found = []
    for field in asked:
        path = prefix + field.name
        row = Row(field, path, values.get(field.name, field.default), errors.get(path, ""))
        row.rows = _within(fields, row, errors)
        found.append(row)
    return found


def _within(fields: CardFields, row: Row, errors: Mapping[str, str]) -> list[Row]:
    field, path = row.field, row.path
    match field.shape:
        case "part":
            return rows(fields, fields.of(field.parts[""]), row.value or {}, errors, f"{path}.")
        case "list":
            return [Row(field, path, each) for each in (*(row.value or ()), "", "")]
        case "affinities":
            levels = dict(row.value or ())
            return [
                Row(
                    Field(e, "choice", card_words.value(e), "", "", True),
                    f"{path}.{e}",
                    levels.get(e),
                )
                for e in ELEMENTS
            ]
        case "effects":
            found = []
            for n, effect in enumerate(row.value or ()):
                kind, where = effect["do"], f"{path}.{n}"
                title = Field(kind, "part", field.choices.get(kind, kind), "", None, False)
                asked = fields.of(field.parts[kind]) if kind in field.parts else []
                inner = rows(fields, asked, effect, errors, f"{where}.")
                found.append(Row(title, where, kind, errors.get(where, ""), inner))
            return found
    return []
