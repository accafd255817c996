"""A card's fields as its form shows them, each with its value and its error."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from adventures.content.store import Values
from adventures.fields.choices import ELEMENTS, named
from adventures.fields.describe import Field, Fields


@dataclass
class Row:
    field: Field
    path: str
    value: Any
    error: str = ""
    rows: list["Row"] = dataclasses.field(default_factory=list)

    @property
    def is_used(self) -> bool:
        return bool(self.error or (self.value or None) != (self.field.initial or None))

    @property
    def is_tick(self) -> bool:
        return self.field.kind == "tick" or (self.field.low, self.field.high) == (0, 1)

    @property
    def is_one_box(self) -> bool:
        return self.field.kind in ("line", "prose", "number", "choice")


def rows(
    fields: Fields,
    asked: Iterable[Field],
    values: Values,
    errors: Mapping[str, str],
    prefix: str = "",
) -> list[Row]:
    found = []
    for field in asked:
        path = prefix + field.name
        row = Row(field, path, values.get(field.name, field.initial), errors.get(path, ""))
        row.rows = _within(fields, row, errors)
        found.append(row)
    return found


def _within(fields: Fields, row: Row, errors: Mapping[str, str]) -> list[Row]:
    field, path = row.field, row.path
    match field.kind:
        case "part":
            return rows(fields, fields.of(field.parts[""]), row.value or {}, errors, f"{path}.")
        case "list":
            return [Row(field, path, each) for each in (*filter(None, row.value), "", "")]
        case "affinities":
            levels = dict(row.value)
            return [
                Row(Field(element, "choice", name), f"{path}.{element}", levels.get(element))
                for element, name in named(ELEMENTS).items()
            ]
        case "effects":
            found = []
            for n, effect in enumerate(row.value):
                tag, where = effect["do"], f"{path}.{n}"
                title = Field(tag, "part", field.choices.get(tag, tag))
                asked = fields.of(field.parts[tag]) if tag in field.parts else []
                inner = rows(fields, asked, effect, errors, f"{where}.")
                found.append(Row(title, where, tag, errors.get(where, ""), inner))
            return found
    return []
