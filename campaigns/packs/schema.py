"""What a pack holds. Files that people have kept depend on it, so nothing is removed.

A field that is added needs a default and a new version.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, Raw, Struct

from adventures.boards.format import Board
from adventures.content.file_cards import NO_CARDS, FileCards
from adventures.content.store import Ref
from campaigns.models.packs import MAX_TITLE
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.cards import Card
from tqt.dungeon.model.content import Readings
from tqt.dungeon.model.named import MAX_NAME
from tqt.dungeon.model.predicates import MOST
from tqt.questcards.quest import Quest

VERSION = 1
MAX_ABOUT = 1000

Weights = dict[str, dict[str, int]]
"""By die, and then by face."""


class _Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Chapter(_Record, frozen=True, kw_only=True):
    """A place in the diagram. What a party has done there, or chosen, has no field."""

    title: Annotated[str, Meta(min_length=1, max_length=200)]
    code: Annotated[str, Meta(max_length=12)] = ""
    adventure: str = ""
    """The id of one in the pack, or of a bundled one. With none, it is played from the Book."""
    teaser: Annotated[str, Meta(max_length=200)] = ""
    after: tuple[Annotated[int, Meta(ge=0)], ...] = ()
    """The chapters that lead to it, by their places in the list."""
    needs_all: bool = False
    onward: Literal["any", "one", "forced"] = "any"
    no_rest: bool = False
    rescue: bool = False
    tier: str = ""
    if_ending: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    if_variable: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    if_relation: Literal["=", "!=", ">=", "<="] = ">="
    if_value: Annotated[int, Meta(ge=-MOST, le=MOST)] = 1


class Listed(_Record, frozen=True, kw_only=True):
    id: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,80}\Z")]
    game: Literal["tseuquest", "questcards"]
    file: Raw
    """An adventure file or a Quest Cards file, which names its pictures but lacks their data."""


class Document(_Record, frozen=True, kw_only=True):
    """The JSON in the file. The large parts stay raw until the limits have been checked."""

    format: Literal["tqt-pack"]
    version: int
    id: UUID
    edition: Annotated[int, Meta(ge=1, lt=2**31)]
    title: Annotated[str, Meta(min_length=1, max_length=MAX_TITLE)]
    about: Annotated[str, Meta(max_length=MAX_ABOUT)] = ""
    cards: tuple[Raw, ...] = ()
    """As in an adventure file, but a portrait is named among the fields."""
    unlisted: tuple[Ref, ...] = ()
    """The cards that came only because an adventure needs them. Their names would spoil it."""
    boards: tuple[Raw, ...] = ()
    adventures: tuple[Listed, ...] = ()
    diagram: tuple[Chapter, ...] = ()
    dice: Weights | None = None
    readings: Readings | None = None


@dataclass(frozen=True)
class Held:
    """An adventure of either game as a library holds it, with the cards that are its own."""

    adventure: Adventure | Quest
    cards: FileCards = NO_CARDS


@dataclass(frozen=True)
class Pack:
    """A pack that has passed every check."""

    document: Document
    cards: Mapping[Ref, Card]
    boards: tuple[Board, ...]
    adventures: Mapping[str, Held]
    pictures: Mapping[str, bytes]
    """Floors, tracings and portraits in our own encoding, by the names that we store."""
