"""Tags that an account makes up. One exists for as long as a card of theirs has it or names it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import astuple

from tqt.dungeon.model.cards import Card
from tqt.dungeon.model.fields import Reference, references

LONGEST = 30
WELL_FORMED = re.compile(rf"\A[^\W_][\w'-]{{0,{LONGEST - 1}}}\Z")

_HARMS: tuple[Reference, ...] = ("harm_tag", "immunity", "weakness")
SHARED: dict[Reference, tuple[Reference, ...]] = {
    "figure_tag": ("figure_tag",),
    "treasure_tag": ("treasure_tag",),
    "item_tag": ("item_tag", "weakness"),
    "harm_tag": _HARMS,
    "immunity": _HARMS,
    "weakness": (*_HARMS, "item_tag"),
}
"""Each kind of field that takes tags, and the kinds whose made-up tags it offers."""


def folded(name: str) -> str:
    """Only its letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def spelled(typed: str, known: Mapping[str, str]) -> str:
    """The tag for a typed name: a known one, by its key or its label, or else a new one."""
    wanted = folded(typed)
    same = [tag for tag, label in known.items() if wanted in (folded(tag), folded(label))]
    new = "_".join(unicodedata.normalize("NFC", typed).lower().replace("’", "'").split())
    return same[0] if same and new not in known else new


@lru_cache(maxsize=2048)
def on_card(card: Card) -> frozenset[tuple[Reference, str]]:
    """Every tag on it, however deep, with the kind of its field."""
    return frozenset(_within(card))


def _within(part: object) -> Iterator[tuple[Reference, str]]:
    if isinstance(part, Struct):
        yield from ((kind, tag) for _name, kind, tag in references(part) if tag and kind in SHARED)
        part = astuple(part)
    if isinstance(part, tuple):
        for each in part:
            yield from _within(each)
