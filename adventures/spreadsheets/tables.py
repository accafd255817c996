"""A file as rows under their headers, however it was saved."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from adventures.content import store
from adventures.content.store import Ref
from adventures.formats.errors import BadFile
from adventures.photos import pages
from adventures.spreadsheets import csv_files, kinds, limits
from adventures.spreadsheets.columns import NAME, Columns
from adventures.spreadsheets.csv_files import MOST_TITLE_ROWS, Line
from adventures.spreadsheets.spelling import Spelling
from adventures.spreadsheets.words import folded, in_every_language, nearest
from tqt.backups import kinds as file_kinds
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.content import bundled

_LONGEST_HEADER = 200
COMMENT = "#"
"""A sheet or a column whose name begins with it is for the owner's own notes."""


@dataclass(frozen=True)
class Row:
    sheet: str
    number: int
    headers: Mapping[int, str]
    cells: Mapping[int, str]
    """By their column, counted from 0. One that has a header and is not here is empty."""
    ref: Ref | None = None
    """The grid knows which card each of its rows is, or is to become."""
    offered: tuple[kinds.Kind, ...] = ()
    """The kinds that its grid holds. A file holds any."""

    def fault(self, column: int | None, why: str) -> "Fault":
        header = "" if column is None else self.headers.get(column, "")
        return Fault(why, self.sheet, self.number, column, header)


@dataclass(frozen=True)
class Fault:
    why: str
    sheet: str = ""
    row: int | None = None
    column: int | None = None
    header: str = ""

    @property
    def place(self) -> str:
        parts = [_("sheet “%s”") % excerpt(self.sheet)] if self.sheet else []
        parts += [] if self.row is None else [_("row %s") % self.row]
        if self.column is not None:
            header = f" ({excerpt(self.header)})" if self.header else ""
            parts.append(_("column %s") % _letters(self.column) + header)
        elif self.header:
            parts.append(_("missing column “%s”") % self.header)
        place = ", ".join(parts)
        return place[:1].upper() + place[1:]

    def __str__(self) -> str:
        return f"{self.place}: {self.why}" if self.place else self.why


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def guide_title() -> str:
    return pgettext("sheet of a workbook", "Guide")


Sheets = list[tuple[str, list[Line]]]


def sheets_in(data: bytes) -> Sheets:
    """Raises `BadFile`. A CSV file is one sheet, with no title."""
    try:
        sheets = _sheets_in(data)
    except BadFile:
        _send_elsewhere(data)
        raise
    if not any(_known_headers(c) for _title, lines in sheets for _n, c in lines[:MOST_TITLE_ROWS]):
        _send_elsewhere(data)
    return sheets


def _send_elsewhere(data: bytes) -> None:
    """Raises `BadFile` for a file that another page takes."""
    if pages.recognises(data):
        raise BadFile(_("That is a picture or a PDF. If it is a map, import it in the library."))
    if (kind := file_kinds.of_bytes(data)) not in ("", file_kinds.SPREADSHEET):
        raise BadFile(file_kinds.directions(kind))


def _sheets_in(data: bytes) -> Sheets:
    if len(data) > limits.MOST_BYTES:
        raise limits.too_large()
    if not data.strip():
        raise BadFile(_("The file is empty."))
    if data.startswith(b"\xd0\xcf\x11\xe0") or b"vnd.oasis.opendocument" in data[:100]:
        raise BadFile(_("Save it as XLSX or CSV, with no password, and import that."))
    if data.startswith(b"PK\x03\x04"):
        from adventures.spreadsheets import workbooks

        guides = {folded(each) for each in in_every_language(guide_title).values()}
        return workbooks.read(data, lambda t: t.startswith(COMMENT) or folded(t) in guides)
    budget, lines = limits.Budget(), []
    for line in csv_files.read(data, _known_headers):
        budget.spend(*line)
        lines.append(line)
    return [("", lines)]


def rows_of(sheets: Sheets) -> tuple[list[Row], list[Fault], list[str]]:
    """Also the titles of the sheets that are plainly not about cards, and are left out."""
    sheets = [(title, lines) for title, lines in sheets if lines]
    others = [title for title, lines in sheets if _is_prose(title, lines)]
    others = others if len(others) < len(sheets) else []
    found = [
        each for title, lines in sheets if title not in others for each in _table(title, lines)
    ]
    rows = [each for each in found if isinstance(each, Row)]
    faults = [each for each in found if isinstance(each, Fault)]
    return rows, faults if found else [Fault(_("The file has no cards in it."))], others


def _is_prose(title: str, lines: list[Line]) -> bool:
    """No row looks like headers, not even with a slip in "Name"."""
    rows = [cells for _number, cells in lines[:MOST_TITLE_ROWS]]
    return not (kinds.named(title) or any(_known_headers(c) or _known(c) > 1 for c in rows))


def _table(title: str, lines: list[Line]) -> Iterator[Row | Fault]:
    scores = [_known_headers(cells) for _number, cells in lines[:MOST_TITLE_ROWS]]
    if not any(scores):
        fault = _("No row of headers was found. One of them must be “Name”.")
        advice = _("To keep a sheet for your own notes, begin its name with #.")
        yield Fault(f"{fault} {advice}" if title else fault, title)
        return
    # A title may be the one word "Name", or "Card".
    at = next((n for n, score in enumerate(scores) if score > 1), scores.index(max(scores)))
    top = Row(title, lines[at][0], lines[at][1], lines[at][1])
    notes = {n for n, header in top.headers.items() if header.startswith(COMMENT)}
    headers = {n: header for n, header in top.headers.items() if n not in notes}
    # Each row looks its headers up again.
    headers = {n: header[:_LONGEST_HEADER] for n, header in headers.items()}
    for n, header in headers.items():
        if not any(_columns().headed(section, header) for section in store.TYPES):
            yield top.fault(n, _unknown_column(header))
    for number, all in lines[at + 1 :]:
        cells = {n: text for n, text in all.items() if n not in notes}
        row = Row(title, number, headers, cells)
        if stray := cells.keys() - headers.keys():
            yield row.fault(min(stray), _("This column has no header."))
        elif cells and cells != headers:
            yield row


def _unknown_column(header: str) -> str:
    columns = _columns()
    known = (each.header for section in store.TYPES for each in columns.of(section).values())
    like = nearest(header, known)
    said = _("No card has this column. Did you mean “%s”?") % like
    said = said if like else _("No card has this column.")
    return " ".join((said, _("To keep it for your own notes, begin its header with #.")))


def _known_headers(cells: dict[int, str]) -> int:
    """0 unless one of them is the name's."""
    columns = _columns()
    found = (columns.headed("sheets", each[:_LONGEST_HEADER]) for each in cells.values())
    return _known(cells) if any(each and each.path == NAME for each in found) else 0


def _known(cells: dict[int, str]) -> int:
    columns, words = _columns(), (each[:_LONGEST_HEADER] for each in cells.values())
    return sum(any(columns.headed(section, each) for section in store.TYPES) for each in words)


def _columns() -> Columns:
    return _columns_in(get_language())


@cache
def _columns_in(language: str) -> Columns:
    """Headers are the same for every account. All are made now, as threads share them."""
    columns = Columns(Spelling(bundled()))
    for section in store.TYPES:
        columns.of(section)
    return columns
