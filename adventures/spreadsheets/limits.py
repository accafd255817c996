"""How large a spreadsheet may be. All of this is checked before any card is read."""

import re
import unicodedata

from django.utils.translation import gettext as _

from adventures.formats.errors import BadFile

MOST_BYTES = 5_000_000
MOST_UNPACKED = 30_000_000
MOST_SHEETS = 50
MOST_ROWS = 3000
"""That have something in them, on all sheets together."""
MOST_LINES = 100_000
"""Of a CSV file or one sheet, with the empty ones."""
MOST_COLUMNS = 200
LONGEST_CELL = 32_767
"""As in Excel."""
MOST_TEXT = 2_000_000
"""Characters, in all cells together. A workbook can repeat one text at no cost in bytes."""

_UNSEEN = re.compile("[\ufeff\u200b\ufffe\uffff]")


def tidied(text: str) -> str:
    """A cell's text, without what differs from one program to the next."""
    return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", _UNSEEN.sub("", text))).strip()


def too_many_rows() -> BadFile:
    return BadFile(_("The file has more than the limit of %s rows.") % MOST_ROWS)


def too_large() -> BadFile:
    return BadFile(_("The file is larger than the limit of %s MB.") % (MOST_BYTES // 10**6))


class Budget:
    """Counts the rows of one file as they are read."""

    def __init__(self) -> None:
        self.rows = self.text = 0

    def spend(self, number: int, cells: dict[int, str]) -> None:
        self.rows += 1
        self.text += sum(map(len, cells.values()))
        if self.rows > MOST_ROWS:
            raise too_many_rows()
        if self.text > MOST_TEXT:
            raise BadFile(_("The file has more than the limit of %s characters.") % MOST_TEXT)
        if max(cells) >= MOST_COLUMNS:
            fault = _("Row %(row)s has more than the limit of %(most)s columns.")
            raise BadFile(fault % {"row": number, "most": MOST_COLUMNS})
        if max(map(len, cells.values())) > LONGEST_CELL:
            fault = _("Row %(row)s has a cell with more than the limit of %(most)s characters.")
            raise BadFile(fault % {"row": number, "most": LONGEST_CELL})
