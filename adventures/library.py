"""The adventures that an account can play: the bundled ones, then its own.

Each game has its own functions, so that neither is ever handed the other's. They share the ids.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Generic, TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.utils.text import slugify

from adventures import files
from adventures.cards import files as card_files
from adventures.models import StoredAdventure
from tqt.accounts.models import Account
from tqt.dungeon.adventure import Adventure
from tqt.questcards.quest import Quest

A = TypeVar("A", Adventure, Quest)

TSEUQUEST, QUEST_CARDS = "tseuquest", "questcards"
FIRST_ADVENTURE = "0-a"


@dataclass(frozen=True)
class Entry(Generic[A]):
    id: str
    game: str
    adventure: A
    bundled: bool


def everything(owner: Account) -> list[Entry[Adventure] | Entry[Quest]]:
    both: list[Entry[Adventure] | Entry[Quest]] = [*entries(owner), *quests(owner)]
    return sorted(both, key=lambda entry: not entry.bundled)


@cache
def bundled() -> tuple[Entry[Adventure], ...]:
    return tuple(
        Entry(id, TSEUQUEST, files.checked(files.read(text)), bundled=True)
        for id, text in _shipped("bundled")
    )


def entries(owner: Account) -> list[Entry[Adventure]]:
    return [*bundled(), *map(_entry, rows(owner, TSEUQUEST))]


def find(owner: Account, id: str) -> Entry[Adventure] | None:
    stored = rows(owner, TSEUQUEST).filter(slug=id).first()
    return _entry(stored) if stored else next((e for e in bundled() if e.id == id), None)


def add(owner: Account, adventure: Adventure) -> Entry[Adventure]:
    """Store it under a new id made from its title. Raises `BadFile` if it cannot be played."""
    return _entry(_store(owner, TSEUQUEST, adventure.title, files.write(files.checked(adventure))))


@cache
def bundled_quests() -> tuple[Entry[Quest], ...]:
    return tuple(
        Entry(id, QUEST_CARDS, card_files.checked(card_files.read(text)), bundled=True)
        for id, text in _shipped("bundled/cards")
    )


def quests(owner: Account) -> list[Entry[Quest]]:
    """Drafts included."""
    return [*bundled_quests(), *map(_quest, rows(owner, QUEST_CARDS))]


def find_quest(owner: Account, id: str) -> Entry[Quest] | None:
    stored = rows(owner, QUEST_CARDS).filter(slug=id).first()
    return _quest(stored) if stored else next((e for e in bundled_quests() if e.id == id), None)


def add_quest(owner: Account, quest: Quest) -> Entry[Quest]:
    return _quest(_store(owner, QUEST_CARDS, quest.title, card_files.write(quest)))


def change_quest(owner: Account, id: str, quest: Quest) -> None:
    source = card_files.write(quest)
    rows(owner, QUEST_CARDS).filter(slug=id).update(title=quest.title, source=source)


def shelve(owner: Account, adventure: Adventure | Quest) -> Entry[Adventure] | Entry[Quest]:
    return add_quest(owner, adventure) if isinstance(adventure, Quest) else add(owner, adventure)


def rows(owner: Account, game: str) -> QuerySet[StoredAdventure]:
    return StoredAdventure.objects.filter(owner=owner, game=game).order_by("pk")


def _shipped(folder: str) -> Iterator[tuple[str, str]]:
    for path in sorted((resources.files("adventures") / folder).iterdir(), key=str):
        if path.name.endswith(".json"):
            yield path.name.removesuffix(".json"), path.read_text(encoding="utf-8")


@transaction.atomic
def _store(owner: Account, game: str, title: str, source: str) -> StoredAdventure:
    taken = {entry.id for entry in bundled()} | {entry.id for entry in bundled_quests()}
    taken.update(StoredAdventure.objects.filter(owner=owner).values_list("slug", flat=True))
    slug = stem = slugify(title)[:60] or "adventure"
    number = 1
    while slug in taken:
        number += 1
        slug = f"{stem}-{number}"
    return StoredAdventure.objects.create(
        owner=owner, slug=slug, game=game, title=title, source=source
    )


def _entry(stored: StoredAdventure) -> Entry[Adventure]:
    return Entry(stored.slug, stored.game, files.read(stored.source), bundled=False)


def _quest(stored: StoredAdventure) -> Entry[Quest]:
    return Entry(stored.slug, stored.game, card_files.read(stored.source), bundled=False)
