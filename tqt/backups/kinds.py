"""Telling tqt's files apart, so that one brought to the wrong page is sent to the right one."""

import lzma
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import IO
from zipfile import BadZipFile, ZipFile

from django.utils.translation import gettext as _

from tqt.decoding import text_of

BACKUP, CAMPAIGN, ADVENTURE = "tqt-backup", "tqt-campaign", "tqt-adventure"
PACK, SPREADSHEET = "tqt-pack", "spreadsheet"

ZIP_FAULTS = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)
"""All that `zipfile` raises over a damaged archive."""

_GLANCE = 4096
_FORMAT = re.compile(r'"format"\s*:\s*"(tqt-(?:backup|campaign|adventure|pack))"')
_QUEST = re.compile(r"<quest\b")
_MOST_ENTRIES = 10_000
_WORKBOOK = re.compile(rb"PK\x03\x04.{26}xl/|vnd\.oasis\.opendocument\.spreadsheet", re.DOTALL)
_NAME_HEADER = re.compile(
    r'(?:\A\ufeff?|[\r\n,;\t|]) *"?(?:name|nombre|card|carta)"? *[\r\n,;\t|]', re.IGNORECASE
)


def recognise(file: IO[bytes]) -> str:
    """What the file says that it is, or "". It is left at its start."""
    try:
        start = file.read(_GLANCE)
        if start.startswith(b"PK") and _WORKBOOK.search(start):
            return SPREADSHEET
        file.seek(0)
        for opening in _openings(file):
            with suppress(UnicodeError):
                # An opening may stop in the middle of a character.
                text = text_of(opening, errors="ignore")
                if found := _FORMAT.search(text):
                    return found[1]
                if _QUEST.search(text):
                    return ADVENTURE
                if text.lstrip("\ufeff \t\r\n")[:1] not in "{[<" and _NAME_HEADER.search(text):
                    return SPREADSHEET
        return ""
    finally:
        file.seek(0)


def of_bytes(data: bytes) -> str:
    """The same, quickly, for the start of a file that may be anything."""
    # A pack's document comes first, and a zip that is cut off has no list of its entries.
    if data.startswith(b"PK") and data.startswith(f"{PACK}.json".encode(), 30):
        return PACK
    return recognise(BytesIO(data)) if data.count(b"PK\x01\x02") <= _MOST_ENTRIES else ""


def directions(kind: str) -> str:
    return {
        BACKUP: _("That is a backup of everything. Restore it on the Backups page."),
        CAMPAIGN: _("That is the export of one campaign. Import it under Campaigns in the hall."),
        ADVENTURE: _("That is an adventure file. Add it to the library in the hall."),
        PACK: _("That is a pack. Install it under Packs in the hall."),
        SPREADSHEET: _(
            "That is a spreadsheet. Import its cards under Spreadsheet in the Compendium, "
            "or with “tqt cards import”."
        ),
    }[kind]


def documents(archive: ZipFile) -> list[str]:
    """Its JSON files, in whatever folder, less the shadows that macOS adds."""
    names = (name for name in archive.namelist() if name.lower().endswith(".json"))
    return [name for name in names if not name.rpartition("/")[2].startswith("._")]


def _openings(file: IO[bytes]) -> Iterator[bytes]:
    opening = file.read(_GLANCE)
    if not opening.startswith(b"PK"):
        yield opening
        return
    with suppress(*ZIP_FAULTS), ZipFile(file) as archive:
        for name in documents(archive)[:10]:
            with archive.open(name) as entry:
                yield entry.read(_GLANCE)
