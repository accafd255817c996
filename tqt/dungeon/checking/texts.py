"""The faults of an author's texts and names, and how a message quotes them."""

import re
from collections.abc import Iterable, Iterator

from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.model.named import MAX_NAME
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

MAX_TITLE = 200
MAX_TEXT = 20_000
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
"""Control characters other than tab and line feed, and halves of characters."""
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]*")
TOO_LONG = phrase("check.too-long", _("%(where)s has %(n)s characters, and the limit is %(most)s."))
NOT_TEXT = phrase("check.not-text", _("%(where)s holds %(code)s, which is not printable."))
NOT_A_NAME = phrase(
    "check.not-a-name", _("%(where)s must start with a letter and hold only a-z, 0-9, - and _.")
)
UNKNOWN = phrase("check.unknown", _("%(where)s is “%(name)s”, which is not one of: %(known)s."))


def excerpt(text: str, most: int = MAX_NAME) -> str:
    """A stranger's text, made short and harmless enough for one line of a message."""
    line = " ".join(UNPRINTABLE.sub("?", text[:most]).split())
    return f"{line}…" if len(text) > most else line


def text_faults(
    where: str, text: str, most: int = MAX_TEXT, *, one_line: bool = False
) -> Iterator[Message]:
    if len(text) > most:
        yield TOO_LONG(where=where, n=len(text), most=most)
    elif found := UNPRINTABLE.search(text) or (one_line and re.search(r"[\t\n]", text)):
        yield NOT_TEXT(where=where, code=f"U+{ord(found[0]):04X}")


def name_faults(where: str, name: str) -> Iterator[Message]:
    if len(name) > MAX_NAME:
        yield TOO_LONG(where=where, n=len(name), most=MAX_NAME)
    elif not _NAME.fullmatch(name):
        yield NOT_A_NAME(where=where)


def unknown(where: str, name: str, known: Iterable[str]) -> Message:
    return UNKNOWN(where=where, name=excerpt(name), known=excerpt(", ".join(known), 800))


def quoted(name: str) -> str:
    return f"“{excerpt(name)}”"


def in_brackets(place: Square | Edge) -> str:
    return excerpt(f"[{', '.join(map(str, place))}]")
