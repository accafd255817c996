"""A card's form. What was typed is kept as plain data, mistakes and all, until it is sound."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.http import QueryDict

from adventures.compendium import words
from adventures.compendium.fields import ELEMENTS, MOST_ENTRIES, Blank, Blanks
from adventures.compendium.store import Fields

_NUMBER = re.compile("[-+]?[0-9]{1,9}")


@dataclass
class Row:
    """A blank as it is shown."""

    blank: Blank
    path: str
    value: Any
    error: str = ""
    rows: list["Row"] = field(default_factory=list)

    @property
    def is_used(self) -> bool:
        return bool(self.error or (self.value or None) != (self.blank.default or None))

    @property
    def is_tick(self) -> bool:
        return self.blank.shape == "tick" or (self.blank.low, self.blank.high) == (0, 1)


@dataclass
class Reader:
    blanks: Blanks
    posted: QueryDict
    added: list[str] = field(default_factory=list)
    """The names of the effects that were chosen in a menu, whose values nobody has seen yet."""

    def fields(self, asked: Iterable[Blank], prefix: str = "") -> Fields:
        return {blank.name: self._value(blank, prefix + blank.name) for blank in asked}

    def _value(self, blank: Blank, path: str) -> Any:
        text = self.posted.get(path, "").replace("\r\n", "\n").strip()
        match blank.shape:
            case "tick":
                return bool(text)
            case "number" if not text:
                return (
                    None if blank.optional else 0 if blank.default == 0 or blank.high == 1 else ""
                )
            case "number":
                return int(number) if _NUMBER.fullmatch(number := text.replace("−", "-")) else text
            case "ticks" | "list":
                return [each for each in self.posted.getlist(path) if each]
            case "affinities":
                levels = ((each, self.posted.get(f"{path}.{each}")) for each in ELEMENTS)
                return [[element, level] for element, level in levels if level]
            case "part" if blank.optional and not text:
                return None
            case "part":
                return self.fields(self.blanks.of(blank.parts[""]), f"{path}.")
            case "effects":
                return self._effects(blank, path)
        return text

    def _effects(self, blank: Blank, path: str) -> list[Fields]:
        found = []
        for n, kind in enumerate(self.posted.getlist(path)[: MOST_ENTRIES + 1]):
            if kind in blank.parts and self.posted.get("remove") != f"{path}.{n}":
                values = self.fields(self.blanks.of(blank.parts[kind]), f"{path}.{n}.")
                found.append({"do": kind, **values})
        if (kind := self.posted.get(f"{path}.new", "")) in blank.parts:
            self.added.append(blank.choices[kind])
            usual = {each.name: each.default for each in self.blanks.of(blank.parts[kind])}
            found.append({"do": kind, **usual})
        return found


def rows(
    blanks: Blanks,
    asked: Iterable[Blank],
    fields: Fields,
    errors: Mapping[str, str],
    prefix: str = "",
) -> list[Row]:
    found = []
    for blank in asked:
        path = prefix + blank.name
        row = Row(blank, path, fields.get(blank.name, blank.default), errors.get(path, ""))
        row.rows = _within(blanks, row, errors)
        found.append(row)
    return found


def _within(blanks: Blanks, row: Row, errors: Mapping[str, str]) -> list[Row]:
    blank, path = row.blank, row.path
    match blank.shape:
        case "part":
            return rows(blanks, blanks.of(blank.parts[""]), row.value or {}, errors, f"{path}.")
        case "list":
            return [Row(blank, path, each) for each in (*(row.value or ()), "", "")]
        case "affinities":
            levels = dict(row.value or ())
            return [
                Row(Blank(e, "choice", words.value(e), "", "", True), f"{path}.{e}", levels.get(e))
                for e in ELEMENTS
            ]
        case "effects":
            found = []
            for n, effect in enumerate(row.value or ()):
                kind, where = effect["do"], f"{path}.{n}"
                title = Blank(kind, "part", blank.choices.get(kind, kind), "", None, False)
                asked = blanks.of(blank.parts[kind]) if kind in blank.parts else []
                inner = rows(blanks, asked, effect, errors, f"{where}.")
                found.append(Row(title, where, kind, errors.get(where, ""), inner))
            return found
    return []
