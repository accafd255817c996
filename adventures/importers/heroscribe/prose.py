"""A quest's words: the title, the speech and the notes, as plain text."""

import re
from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from adventures.importers import limits
from adventures.importers.report import Report
from tqt.dungeon.checking.texts import MAX_TITLE, UNPRINTABLE, excerpt
from tqt.dungeon.model.adventure import Note
from tqt.dungeon.model.grid import Square

# Stands for a break that the markup asks for, until the typed ones have been sorted out.
_BREAK = "\0"
_BLOCKS = ("br", "p", "div", "ul", "ol", "li", "table", "tr", "h1", "h2", "h3", "h4")
_CELLS = ("td", "th")
_STYLES = ("b", "i", "u", "em", "strong", "span", "font")
_TAGS = "|".join((*_BLOCKS, *_CELLS, *_STYLES))
# A lone capital, as in <B>, may be the letter of a note.
_TYPED_TAG = re.compile(rf"<(?!/?[A-Z]>)(/?)((?i:{_TAGS}))(?: \w+=[^<>]{{0,200}})? ?/?>")
_WRAPPED = range(30, 111)
"""The lengths of a line that was broken only to fit a page."""
_COLUMNS = re.compile(r"\S[ ]{3,}\S|\S\t|---")
_NUMBERED = re.compile(r"\d+[.)] ")
_LETTERED = re.compile(r"\(?([A-Z])(?:[.:)]\s|[:)]| [-–—] |\s\s|\t|\n)\s*")
_PERHAPS_LETTERED = re.compile(r"(?!A Hero\b|[AI]\s[a-z])([A-Z])\s")
_SHARED = re.compile(r"([A-Z](?:(?:, ?| ?[&/+] ?| and )[A-Z]){1,25})(?:[.:)]| [-–—]|\s\s)\s*")
# A word must follow, since "B: 3" is a monster's Body.
_FURTHER = re.compile(r"[\n\0] {0,20}(?=\(?([A-Z])[.:)] {1,9}[^\W\d])")


def title(quest: Element) -> str:
    """The draft 2.0 format has an element for it."""
    text = "".join(part for each in quest.findall("title") for part in each.itertext()).strip()
    text = text or quest.get("name", "")
    limits.text(_("The title"), len(text.strip()), MAX_TITLE)
    return re.sub(r"[ \t\r\n]+", " ", UNPRINTABLE.sub(" ", text)).strip(" ")


def speech(quest: Element, report: Report) -> str:
    elements = (each for tag in ("subtitle", "speech", "questtext") for each in quest.findall(tag))
    parts = [_typed(element, report) for element in elements]
    limits.text(_("The speech"), sum(map(len, parts)))
    return "\n\n".join(filter(None, map(_tidy, parts)))


def notes(quest: Element, marks: dict[str, list[Square]], report: Report) -> tuple[Note, ...]:
    """The notes in their order, and then one for each mark that no note begins with."""
    elements = [*quest.findall("note"), *quest.findall("notes")]
    limits.pieces(len(elements) + len(quest.findall("notes/mark")))
    texts = [_typed(element, report).strip() for element in elements]
    lacking = marks.keys() - _letters(texts)
    texts = [part for text in texts for part in _parted(text, lacking)]
    sure = _letters(texts)
    unclaimed = dict(marks)
    found: list[Note] = []
    for text in texts:
        shared = _SHARED.match(text)
        letters = re.findall("[A-Z]", shared[1]) if shared else []
        if shared and marks.keys() >= {*letters} and (body := _tidy(text[shared.end() :])):
            found += (Note(body, each, tuple(unclaimed.pop(each, ()))) for each in letters)
            continue
        match = _LETTERED.match(text)
        # "A Goblin hides…" is a sentence, unless a mark A has no other note.
        guess = _PERHAPS_LETTERED.match(text)
        if not match and guess and guess[1] in unclaimed and guess[1] not in sure:
            match = guess
        letter = match[1] if match else ""
        if body := _tidy(text[match.end() if match else 0 :]):
            found.append(Note(body, letter, tuple(unclaimed.pop(letter, ()))))
    for mark in quest.findall("notes/mark"):
        letter = excerpt(mark.get("id", ""), 10).upper().removeprefix("LETTER")[:4]
        if body := _tidy(_typed(mark, report)):
            found.append(Note(body, letter, tuple(unclaimed.pop(letter, ()))))
    found += (_values(element, report) for element in quest.findall("monsterstat"))
    for letter, squares in sorted(unclaimed.items()):
        found.append(Note(_("Marked %s on the map.") % letter, letter, tuple(squares)))
    if unclaimed:
        sentence = _("No note begins with these marks, so they only label their squares: %s.")
        report.change(sentence % ", ".join(sorted(unclaimed)))
    return tuple(found)


def _letters(texts: list[str]) -> set[str]:
    return {match[1] for text in texts if (match := _LETTERED.match(text))}


def _parted(text: str, lacking: set[str]) -> Iterator[str]:
    """Some authors type all their notes into one, a letter to a line."""
    start = 0
    for line in _FURTHER.finditer(text):
        if line[1] in lacking:
            lacking.remove(line[1])
            yield text[start : line.start()]
            start = line.end()
    yield text[start:]


def _values(monster: Element, report: Report) -> Note:
    name = excerpt(monster.get("name", "")) or _("Unnamed piece")
    sentence = _("The values of %s are only a note. To play with them, add it to the compendium.")
    report.change(sentence % name)
    values = (f"{excerpt(key)} {excerpt(value)}" for key, value in monster.items() if key != "name")
    return Note(f"{name}: {', '.join(values)}.")


def _typed(element: Element, report: Report) -> str:
    limits.text(f"<{element.tag}>", sum(map(len, _own_texts(element))))
    # Text pasted from a web page is full of no-break spaces, and would never wrap.
    text = "".join(_flatten(element)).replace("\xa0", " ")
    opening = excerpt(text.replace(_BREAK, " ").strip())
    for part in element.iter():
        if part.tag == "img" or (part.tag == "table" and not "".join(part.itertext()).strip()):
            what = _("<%(tag)s> in “%(text)s”") % {"tag": part.tag, "text": opening}
            report.drop("other", what, _("Only text is kept, and it holds none."))
    return text


def _own_texts(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        yield from () if _is_a_note(child, element) else child.itertext()
        yield child.tail or ""


def _is_a_note(child: Element, parent: Element) -> bool:
    return (parent.tag, child.tag) == ("notes", "mark")


def _flatten(element: Element) -> Iterator[str]:
    yield _edge(element.tag, opens=True)
    yield _plain(element.text)
    for child in element:
        yield from _BREAK if _is_a_note(child, element) else _flatten(child)
        yield _plain(child.tail)
    yield _edge(element.tag, opens=False)


def _plain(text: str | None) -> str:
    """HTML that was typed into a note arrives escaped, and means the same as markup."""
    printable = UNPRINTABLE.sub("", text or "")
    return _TYPED_TAG.sub(lambda tag: _edge(tag[2].lower(), opens=not tag[1]), printable)


def _edge(tag: str, *, opens: bool) -> str:
    edge = _BREAK if tag in _BLOCKS else " " if tag in _CELLS else ""
    return edge + "• " if opens and tag == "li" else edge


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
