"""The text of a file to be imported, less what editors add."""

from django.utils.translation import gettext as _

from adventures.formats.errors import BadFile
from tqt.decoding import text_of


def decode(data: bytes) -> str:
    try:
        text = text_of(data)
    except UnicodeDecodeError as error:
        raise BadFile(_("The file is damaged, cut short or not text at all.")) from error
    except UnicodeError as error:
        raise _binary() from error
    if "\0" in text:
        raise _binary()
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Old Windows tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a")


def _binary() -> BadFile:
    return BadFile(_("The file holds binary data, so it is damaged or not text at all."))
