"""The columns for each type of card, which follow from its fields."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import get_language, pgettext_lazy
from django.utils.translation import gettext as _

from adventures.compendium import layout
from adventures.content import store
from adventures.content.store import Ref, Values
from adventures.fields.choices import plain
from adventures.fields.describe import Field
from adventures.spreadsheets import kinds, limits
from adventures.spreadsheets.spelling import Spelling, default_of, is_nothing
from adventures.spreadsheets.words import Vocabulary, in_every_language, short
from tqt.dungeon.model.cards import Card

NAME, KIND, RETIRED, ID = ("name",), ("kind",), ("retired",), ("id",)
Path = tuple[str, ...]

# The English headers are public: in lower case, they are the keys of `tqt cards list --json`.
_HEADERS = {
    "name": pgettext_lazy("column", "Name"),
    "kind": pgettext_lazy("column", "Kind"),
    "attack": pgettext_lazy("column", "Attack"),
    "defense": pgettext_lazy("column", "Defense"),
    "max_move": pgettext_lazy("column", "Move"),
    "move": pgettext_lazy("column", "Move"),
    "lp": pgettext_lazy("column", "LP"),
    "mp": pgettext_lazy("column", "MP"),
    "ap": pgettext_lazy("column", "AP"),
    "about": pgettext_lazy("column", "Text"),
    "text": pgettext_lazy("column", "Text"),
    "items": pgettext_lazy("column", "Equipment"),
    "tags": pgettext_lazy("column", "Tags"),
    "price": pgettext_lazy("column", "Price"),
    "cost": pgettext_lazy("column", "Cost"),
    "magic": pgettext_lazy("column", "Magic"),
    "shot": pgettext_lazy("column", "Shot"),
    "copies": pgettext_lazy("column", "Copies"),
    "rounds": pgettext_lazy("column", "Rounds"),
    "effects": pgettext_lazy("column", "Effects"),
    "target": pgettext_lazy("column", "Target"),
    "area": pgettext_lazy("column", "Area"),
    "negates": pgettext_lazy("column", "Negates"),
    "use": pgettext_lazy("column", "Use"),
    "formula": pgettext_lazy("column", "Scroll"),
    "retired": pgettext_lazy("column", "Retired"),
    "id": pgettext_lazy("column", "Id"),
    "roll": pgettext_lazy("column", "Roll"),
}
_ALSO_READ = {
    "name": ("card", "carta"),
    "kind": ("rank", "type", "rango", "clase"),
    "defense": ("defence",),
    "max_move": ("movement", "mover", "mov"),
    "lp": ("life", "vida"),
    "mp": ("mind", "mente"),
    "text": ("description", "descripción"),
    "effects": ("effect", "efecto"),
}
_FIRST = (
    "name", "kind", "roll", "element", "slot", "deck", "icon", "cost", "attack", "defense",
    "max_move", "lp", "mp", "move_dice", "shot", "range", "shot_defense", "magic", "price",
    "abilities", "items", "temperament", "about", "text", "power", "effects", "use", "uses",
    "rules",
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class Column:
    path: Path
    """To its value in the card's. `KIND` and `ID` are not among those."""
    field: Field
    header: str
    key: str
    label: str
    """What the card's form calls it."""

    def value_in(self, values: Values) -> Any:
        for name in self.path[:-1]:
            if values[name] is None:
                return None
            values = values[name]
        return values.get(self.path[-1], default_of(self.field))

    @property
    def can_be_empty(self) -> bool:
        """If not, an empty cell leaves the value as it is."""
        field = self.field
        if self.path == RETIRED:
            # An export from before the stand-ins were retired must not bring them all back.
            return False
        if field.kind in ("number", "choice", "term"):
            return field.optional or not (field.required or field.initial)
        return True


