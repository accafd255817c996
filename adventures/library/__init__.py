"""The adventures that an account can play: the bundled ones, then its own.

Each game has its own functions, so that neither is ever handed the other's. They share the ids.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Generic, TypeVar

from django.db import transaction
from django.db.models import F, QuerySet
from django.http import Http404
from django.utils.text import slugify
from msgspec.structs import replace

from adventures.cards import files as card_files
from adventures.compendium import blending, brought, card_export, store
from adventures.compendium.brought import NOTHING, Brought
from adventures.compendium.references import is_dealt, played_with
from adventures.compendium.store import content_of
from adventures.formats import backdrops, files
from adventures.models import Picture, StoredAdventure
from tqt.accounts.models import Account
from tqt.dungeon.checking import check
from tqt.dungeon.model.adventure import VERSION, VERSION_WITH_CARDS, Adventure
from tqt.dungeon.model.cards import Content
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
    brought: Brought = NOTHING

    def content(self, compendium: Content) -> Content:
        return content_with(self.brought, compendium)

    def content_in(
        self: "Entry[Adventure]",
        campaign: Content,
        compendium: Content,
        carried: Iterable[str] = (),
    ) -> Content:
        """The cards that it plays with in a campaign whose party carries these items."""
        if self.brought.complete:
            return blending.blended(campaign, self.adventure, self.content(compendium), carried)
        return blending.borrowing(campaign, self.adventure, self.content(compendium))


def content_with(cards: Brought, compendium: Content) -> Content:
    """What an adventure that came with these plays with, and what else its owner could place."""
    if not cards:
        return compendium
    content = cards.over(compendium)
    mine = store.lacking(content, store.changed(compendium))
    return store.laid_over(content, {ref: card for ref, card in mine.items() if not is_dealt(card)})


def cards_of(owner: Account, id: str) -> Brought:
    stored = rows(owner, TSEUQUEST).filter(slug=id).values_list("cards", flat=True)
    return brought.read(stored.first() or "")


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
    return [
        entry
        for entry in among
        if entry.bundled or not is_draft(entry.adventure, entry.content(content))
    ]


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
    known = content_with(card_export.opened(adventure.cards), content)
    files.refuse_any(check.sizes(adventure) if adventure.draft else check.faults(adventure, known))


def add(owner: Account, adventure: Adventure) -> Entry[Adventure]:
    """Store it under a new id. Raises `BadFile` if it has faults and is not marked as a draft."""
    vet(adventure, content_of(owner))
    return add_draft(owner, adventure)


@transaction.atomic
def add_draft(owner: Account, adventure: Adventure, cards: Brought = NOTHING) -> Entry[Adventure]:
    """Store it, faults and all, with its picture and the cards that it carries, or else these."""
    files.refuse_any(check.sizes(adventure))
    if adventure.cards is not None:
        cards = card_export.opened(adventure.cards).unless_same_as(content_of(owner))
        card_export.store_portraits(owner, adventure.cards)
    source = files.write(shelved(backdrops.stow(owner, adventure)))
    return _entry(_store(owner, TSEUQUEST, _listed_title(adventure), source, cards.write()))


def twins(owner: Account, adventure: Adventure) -> list[Entry[Adventure]]:
    """Those that differ from it in their cards at most."""
    held = shelved(adventure)
    return [entry for entry in entries(owner) if entry.adventure == held]


def equals(owner: Account, adventure: Adventure) -> list[Entry[Adventure]]:
    """Those that would play just as it does, once it was added."""
    compendium = content_of(owner)
    wanted = played_with(content_with(card_export.opened(adventure.cards), compendium), adventure)
    found = twins(owner, adventure)
    return [each for each in found if played_with(each.content(compendium), adventure) == wanted]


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


def export(owner: Account, adventure: Adventure, cards: Brought = NOTHING) -> str:
    """A file that needs nothing else from this library. `cards` are those that came with it."""
    return files.write(packed(owner, adventure, content_with(cards, content_of(owner))))


def packed(owner: Account, adventure: Adventure, content: Content) -> Adventure:
    return replace(
        backdrops.whole(owner, adventure),
        version=VERSION_WITH_CARDS,
        cards=card_export.pack(played_with(content, adventure)),
        draft=is_draft(adventure, content),
    )


def shelved(adventure: Adventure) -> Adventure:
    """As the library holds it, without what only a file carries."""
    return replace(backdrops.bare(adventure), version=VERSION, cards=None, draft=False)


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
def _store(owner: Account, game: str, title: str, source: str, cards: str = "") -> StoredAdventure:
    taken = _RESERVED | {entry.id for entry in bundled()} | {entry.id for entry in bundled_quests()}
    taken.update(StoredAdventure.objects.filter(owner=owner).values_list("slug", flat=True))
    slug = stem = slugify(title)[:60] or "adventure"
    number = 1
    while slug in taken:
        number += 1
        slug = f"{stem}-{number}"
    return StoredAdventure.objects.create(
        owner=owner, slug=slug, game=game, title=title, source=source, cards=cards
    )


def _entry(stored: StoredAdventure) -> Entry[Adventure]:
    adventure, cards = files.read(stored.source), brought.read(stored.cards)
    return Entry(stored.slug, stored.game, adventure, bundled=False, brought=cards)


def _quest(stored: StoredAdventure) -> Entry[Quest]:
    return Entry(stored.slug, stored.game, card_files.read(stored.source), bundled=False)
