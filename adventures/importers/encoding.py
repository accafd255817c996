"""Bytes to text, however the file was saved."""

import codecs
import re
from contextlib import suppress

from django.utils.translation import gettext as _

from adventures.errors import BadFile

# UTF-32 first, as its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNMARKED = ((rb"[^\0]\0[^\0]\0", "utf-16-le"), (rb"\0[^\0]\0[^\0]", "utf-16-be"))
_DECLARED = re.compile(rb"\s*<\?xml[^>]*?encoding\s*=\s*[\"']([\w.-]{1,40})")


def decode(data: bytes) -> str:
    wide = [name for mark, name in _MARKS if data.startswith(mark)]
    wide += [name for pattern, name in _UNMARKED if re.match(pattern, data)]
    try:
        text = data.decode(wide[0]) if wide else _narrow(data.removeprefix(codecs.BOM_UTF8))
    except UnicodeError as error:
        raise BadFile(_("The file is damaged, cut short or not text at all.")) from error
    if "\0" in text:
        raise BadFile(_("The file holds binary data, so it is damaged or not text at all."))
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Old Windows tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a")


def _narrow(data: bytes) -> str:
    # Editors change the encoding and leave the declaration, so valid UTF-8 outranks it.
    with suppress(UnicodeError):
        return data.decode()
    if declared := _DECLARED.match(data[:200]):
        with suppress(LookupError, ValueError):
            name = codecs.lookup(declared[1].decode()).name
            # What calls itself Latin-1 has Windows' quotation marks in it.
            if name != "iso8859-1" and not name.startswith("utf"):
                # Encoding it again refuses the halves of characters that odd codecs let through.
                return data.decode(name).encode().decode()
    return data.decode("cp1252")