class Columns:
    def __init__(self, spelling: Spelling) -> None:
        self.spelling = spelling
        self._known: dict[str, tuple[dict[Path, Column], Vocabulary[Path]]] = {}

    def of(self, section: str) -> Mapping[Path, Column]:
        return self._section(section)[0]

    def words_for(self, section: str) -> dict[str, str]:
        """Each column's key, by every folded header that is read as it."""
        columns, words = self._section(section)
        return {word: columns[path].key for word, path in words.values.items()}

    def headed(self, section: str, header: str) -> Column | None:
        columns, words = self._section(section)
        return columns.get(words.get(header) or ())

    def asked(self, card: Card) -> dict[str, Field]:
        """What the form of this card has, by name. The other columns do not apply to it."""
        return {each.name: each for each in layout.asked(self.spelling.fields, card)}

    def applying(self, section: str, card: Card) -> list[Column]:
        asked = {*self.asked(card), *KIND, *RETIRED, *ID}
        return [each for each in self.of(section).values() if each.path[0] in asked]

    def text(self, column: Column, values: Values) -> str:
        """A 0 or a "no" that the card has by default is left out, so that the rest stands out."""
        value = column.value_in(values)
        is_usual = column.path == RETIRED or (column.can_be_empty and not column.field.optional)
        if is_nothing(value) or (not value and is_usual):
            return ""
        return limits.tidied(self.spelling.write(column.field, value))

    def cells(self, ref: Ref, card: Card) -> dict[Column, str]:
        names, values = self.spelling.names, store.values_of(card)
        special = {
            NAME: limits.tidied(names.shown(ref)),
            KIND: kinds.name_of(ref, card),
            ID: ref[1] if ref[0] in store.FUMBLES or names.is_shared(ref) else "",
        }
        return {
            each: special[each.path] if each.path in special else self.text(each, values)
            for each in self.applying(ref[0], card)
        }

    def _section(self, section: str) -> tuple[dict[Path, Column], Vocabulary[Path]]:
        if section not in self._known:
            chains = sorted(self._chains(section), key=lambda chain: _place(section, chain))
            columns, headers, others = {}, [], []
            for chain in chains:
                path = tuple(field.name for field in chain)
                labels = self._labels(chain[-1])
                is_roll = path == ID and section in store.FUMBLES
                named = ("roll",) if is_roll else tuple(n for n in path if n != "power") or path
                each = in_every_language(lambda: _header(named, labels))  # noqa: B023
                label = ": ".join(f.label for f in chain if f.name != "power" or len(chain) == 1)
                header = _header(named, labels)
                columns[path] = Column(path, chain[-1], header, each["en"].lower(), label)
                headers += [(path, word) for word in each.values()]
                also = (*labels.values(), *_ALSO_READ.get(named[0], ())) if len(named) == 1 else ()
                others += [(path, word) for word in (*also, " ".join(path))]
            self._known[section] = columns, Vocabulary({}, headers, others)
        return self._known[section]

    def _labels(self, field: Field) -> dict[str, str]:
        if (field.name,) in (KIND, RETIRED, ID):
            return {}
        return {code: f.label for code, f in self.spelling.in_every_language(field).items()}

    def _chains(self, section: str) -> Iterator[tuple[Field, ...]]:
        """A part, such as a spell's power, has a column for each of its own fields."""
        yield from (each for each in self._leaves(store.TYPES[section]) if each[0].name != "rank")
        yield (Field("kind", "line", _("Kind of card")),)
        if section in store.FUMBLES:
            yield (Field("id", "line", _("The face of the die that gives this row")),)
            return
        yield (Field("retired", "tick", _("Retired from lists, decks and the market")),)
        yield (Field("id", "line", _("Tells apart cards that have the same name")),)

    def _leaves(self, struct: type) -> Iterator[tuple[Field, ...]]:
        for field in self.spelling.of(struct):
            if field.kind == "part":
                yield from ((field, *rest) for rest in self._leaves(field.parts[""]))
            else:
                yield (field,)


def _place(section: str, chain: tuple[Field, ...]) -> int:
    name = "roll" if section in store.FUMBLES and chain[0].name == "id" else chain[0].name
    return _FIRST.index(name) if name in _FIRST else len(_FIRST)


def _header(names: Path, labels: Mapping[str, str]) -> str:
    """A field with no header of its own has its name in English, and its label otherwise."""
    language = (get_language() or "en").partition("-")[0]
    *outer, name = names
    own = plain(name) if language == "en" else short(labels.get(language, plain(name)))
    header = str(_HEADERS.get(name, own))
    if not outer:
        return header
    part = " ".join(str(_HEADERS.get(each, plain(each))) for each in outer)
    header = header if header.isupper() else header[0].lower() + header[1:]
    return f"{part} {header}" if language == "en" else f"{part}: {header}"
