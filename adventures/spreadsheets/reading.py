"""One row laid over its card, with the checks that the card's form makes."""

from collections.abc import Iterator

import msgspec
from django.utils.translation import gettext as _

from adventures.content import checks, store
from adventures.content.store import Values
from adventures.fields.describe import Field, Fields
from adventures.fields.form_fields import error_in
from adventures.spreadsheets import kinds, limits
from adventures.spreadsheets.columns import ID, KIND, NAME, RETIRED, Column, Columns
from adventures.spreadsheets.matching import Match, place_of
from adventures.spreadsheets.spelling import default_of, is_nothing
from adventures.spreadsheets.tables import Fault
from adventures.spreadsheets.words import Unreadable, in_every_language
from tqt.dungeon.model.cards import MONSTERS, Card

_NOT_EDITS = ("copies", "retired", "edited")
"""A stand-in with other values for these is still a stand-in."""


class RowReader:
    def __init__(self, columns: Columns, match: Match) -> None:
        self.columns, self.spelling, self.match = columns, columns.spelling, match
        self.row, self.section = match.row, match.ref[0]
        self.before = store.values_of(match.card)
        self.values = {**store.values_of(match.card), **match.kind.given(self.before)}
        self.faults: list[Fault] = []
        self._texts: dict[str, str] | None = None

    def card(self) -> Card | None:
        """None if it has faults. The very card that it had, if the row changes nothing."""
        cells, asked = self._cells(), self.columns.asked(self.match.card)
        filled = set()
        for column, at in cells.items():
            try:
                if self._take(column, self.row.cells.get(at, ""), asked):
                    filled.add(column.path[0])
            except Unreadable as error:
                self.faults.append(self.row.fault(at, str(error)))
        for name in filled:
            if name in asked and asked[name].kind == "part" and asked[name].optional:
                self._drop_if_empty(name, cells)
        if self.match.is_new and "slot" in self.values and "slot" not in self.match.kind.values:
            self._choose_slot(cells)
        # Whoever types in a card means to play with it. An export has the column.
        if not any(each.path == RETIRED for each in cells):
            self.values["retired"] = False
        self._keep_rank()
        return None if self.faults else self._built()

    def _keep_rank(self) -> None:
        ranks = {self.before.get("rank"), self.values.get("rank")}
        if len(ranks) > 1 and not ranks <= {*MONSTERS}:
            at = place_of(self.columns, self.row, self.section, KIND)
            why = _("Only a monster can change its rank, and only to another monster's.")
            self.faults.append(self.row.fault(at, why))

    def checked(self, fields: Fields, card: Card) -> Iterator[Fault]:
        """`fields` knows the other cards as the file leaves them."""
        found: dict[str, str] = {}
        for path, why in (*checks.ineffective(card), *checks.of_card(fields, self.match.ref, card)):
            found.setdefault(path, why)
        labels = {path: f.label for path, f, _v in fields.walk(type(card), self.values) if found}
        for path, why in found.items():
            steps, columns = tuple(path.split(".")), self.columns.of(self.section).items()
            steps = KIND if steps == ("rank",) else steps
            column = next((c for p, c in columns if p[: len(steps)] == steps[: len(p)]), None)
            at = place_of(self.columns, self.row, self.section, column.path) if column else None
            if column and len(steps) > len(column.path) and path in labels:
                why = f"{labels[path]}: {why}"
            if column and at is None:
                yield Fault(why, self.row.sheet, self.row.number, None, column.header)
            else:
                yield self.row.fault(at, why)

    def _cells(self) -> dict[Column, int]:
        """Where each of the card's columns is. A file with several kinds has others too."""
        found: dict[Column, int] = {}
        cells = self.row.cells
        for at, header in self.row.headers.items():
            column = self.columns.headed(self.section, header)
            if column is None:
                if at in cells:
                    self.faults.append(self.row.fault(at, self._not_for_it()))
            elif column not in found or found[column] not in cells:
                found[column] = at
            elif at in cells and cells[at] != cells[found[column]]:
                fault = _("The column “%s” holds the same thing, and says otherwise.")
                self.faults.append(self.row.fault(at, fault % self.row.headers[found[column]]))
        return found

    def _not_for_it(self) -> str:
        kind = kinds.name_of(self.match.ref, self.match.card)
        return _("A card of the kind “%s” has no such value. Leave the cell empty.") % kind

    def _take(self, column: Column, text: str, asked: dict[str, Field]) -> bool:
        """Whether the cell says anything other than what the card has."""
        path, field, present = column.path, column.field, column.value_in(self.values)
        applies = path[0] in asked or path == RETIRED
        if path in (KIND, ID) or (not text and not applies):
            return False
        if path == NAME:
            return self._take_name(field, text)
        if text == self.columns.text(column, self.values):
            return False
        if not text and not column.can_be_empty:
            return True
        if not text and field.kind == "effects":
            # Whether it may be empty depends on the other cells of its part.
            value = []
        else:
            value = self.spelling.read(field, text, self._present_texts())
        if value == present or _is_reordered(field, value, present):
            return False
        if not applies:
            raise Unreadable(self._not_for_it())
        # The form's menu may be shorter than the field's.
        if len(path) == 1 and path[0] in asked and (error := error_in(asked[path[0]], value)):
            raise Unreadable(error)
        self._holder(column)[path[-1]] = value
        return True

    def _take_name(self, field: Field, text: str) -> bool:
        """In a file, a name finds its card. Only the grid and a fumble's face can change one."""
        match, names = self.match, self.spelling.names
        if match.is_new:
            self.spelling.read(field, text)
        elif self.row.ref == match.ref:
            if text != limits.tidied(names.shown(match.ref)):
                self.values["name"] = self.spelling.read(field, text)
        elif not names.answers_to(match.ref, text):
            self.values["name"] = self.spelling.read(field, text)
        return False

    def _choose_slot(self, cells: dict[Column, int]) -> None:
        """The form's menu starts at "weapon", where somebody sees it. Here nobody has chosen."""
        if any(each.path == ("slot",) and at in self.row.cells for each, at in cells.items()):
            return
        values = self.values
        gear = "weapon" if values["attack"] or values["shot"] else "armor" * bool(values["defense"])
        values["slot"] = gear if gear and values["deck"] not in ("potion", "scroll") else "pack"

    def _present_texts(self) -> dict[str, str]:
        """A stand-in's text is exported in the reader's language, and stays as it is."""
        if self._texts is None:
            found = self.spelling.fields.walk(type(self.match.card), self.before)
            texts = [v for _p, f, v in found if f.kind in ("line", "prose") and v and not f.many]
            each = in_every_language(lambda: {limits.tidied(_(t)): t for t in texts})
            self._texts = {said: t for pairs in each.values() for said, t in pairs.items()}
        return self._texts

    def _holder(self, column: Column) -> Values:
        """The values of the part that has this column, which is made if need be."""
        values, struct, fields = self.values, store.TYPES[self.section], self.spelling.fields
        for name in column.path[:-1]:
            struct = next(each for each in fields.of(struct) if each.name == name).parts[""]
            if values.get(name) is None:
                values[name] = kinds.blank_part(fields, struct)
            values = values[name]
        return values

    def _drop_if_empty(self, part: str, cells: dict[Column, int]) -> None:
        def is_empty(column: Column) -> bool:
            value = column.value_in(self.values)
            is_cleared = column in cells and cells[column] not in self.row.cells
            return is_cleared or is_nothing(value) or value == default_of(column.field)

        if all(is_empty(c) for p, c in self.columns.of(self.section).items() if p[0] == part):
            self.values[part] = None

    def _built(self) -> Card | None:
        was = self.match.card
        if self.values == self.before:
            return was
        try:
            card = store.build(self.match.ref, self.values)
        except msgspec.ValidationError as error:
            self.faults.append(self.row.fault(None, str(error)))
            return None
        if card == was:
            return was
        after = store.values_of(card)
        is_edit = any(v != self.before[name] for name, v in after.items() if name not in _NOT_EDITS)
        return msgspec.structs.replace(card, edited=was.edited or is_edit)


def _is_reordered(field: Field, value: object, present: object) -> bool:
    if field.kind not in ("ticks", "affinities"):
        return False
    assert isinstance(value, list)
    return sorted(value, key=str) == sorted(present if isinstance(present, list) else [], key=str)
