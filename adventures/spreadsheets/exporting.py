"""A compendium as a workbook, a CSV file or a list."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from adventures.compendium import categories
from adventures.content import store
from adventures.content.store import Ref
from adventures.spreadsheets import csv_files, guide, tables
from adventures.spreadsheets.columns import ID, KIND, Column, Columns
from adventures.spreadsheets.spelling import Spelling
from tqt.dungeon.model.content import Content

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_WIDTHS = {"number": 9, "tick": 11, "choice": 16, "line": 24, "prose": 50, "effects": 50}


@dataclass(frozen=True)
class Table:
    id: str
    """Of its category."""
    title: str
    columns: list[Column]
    every: list[Column]
    """Each fumble table has its own column under a header that they share."""
    rows: dict[Ref, dict[str, str]]
    """The cells of each card by their header, without those that do not apply to it."""


def table_of(columns: Columns, id: str) -> Table:
    """The owner's cards come first, and retired ones last. Fumbles keep their order."""
    every = store.every(columns.spelling.fields.content)
    cards = {ref: card for ref, card in every.items() if categories.category_of(ref, card) == id}
    refs, is_fumbles = list(cards), id == categories.FUMBLES
    if not is_fumbles:
        refs.sort(key=lambda ref: (cards[ref].retired, not store.is_own(ref[1])))
    cells = {ref: columns.cells(ref, cards[ref]) for ref in refs}
    used = {column for row in cells.values() for column in row}
    sections = dict.fromkeys(section for section, _key in refs)
    ordered = [c for section in sections for c in columns.of(section).values() if c in used]
    rows = {ref: {c.header: text for c, text in row.items()} for ref, row in cells.items()}
    title = _("Fumbles") if is_fumbles else str(categories.CATEGORIES[id].name)
    return Table(id, title, _united(ordered), ordered, rows)


def _united(columns: Iterable[Column]) -> list[Column]:
    """One for each header."""
    found: dict[str, Column] = {}
    for each in columns:
        found.setdefault(each.header, each)
    return sorted(found.values(), key=lambda each: each.key in ("retired", "id"))


def tables_of(columns: Columns) -> list[Table]:
    return [table_of(columns, id) for id in (*categories.CATEGORIES, categories.FUMBLES)]


def _rows(table: Table, columns: list[Column]) -> Iterable[list[str | int]]:
    numbers = {each.header for each in table.columns if each.field.kind == "number"}
    for cells in table.rows.values():
        texts = ((each.header, cells.get(each.header, "")) for each in columns)
        yield [int(text) if text and header in numbers else text for header, text in texts]


def as_csv(content: Content) -> bytes:
    every = tables_of(Columns(Spelling(content)))
    columns = _united(each for table in every for each in table.columns)
    rows = (row for table in every for row in _rows(table, columns))
    return csv_files.write([[each.header for each in columns], *rows])


def as_workbook(content: Content) -> bytes:
    from adventures.spreadsheets.workbooks import Worksheet, write

    columns = Columns(Spelling(content))
    every, sheets = tables_of(columns), []
    for table in every:
        shown = table.columns
        rows: list[list[str | int]] = [[each.header for each in shown], *_rows(table, shown)]
        widths = [14 if c.path == KIND else _WIDTHS.get(c.field.kind, 28) for c in shown]
        texts = [n for n, each in enumerate(shown) if each.field.kind != "number"]
        sheets.append(Worksheet(table.title, rows, widths, texts=texts))
    lines, headers = guide.rows(columns, [(each.title, each.every) for each in every])
    explained = Worksheet(tables.guide_title(), lines, (34, 26, 60, 70), headers, is_prose=True)
    return write([*sheets, explained])


def as_list(content: Content) -> list[dict[str, object]]:
    """Every card has every key, with None where the column does not apply or has no number."""
    columns = Columns(Spelling(content))
    every, found = tables_of(columns), []
    keys = dict.fromkeys(c.key for c in _united(c for table in every for c in table.columns))
    for ref in (ref for table in every for ref in table.rows):
        card = store.card_in(content, ref)
        values, row = store.values_of(card), dict[str, object](keys)
        for column, text in columns.cells(ref, card).items():
            is_plain = column.field.kind in ("number", "tick")
            row[column.key] = column.value_in(values) if is_plain else text
            if column.path == ID:
                row[column.key] = ref[1]
        found.append(row)
    return found
