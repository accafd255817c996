"""Rows of text from a CSV file, and back."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import StringIO
from itertools import compress, islice

from django.utils.translation import gettext as _

from adventures.formats.errors import BadFile
from adventures.spreadsheets import limits
from tqt.decoding import text_of

Line = tuple[int, dict[int, str]]
"""A row's number, as a spreadsheet shows it, and its cells that are not empty, counted from 0."""

MOST_TITLE_ROWS = 30

# A spreadsheet would run these as a formula, so they are written after an apostrophe.
_FORMULA = r"'*[=+\-@]"


def read(data: bytes, as_header: Callable[[dict[int, str]], int]) -> Iterator[Line]:
    """`as_header` counts the known headers in a row, which shows what the separator is."""
    if max(data.count(b"\n"), data.count(b"\r")) > limits.MOST_LINES:
        raise limits.too_many_rows()
    try:
        text = text_of(data)
    except UnicodeError as error:
        raise BadFile(_("The file is neither an XLSX workbook nor CSV text.")) from error

    def headers_with(separator: str) -> int:
        start = _lines(text[:100_000], separator, strict=False)
        return max((as_header(cells) for _n, cells in islice(start, MOST_TITLE_ROWS)), default=0)

    return _lines(text, max(",;\t|", key=headers_with), strict=True)


def _lines(text: str, separator: str, *, strict: bool) -> Iterator[Line]:
    file, number = StringIO(text, newline=""), 0
    rows = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        for number, row in enumerate(rows, 1):
            # One cell past the limit is enough to have the row refused.
            filled = islice(compress(enumerate(row), map(str.strip, row)), limits.MOST_COLUMNS + 1)
            if cells := {n: text for n, each in filled if (text := _text(each))}:
                yield number, cells
    except csv.Error as error:
        fault = _("Row %s has a quotation mark that is out of place, or a cell that is too long.")
        raise BadFile(fault % (number + 1)) from error


def _text(cell: str) -> str:
    return re.sub(rf"\A'(?={_FORMULA})", "", limits.tidied(cell))


def write(rows: Iterable[Sequence[str | int]]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    file = StringIO()
    csv.writer(file).writerows([_guarded(each) for each in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _guarded(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and re.match(_FORMULA, cell) else cell
