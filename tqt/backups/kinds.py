"""Telling tqt's files apart, so that one brought to the wrong page is sent to the right one."""

import lzma
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import IO
from zipfile import BadZipFile, ZipFile

from django.utils.translation import gettext as _

from tqt.decoding import text_of

BACKUP, CAMPAIGN, ADVENTURE = "tqt-backup", "tqt-campaign", "tqt-adventure"
PACK = "tqt-pack"

ZIP_FAULTS = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)
"""All that `zipfile` raises over a damaged archive."""

_GLANCE = 4096
_FORMAT = re.compile(r'"format"\s*:\s*"(tqt-(?:backup|campaign|adventure|pack))"')
_QUEST = re.compile(r"<quest\b")


def recognise(file: IO[bytes]) -> str:
    """What the file says that it is, or "". It is left at its start."""
    try:
        for opening in _openings(file):
            with suppress(UnicodeError):
                # An opening may stop in the middle of a character.
                text = text_of(opening, errors="ignore")
                if found := _FORMAT.search(text):
                    return found[1]
                if _QUEST.search(text):
                    return ADVENTURE
        return ""
    finally:
        file.seek(0)


def directions(kind: str) -> str:
    return {
        BACKUP: _("That is a backup of everything. Restore it on the Backups page."),
        CAMPAIGN: _("That is the export of one campaign. Import it under Campaigns in the hall."),
        ADVENTURE: _("That is an adventure file. Add it to the library in the hall."),
        PACK: _("That is a pack. Install it under Packs in the hall."),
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
