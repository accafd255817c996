"""A pack as a file: a zip of one JSON document and the pictures that it names."""

import re
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import msgspec
from django.utils.text import slugify
from django.utils.translation import gettext as _

from adventures.formats import files as adventure_files
from adventures.formats.bad_fields import explain
from adventures.formats.errors import BadFile
from adventures.importers.encoding import decode
from campaigns.packs import limits
from campaigns.packs.schema import VERSION, Document
from tqt.backups import kinds

DOCUMENT = "tqt-pack.json"
_LABEL = re.compile(rb'"format"\s*:\s*"tqt-pack"')
_PICTURE = re.compile(
    r"(?:\A|/)(p[0-9a-f]{40}(?=\.webp\Z)|[0-9a-f]{64}(?=\.(?:jpg|webp|mp3|m4a|wav|flac)\Z))"
)


class _Label(msgspec.Struct):
    format: object = None
    version: object = None


def recognises(data: bytes) -> bool:
    """Also one that is cut off, so that it is refused as a pack."""
    if data.startswith(b"PK"):
        return DOCUMENT.encode() in data
    # An editor may have sorted the keys, so that its opening does not tell.
    return bool(_LABEL.search(data)) or kinds.recognise(BytesIO(data)) == kinds.PACK


def name_for(title: str, edition: int) -> str:
    # Safari would unpack a file that ends in .zip.
    return f"{slugify(title)[:60] or 'pack'}_{edition}.tqt-pack"


def write(document: Document, pictures: Mapping[str, bytes]) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr(_entry(DOCUMENT), msgspec.json.encode(document), ZIP_DEFLATED)
        for name, data in pictures.items():
            extension = "webp" if name.startswith("p") else "jpg"
            # A handout or a sound comes with its extension.
            path = f"media/{name}" if "." in name else f"pictures/{name}.{extension}"
            archive.writestr(_entry(path), data, ZIP_DEFLATED)
    return file.getvalue()


def _entry(name: str) -> ZipInfo:
    """With no date, so that the same contents give the same bytes."""
    entry = ZipInfo(name)
    entry.external_attr = 0o644 << 16
    return entry


def read(data: bytes) -> tuple[Document, dict[str, bytes]]:
    """The document and the pictures, or `BadFile`. Only `reading.read` says that they are sound."""
    limits.file_size(len(data))
    if not data:
        raise BadFile(_("That file is empty."))
    if not recognises(data):
        raise _foreign(data)
    if not data.startswith(b"PK"):
        limits.text_size(len(data))
        return _document(data), {}
    # Listing a million entries would take many seconds.
    limits.entries(data.count(b"PK\x01\x02"))
    try:
        with ZipFile(BytesIO(data)) as archive:
            return _unzipped(archive)
    except kinds.ZIP_FAULTS as error:
        raise _damaged() from error


def _unzipped(archive: ZipFile) -> tuple[Document, dict[str, bytes]]:
    """It may have been unpacked and zipped again, in a folder and with a file manager's litter."""
    entries = archive.infolist()
    documents = [each for each in entries if each.filename.rpartition("/")[2] == DOCUMENT]
    if len(documents) > 1:
        raise BadFile(_("That zip holds several files. Unzip it, and import one of them."))
    if not documents:
        raise _damaged()
    named = {found[1]: each for each in entries if (found := _PICTURE.search(each.filename))}
    limits.text_size(documents[0].file_size)
    limits.pictures_size(sum(each.file_size for each in named.values()))
    document = _document(_contents(archive, documents[0]))
    return document, {name: _contents(archive, each) for name, each in named.items()}


def _contents(archive: ZipFile, entry: ZipInfo) -> bytes:
    # Only these are unpacked no further than is asked for.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadFile(_("That pack has been zipped again in a way that tqt does not read."))
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _document(data: bytes) -> Document:
    try:
        text = decode(data)
    except BadFile as error:
        raise _damaged() from error
    limits.values(sum(map(text.count, ",[{")))
    try:
        _check_label(msgspec.json.decode(text, type=_Label))
        document = msgspec.json.decode(text, type=Document)
    except msgspec.ValidationError as error:
        raise BadFile(_("A field of that pack is wrong: %s.") % explain(error, Document)) from error
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        # This parser names the line, for whoever has edited it by hand.
        adventure_files.parse(text)
        raise _damaged() from error
    limits.counts(document)
    return document


def _check_label(label: _Label) -> None:
    if label.format != kinds.PACK:
        raise _foreign(b"")
    if not isinstance(label.version, int) or label.version < 1:
        raise BadFile(_("That pack does not say which version of the format it is in."))
    if label.version > VERSION:
        raise BadFile(_("That pack was made by a newer version of tqt. Upgrade first."))


def _foreign(data: bytes) -> BadFile:
    small = data.count(b"PK\x01\x02") <= limits.MOST_ENTRIES
    kind = kinds.recognise(BytesIO(data)) if small else ""
    if kind in ("", kinds.PACK):
        return BadFile(_("That is not a tqt pack."))
    return BadFile(kinds.directions(kind))


def _damaged() -> BadFile:
    return BadFile(_("That pack is cut off or damaged."))
