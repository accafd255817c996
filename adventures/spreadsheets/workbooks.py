"""Rows of text from an XLSX workbook, and back. Import this late: openpyxl is large."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.utils.translation import gettext as _
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from adventures.formats.errors import BadFile
from adventures.spreadsheets import limits
from adventures.spreadsheets.csv_files import Line

_MOST_PARTS = 1000
_MOST_TAGS = 1_000_000
_MOST_TEXTS = 30_000
_MOST_ELSE = 100_000
"""Tags of any other part, such as the styles. openpyxl reads those slowly."""
_VALUE = re.compile(rb"</(?:\w{1,9}:)?(?:v|is)>")
_ROW = re.compile(rb"</(?:\w{1,9}:)?row>")
_TEXT = re.compile(rb"</(?:\w{1,9}:)?si>")
_GUIDE_ROWS = 1000
"""Room for the sheet that explains the others, whose rows do not count."""


@dataclass(frozen=True)
class Worksheet:
    title: str
    rows: Sequence[Sequence[str | int]]
    widths: Sequence[int]
    headers: Sequence[int] = (0,)
    """The rows that are headers."""
    texts: Sequence[int] = ()
    """The columns in which whatever is typed stays text."""
    is_prose: bool = False


class _Parser(WorkSheetParser):
    """The public reader fills in every gap, and a sheet may end at row 1,048,576."""

    def parse_cell(self, element: Any) -> Any:
        if not len(element) and element.get("r"):
            return None
        cell = super().parse_cell(element)
        formula = element.find(FORMULA_TAG)
        has_result = cell["value"] is not None or cell["data_type"] == "str"
        # Text that begins with = becomes a formula, which has no result or an error for one.
        if formula is not None and (cell["data_type"] == "e" or not has_result):
            cell["value"] = re.sub(r"\A=(?=[+\-@])", "", f"={formula.text or ''}")
        return cell


def read(data: bytes, skipped: Callable[[str], bool]) -> list[tuple[str, list[Line]]]:
    """Each sheet's title and rows, but for those whose title `skipped` is true of."""
    try:
        _measure(data)
        with warnings.catch_warnings(action="ignore"):
            book: Any = load_workbook(BytesIO(data), read_only=True, keep_links=False)
            budget, sheets = limits.Budget(), book.worksheets
            if len({each._worksheet_path for each in sheets}) < len(sheets):
                raise ValueError("two sheets are one part")
            sheets = [each for each in sheets if not skipped(each.title)]
            if sum(_rows(each._get_source().read()) for each in sheets) > limits.MOST_ROWS:
                raise limits.too_many_rows()
            return [(each.title, list(_lines(book, each, budget))) for each in sheets]
    except BadFile:
        raise
    except Exception as error:
        # openpyxl and zipfile raise nearly anything for a damaged file.
        raise BadFile(_("The file is damaged, or is not an XLSX workbook.")) from error


def _measure(data: bytes) -> None:
    """Counts without parsing, so that what is too large is refused at once."""
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > _MOST_PARTS or sum(p.file_size for p in parts) > limits.MOST_UNPACKED:
            fault = _("Unpacked, the workbook is larger than the limit of %s MB.")
            raise BadFile(fault % (limits.MOST_UNPACKED // 10**6))
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise ValueError("no spreadsheet packs a part so")
        tags = rows = sheets = 0
        for part in parts:
            with archive.open(part) as file:
                # Without a size, it would unpack all that there is before it checked the size.
                xml = file.read(part.file_size)
            if "/media/" in part.filename and not xml.lstrip(b"\xef\xbb\xbf").startswith(b"<"):
                continue
            own = xml.count(b"<")
            if (tags := tags + own) > _MOST_TAGS:
                raise limits.too_many_rows() if _rows(xml) > limits.MOST_ROWS else _too_much()
            sheets += b"sheetData" in xml
            rows += _rows(xml)
            if rows > limits.MOST_ROWS + _GUIDE_ROWS:
                raise limits.too_many_rows()
            if max(sheets, xml.count(b"sheetId=")) > limits.MOST_SHEETS:
                fault = _("The workbook has more than the limit of %s sheets.")
                raise BadFile(fault % limits.MOST_SHEETS)
            texts = len(_TEXT.findall(xml))
            if xml.count(b"<row") > limits.MOST_LINES:
                raise _too_much()
            if texts > _MOST_TEXTS or (own > _MOST_ELSE and not texts and b"sheetData" not in xml):
                raise _too_much()


def _rows(xml: bytes) -> int:
    """Those that hold a value."""
    return sum(bool(_VALUE.search(row)) for row in _ROW.split(xml, maxsplit=limits.MOST_LINES)[:-1])


def _too_much() -> BadFile:
    return BadFile(_("The workbook is past the limit for cells. Copy the cards into a new one."))


def _lines(book: Any, sheet: Any, budget: limits.Budget) -> Iterator[Line]:
    with sheet._get_source() as source:
        parser = _Parser(
            source, sheet._shared_strings, data_only=True, date_formats=book._date_formats
        )
        for number, row in parser.parse():
            texts = ((cell["column"] - 1, _text(cell["value"])) for cell in row if cell)
            if cells := {column: text for column, text in texts if text}:
                budget.spend(number, cells)
                yield number, cells


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else str(value)
    # A text past the limit is refused, however it would be tidied.
    is_long = len(text) > limits.LONGEST_CELL
    return text if is_long else limits.tidied(text.replace("_x000D_", "\r"))


def write(sheets: Iterable[Worksheet]) -> bytes:
    book, file = Workbook(), BytesIO()
    book.remove(book.worksheets[0])
    fill, top = PatternFill("solid", fgColor="E8D3A4"), Alignment(vertical="top", wrap_text=True)
    book.add_named_style(NamedStyle("header", Font(bold=True), fill, alignment=top))
    for each in sheets:
        sheet = book.create_sheet(each.title)
        for n, width in enumerate(each.widths):
            column = sheet.column_dimensions[get_column_letter(n + 1)]
            column.width = width
            if n in each.texts:
                column.number_format = "@"
        for y, row in enumerate(each.rows):
            for x, value in enumerate(row):
                if value == "":
                    continue
                cell = sheet.cell(y + 1, x + 1, value)
                if y in each.headers:
                    cell.style = "header"
                elif each.is_prose:
                    cell.alignment = top
                if isinstance(value, str):
                    # openpyxl takes "=…" for a formula, and "#N/A" for an error.
                    cell.data_type, cell.quotePrefix = "s", value[0] in "=+-@'"
                    if x in each.texts:
                        cell.number_format = "@"
        if not each.is_prose:
            sheet.freeze_panes = "B2"
    book.save(file)
    return file.getvalue()
