"""A quest's words: the title, the speech and the notes, as plain text."""

import re
from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from adventures.errors import BadFile
from adventures.importers.report import Report
from tqt.dungeon.adventure import Note
from tqt.dungeon.check import MAX_TEXT, UNPRINTABLE, excerpt
from tqt.dungeon.grid import Square

# Stands for a break that the markup asks for, until the typed ones have been sorted out.
_BREAK = "\0"
_BLOCKS = ("br", "p", "div", "ul", "ol", "li", "table", "tr", "h1", "h2", "h3", "h4")
_WRAPPED = range(30, 111)
"""The lengths of a line that was broken only to fit a page."""
_COLUMNS = re.compile(r"\S[ ]{3,}\S|\S\t|---")
_NUMBERED = re.compile(r"\d+[.)] ")
_LETTERED = re.compile(r"\(?([A-Z])(?:[.:)]\s|[:)]| [-–—] |\s\s|\t|\n)\s*")
_PERHAPS_LETTERED = re.compile(r"([A-Z])\s(?![a-z])")


def title(quest: Element) -> str:
    return re.sub(r"[ \t\r\n]+", " ", UNPRINTABLE.sub(" ", quest.get("name", ""))).strip(" ")


def speech(quest: Element, report: Report) -> str:
    parts = (_tidy(_typed(element, report)) for element in quest.findall("speech"))
    return "\n\n".join(filter(None, parts))


def notes(quest: Element, marks: dict[str, list[Square]], report: Report) -> tuple[Note, ...]:
    """The notes in their order, and then one for each mark that no note begins with."""
    texts = [_typed(element, report).strip() for element in quest.findall("note")]
    sure = {match[1] for text in texts if (match := _LETTERED.match(text))}
    unclaimed, found = dict(marks), []
    for text in texts:
        match = _LETTERED.match(text)
        # "A Hero who…" is a sentence, unless a mark A has no other note.
        guess = _PERHAPS_LETTERED.match(text)
        if not match and guess and guess[1] in unclaimed and guess[1] not in sure:
            match = guess
        letter = match[1] if match else ""
        if body := _tidy(text[match.end() if match else 0 :]):
            found.append(Note(body, letter, tuple(unclaimed.pop(letter, ()))))
    for letter, squares in sorted(unclaimed.items()):
        found.append(Note(_("Marked %s on the map.") % letter, letter, tuple(squares)))
    return tuple(found)


def _typed(element: Element, report: Report) -> str:
    # Text pasted from a web page is full of no-break spaces, and would never wrap.
    text = "".join(_flatten(element)).replace("\xa0", " ")
    if len(text) > MAX_TEXT:
        message = _("A <%(tag)s> has %(n)s characters, and the limit is %(most)s.")
        raise BadFile(message % {"tag": element.tag, "n": len(text), "most": MAX_TEXT})
    opening = excerpt(text.replace(_BREAK, " ").strip())
    for part in element.iter():
        if part.tag == "img" or (part.tag == "table" and not "".join(part.itertext()).strip()):
            what = _("<%(tag)s> in “%(text)s”") % {"tag": part.tag, "text": opening}
            report.drop("other", what, _("Only text is kept, and it holds none."))
    return text


def _flatten(element: Element) -> Iterator[str]:
    edge = _BREAK if element.tag in _BLOCKS else " " if element.tag in ("td", "th") else ""
    yield edge + ("• " if element.tag == "li" else "")
    yield UNPRINTABLE.sub("", element.text or "")
    for child in element:
        yield from _flatten(child)
        yield UNPRINTABLE.sub("", child.tail or "")
    yield edge


def _tidy(text: str) -> str:
    return "\n".join(filter(None, map(_unwrap, text.split(_BREAK))))


def _unwrap(text: str) -> str:
    lines = [line.strip() for line in text.strip().split("\n")]
    joined = lines[0] + "".join(_joint(line, after) + after for line, after in pairwise(lines))
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"[ \t]+", " ", joined))


def _joint(line: str, after: str) -> str:
    """What the break between two lines was for: nothing, a space, or really a new line."""
    if not line or not after or after.startswith(("- ", "* ", "• ")):
        return "\n"
    if _NUMBERED.match(after) and not line[-1].isalpha():
        return "\n"
    if _COLUMNS.search(line) and _COLUMNS.search(after):
        return "\n"
    if line.endswith("-") and line[-2:-1].isalpha():
        return ""
    wrapped = len(line) in _WRAPPED or (len(line) >= _WRAPPED.stop and line[-1] not in '.!?:"”')
    return " " if wrapped or after[0].islower() else "\n"
