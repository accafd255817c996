"""The adventures that an account can play: the bundled ones, then its own.

Each game has its own functions, so that neither is ever handed the other's. They share the ids.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Generic, TypeVar

from django.db import transaction
from django.db.models import F, QuerySet
from django.http import Http404
from django.utils.text import slugify
from msgspec.structs import replace

from adventures import backdrops, files
from adventures.cards import files as card_files
from adventures.compendium import parcel
from adventures.compendium.references import named_by
from adventures.compendium.shelf import content_of
from adventures.models import Picture, StoredAdventure
from tqt.accounts.models import Account
from tqt.dungeon import check
from tqt.dungeon.adventure import Adventure
from tqt.dungeon.content import Content
from tqt.questcards.quest import Quest

A = TypeVar("A", Adventure, Quest)

TSEUQUEST, QUEST_CARDS = "tseuquest", "questcards"
FIRST_ADVENTURE = "0-a"
# These begin other addresses under /adventures/.
_RESERVED = {"cards", "compendium", "import", "print"}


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
    """Drafts included."""
    return [*bundled(), *map(_entry, rows(owner, TSEUQUEST))]


def playable(owner: Account) -> list[Entry[Adventure]]:
    return without_drafts(entries(owner), content_of(owner))


def without_drafts(among: list[Entry[Adventure]], content: Content) -> list[Entry[Adventure]]:
    return [entry for entry in among if entry.bundled or not is_draft(entry.adventure, content)]


def find(owner: Account, id: str) -> Entry[Adventure] | None:
    stored = rows(owner, TSEUQUEST).filter(slug=id).first()
    return _entry(stored) if stored else next((e for e in bundled() if e.id == id), None)


def find_or_404(owner: Account, id: str) -> Entry[Adventure]:
    entry = find(owner, id)
    if entry is None:
        raise Http404
    return entry


def is_draft(adventure: Adventure, content: Content) -> bool:
    """A draft is kept like any other adventure, but no game starts on it."""
    return any(check.faults(adventure, content))


def vet(adventure: Adventure, content: Content) -> None:
    """Raises `BadFile` if `add` would refuse it."""
    known = parcel.opened(adventure.cards, content)
    files.refuse_any(check.sizes(adventure) if adventure.draft else check.faults(adventure, known))


def add(owner: Account, adventure: Adventure) -> Entry[Adventure]:
    """Store it under a new id. Raises `BadFile` if it has faults and is not marked as a draft."""
    vet(adventure, content_of(owner))
    return add_draft(owner, adventure)


@transaction.atomic
def add_draft(owner: Account, adventure: Adventure) -> Entry[Adventure]:
    """Store it, faults and all, with the picture and the cards that it carries."""
    files.refuse_any(check.sizes(adventure))
    parcel.opened(adventure.cards, content_of(owner))
    parcel.restore(owner, adventure.cards)
    source = files.write(shelved(backdrops.stow(owner, adventure)))
    return _entry(_store(owner, TSEUQUEST, _listed_title(adventure), source))


def change(owner: Account, id: str, adventure: Adventure, seen: int) -> int | None:
    """Its new edition, or None if it has changed since edition `seen` and is left as it is."""
    files.refuse_any(check.sizes(adventure))
    unchanged = rows(owner, TSEUQUEST).filter(slug=id, edition=seen)
    fields = {"title": _listed_title(adventure), "source": files.write(shelved(adventure))}
    return seen + 1 if unchanged.update(edition=F("edition") + 1, **fields) else None


@transaction.atomic
def remove(owner: Account, entry: Entry[Adventure]) -> None:
    """A table has its own copy, so games on it go on."""
    rows(owner, TSEUQUEST).filter(slug=entry.id).delete()
    picture = entry.adventure.picture
    if picture and not rows(owner, TSEUQUEST).filter(source__contains=picture.digest).exists():
        Picture.objects.filter(owner=owner, digest=picture.digest).delete()


def export(owner: Account, adventure: Adventure) -> str:
    """A file that needs nothing else from this library."""
    content = content_of(owner)
    cards, draft = parcel.pack(content, named_by(adventure)), is_draft(adventure, content)
    return files.write(replace(backdrops.whole(owner, adventure), cards=cards, draft=draft))


def shelved(adventure: Adventure) -> Adventure:
    """As the library holds it, without what only a file carries."""
    return replace(backdrops.bare(adventure), cards=(), draft=False)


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


def _listed_title(adventure: Adventure) -> str:
    # A draft's title may hold what a database will not.
    return check.UNPRINTABLE.sub("?", adventure.title)


def _shipped(folder: str) -> Iterator[tuple[str, str]]:
    for path in sorted((resources.files("adventures") / folder).iterdir(), key=str):
        if path.name.endswith(".json"):
            yield path.name.removesuffix(".json"), path.read_text(encoding="utf-8")


@transaction.atomic
def _store(owner: Account, game: str, title: str, source: str) -> StoredAdventure:
    taken = _RESERVED | {entry.id for entry in bundled()} | {entry.id for entry in bundled_quests()}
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
