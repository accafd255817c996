"""A card's fields as its form shows them, each with its value and its error."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
from django.utils import translation
from django.utils.translation import gettext

from adventures.content.store import Values
from adventures.fields.choices import ELEMENTS, Choices, named
from adventures.fields.describe import Field, Fields
from tqt.dungeon.model.figures.card_rules import CardRule
from tqt.dungeon.model.figures.standing import Qualities
from tqt.dungeon.model.selectors import Where, Who
from tqt.dungeon.model.triggers import TRIGGER_KINDS
from tqt.dungeon.wording import for_cards
from tqt.engine.words import speak

_UNFOLDED: dict[type, tuple[str, ...]] = {
    Who: ("pick", "side"),
    Where: ("radius", "pick"),
    Qualities: ("attack", "defense", "move"),
}


@dataclass(eq=False)
class Row:
    field: Field
    path: str
    value: Any
    error: str = ""
    rows: list["Row"] = dataclasses.field(default_factory=list)
    when: str = ""
    """The moment of the rule that it is in."""
    sentence: str = ""
    """For a rule: what it says, in plain words."""

    @property
    def is_used(self) -> bool:
        return bool(self.error or (self.value or None) != (self.field.initial or None))

    @property
    def is_tick(self) -> bool:
        return self.field.kind == "tick" or (self.field.low, self.field.high) == (0, 1)

    @property
    def is_one_box(self) -> bool:
        return self.field.kind in ("line", "prose", "number", "choice")

    @property
    def tag(self) -> str:
        return self.field.tag_of(self.value)

    @property
    def text(self) -> str:
        return "\n".join(self.value) if isinstance(self.value, list) else self.value or ""

    @property
    def choices(self) -> Choices:
        """A retired card is among them only while it is chosen."""
        offered = self.field.offered(self.value if isinstance(self.value, list) else [self.value])
        return {value: name for value, name in offered.items() if value != ""}

    @property
    def menu(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """The parts that make sense here, under their headings."""
        field, groups = self.field, defaultdict[str, Choices](dict)
        for tag, label in field.choices.items():
            kind = TRIGGER_KINDS[tag] if field.tag_field == "when" else field.parts[tag]
            moments = getattr(kind, "moments", ())
            if tag == self.tag or not moments or self.when in moments:
                groups[getattr(kind, "group", "")][tag] = label
        headings = sorted(groups, key=bool)
        return [(name and gettext(name), list(groups[name].items())) for name in headings]

    @property
    def shown(self) -> list["Row"]:
        return [row for row in self.rows if row not in self.folded]

    @cached_property
    def folded(self) -> list["Row"]:
        """The unused details of a part that has many, such as a choice of figures."""
        struct = self.field.parts.get("")
        first = _UNFOLDED.get(struct) if struct else None
        return (
            [r for r in self.rows if r.field.name not in first and not r.is_used] if first else []
        )


def rows(
    fields: Fields,
    asked: Iterable[Field],
    values: Values,
    errors: Mapping[str, str],
    prefix: str = "",
    when: str = "",
) -> list[Row]:
    found = []
    for field in asked:
        path = prefix + field.name
        row = Row(field, path, values.get(field.name, field.initial), errors.get(path, ""))
        row.when = when
        row.rows = _within(fields, row, errors)
        found.append(row)
    return found


def _within(fields: Fields, row: Row, errors: Mapping[str, str]) -> list[Row]:
    field, path = row.field, row.path
    match field.kind:
        case "part":
            inner = fields.within(field, "")
            return rows(fields, inner, row.value or {}, errors, f"{path}.", row.when)
        case "term":
            return rows(
                fields, fields.within(field, row.tag), row.value, errors, f"{path}.", row.when
            )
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
                tag, where = field.tag_of(effect), f"{path}.{n}"
                is_rule = field.parts.get(tag) is CardRule
                title = Field(tag, "part", field.choices.get(tag, tag))
                when = tag if is_rule else row.when
                parts = rows(fields, fields.within(field, tag), effect, errors, f"{where}.", when)
                sentence = _sentence(fields, effect) if is_rule else ""
                found.append(Row(title, where, tag, errors.get(where, ""), parts, when, sentence))
            return found
    return []


def _sentence(fields: Fields, values: Values) -> str:
    """Empty while the rule holds something that was mistyped."""
    try:
        rule = msgspec.convert(values, CardRule)
    except msgspec.ValidationError:
        return ""
    return speak(for_cards(fields.content).on_card(rule), translation)
