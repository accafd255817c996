"""The export as a file: a zip of one JSON document, which is also read by itself."""

from collections.abc import Iterator
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.formats.bad_fields import explain
from adventures.formats.errors import BadFile
from adventures.importers.encoding import decode
from campaigns.transfer.schema import VERSION, Export
from tqt.backups import kinds

DOCUMENT = "campaign.json"
MOST_BYTES = 500_000_000
_MOST_IN_MEMORY = 16_000_000


class _Label(msgspec.Struct):
    format: object = None
    version: object = None


def write(export: Export) -> IO[bytes]:
    """A temporary file. Raises `BadFile` rather than make one that `read` would find too large."""
    with ExitStack() as on_failure:
        file = on_failure.enter_context(SpooledTemporaryFile(_MOST_IN_MEMORY))
        with ZipFile(file, "w", ZIP_DEFLATED) as archive, archive.open(DOCUMENT, "w") as document:
            size = 0
            for piece in _pieces(export):
                if (size := size + document.write(piece)) > MOST_BYTES:
                    raise _too_large()
        on_failure.pop_all()
    file.seek(0)
    return file


def _pieces(export: Export) -> Iterator[bytes]:
    """The document, with only one table's history in memory at a time."""
    opening = b'\n "tables": ['
    before, _opening, after = _indented(replace(export, tables=[])).partition(opening)
    yield before + opening
    for place, table in enumerate(export.tables):
        yield (b",\n" if place else b"\n") + _indented(table)
    yield after


def _indented(record: msgspec.Struct) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record), indent=1)


def _too_large() -> BadFile:
    message = _("This campaign is larger than an export's limit of %s MB. Use a backup.")
    return BadFile(message % (MOST_BYTES // 1_000_000))


def read(file: IO[bytes]) -> Export:
    """The export in a file, or `BadFile`. Only `checks.check` says that it hangs together."""
    kind = kinds.recognise(file)
    if kind in (kinds.BACKUP, kinds.ADVENTURE, kinds.PACK, kinds.SPREADSHEET):
        raise BadFile(kinds.directions(kind))
    data = _document(file)
    if len(data) > MOST_BYTES:
        raise BadFile(_("That file is larger than the limit of %s MB.") % (MOST_BYTES // 1_000_000))
    try:
        text = decode(data).strip()
    except BadFile as error:
        raise (_damaged() if kind else _foreign()) from error
    if not text:
        raise BadFile(_("That file is empty."))
    if not text.startswith("{"):
        raise _damaged() if kind else _foreign()
    try:
        _check_label(msgspec.json.decode(text, type=_Label))
        return msgspec.json.decode(text, type=Export)
    except msgspec.ValidationError as error:
        cause = explain(error, Export)
        raise BadFile(_("A field of that export is wrong: %s.") % cause) from error
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise _damaged() from error


def _document(file: IO[bytes]) -> bytes:
    zipped = file.read(2) == b"PK"
    file.seek(0)
    if not zipped:
        return file.read(MOST_BYTES + 1)
    try:
        with ZipFile(file) as archive:
            names = kinds.documents(archive)
            names = [name for name in names if name.endswith(DOCUMENT)] or names
            if not names:
                raise _foreign()
            if len(names) > 1:
                raise BadFile(_("That zip holds several files. Unzip it, and import one of them."))
            with archive.open(names[0]) as entry:
                return entry.read(MOST_BYTES + 1)
    except kinds.ZIP_FAULTS as error:
        raise _damaged() from error


def _check_label(label: _Label) -> None:
    if label.format in (kinds.BACKUP, kinds.ADVENTURE):
        raise BadFile(kinds.directions(str(label.format)))
    if label.format != kinds.CAMPAIGN:
        raise _foreign()
    if not isinstance(label.version, int) or label.version < 1:
        raise BadFile(_("That export does not say which version of the format it is in."))
    if label.version > VERSION:
        raise BadFile(_("That export was made by a newer version of tqt. Upgrade first."))


def _foreign() -> BadFile:
    return BadFile(_("That is not the export of a tqt campaign."))


def _damaged() -> BadFile:
    return BadFile(_("That file is cut off or damaged."))
