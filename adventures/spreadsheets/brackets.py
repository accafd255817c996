"""The punctuation of a cell: `Word (value; Word: value; Word: (one; another))`."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _

from adventures.spreadsheets.words import Unreadable
from tqt.dungeon.checking.texts import excerpt

DEEPEST = 50
"""The checks refuse a card long before its brackets lie so deep."""

_QUOTED = r'"(?:[^"]|"")*+"|“[^”]*+”'
_TOKEN = re.compile(rf'[^\S\n]*+({_QUOTED}|[():;\n]|[^():;\n"“]++|["“])')
_LISTED = re.compile(rf"\s*+(?:({_QUOTED})\s*+(?=[,;\n]|\Z)|([^,;\n]+))")


@dataclass(frozen=True)
class Phrase:
    key: str
    """What stands before a colon."""
    word: str
    inner: "list[Phrase] | None"
    """What stands in brackets after the word."""
    is_quoted: bool = False
    source: str = ""
    """All that stands after the colon, for a name that has brackets in it."""


def quoted(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""'))


def guarded(word: str) -> str:
    """In quotation marks, if it would not be read as one word without them."""
    return quoted(word) if re.search(r'[():;,\n"“]', word) else word


def as_list(words: list[str]) -> str:
    return ", ".join(quoted(each) if re.search(r'[;,\n]|\A["“]', each) else each for each in words)


def listed(text: str) -> list[str]:
    """The words of a cell that has commas, semicolons or new lines between them."""
    found = (_unquoted(m[1]) if m[1] else m[2].strip() for m in _LISTED.finditer(text))
    return [each for each in found if each]


def phrases(text: str) -> list[Phrase]:
    reader = _Reader(text)
    found = reader.phrases(0)
    if reader.next:
        raise Unreadable(_("A bracket is closed that was never opened."))
    return found


def _unquoted(token: str) -> str:
    return token[1:-1].replace('""', '"') if token[0] == '"' else token[1:-1]


class _Reader:
    def __init__(self, text: str) -> None:
        self.text, self.tokens = text.strip(), _TOKEN.finditer(text.strip())
        self.next, self.at = "", 0
        self.take()

    def take(self) -> str:
        taken, match = self.next, next(self.tokens, None)
        self.next, self.at = (match[1], match.start(1)) if match else ("", len(self.text))
        if self.next in ('"', "“"):
            raise Unreadable(_("A quotation mark is opened and never closed."))
        return taken

    def phrases(self, depth: int) -> list[Phrase]:
        if depth > DEEPEST:
            raise Unreadable(_("It has too many brackets inside one another."))
        found = []
        while self.next not in ("", ")"):
            if self.next in (";", "\n"):
                self.take()
                continue
            found.append(self.phrase(depth))
            if self.next not in ("", ")", ";", "\n"):
                fault = _("A semicolon is missing before “%s”, or a text needs quotation marks.")
                raise Unreadable(fault % excerpt(self.text[self.at :], 30))
        return found

    def phrase(self, depth: int) -> Phrase:
        key, start, word, inner = "", self.at, self.word(), None
        if self.next == ":":
            self.take()
            key, start, word = word, self.at, self.word()
        if self.next == "(":
            self.take()
            inner = self.phrases(depth + 1)
            if self.take() != ")":
                raise Unreadable(_("A bracket is opened and never closed."))
        is_quoted, source = word.startswith(('"', "“")), self.text[start : self.at].strip()
        return Phrase(key, _unquoted(word) if is_quoted else word, inner, is_quoted, source)

    def word(self) -> str:
        return "" if self.next in ("", "(", ")", ":", ";", "\n") else self.take().strip()
