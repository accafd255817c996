"""The TseuQuesT adventures that an account can play: the bundled ones, then its own.

Quest Cards has its own functions in `quests`, so that neither game is handed the other's
adventures. The two share one database table and one set of ids.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Generic, TypeVar

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.http import Http404
from django.utils.text import slugify
from msgspec.structs import replace

from adventures.content import card_export, file_cards, merging, store
from adventures.content.file_cards import NO_CARDS, FileCards
from adventures.content.references import is_dealt, played_with
from adventures.content.store import content_of
from adventures.formats import backdrops, files, media
from adventures.models import Photo, Picture, RetiredBook, StoredAdventure
from tqt.accounts.models import Account
from tqt.dungeon.checking import check
from tqt.dungeon.checking.texts import UNPRINTABLE
from tqt.dungeon.model.adventure import VERSION, VERSION_WITH_CARDS, Adventure
from tqt.dungeon.model.content import Content
from tqt.questcards.quest import Quest

A = TypeVar("A", Adventure, Quest)

TSEUQUEST, QUEST_CARDS = "tseuquest", "questcards"
FIRST_ADVENTURE = "0-a"
# These begin other addresses under /adventures/.
_RESERVED = {"cards", "compendium", "cookbook", "import", "print"}
MOST_SPARE = 20
# As `files.write` gives it. Reading the whole of the old file would slow every save.
_MEDIA_DIGEST = re.compile(r'"digest": "([0-9a-f]{64})", "size"')


@dataclass(frozen=True)
class Entry(Generic[A]):
    id: str
    game: str
    adventure: A
    bundled: bool
    file_cards: FileCards = NO_CARDS

    def content(self, compendium: Content) -> Content:
        return content_with(self.file_cards, compendium)

    def content_in(
        self: "Entry[Adventure]",
        campaign: Content,
        compendium: Content,
        carried: Iterable[str] = (),
    ) -> Content:
        """The cards that it plays with in a campaign whose party carries these items."""
        if self.file_cards.complete:
            return merging.merged(campaign, self.adventure, self.content(compendium), carried)
        return merging.with_missing_cards(campaign, self.adventure, self.content(compendium))


def content_with(cards: FileCards, compendium: Content) -> Content:
    """The content of an adventure that came with `cards`, plus its owner's cards to place."""
    if not cards:
        return compendium
    content = cards.over(compendium)
    mine = store.lacking(content, store.changed(compendium))
    return store.laid_over(content, {ref: card for ref, card in mine.items() if not is_dealt(card)})


def cards_of(owner: Account, id: str) -> FileCards:
    stored = rows(owner, TSEUQUEST).filter(slug=id).values_list("cards", flat=True)
    return file_cards.read(stored.first() or "")


@cache
def bundled() -> tuple[Entry[Adventure], ...]:
    return tuple(
        Entry(id, TSEUQUEST, files.checked(files.read(text)), bundled=True)
        for id, text in shipped(TSEUQUEST)
    )


def entries(owner: Account) -> list[Entry[Adventure]]:
    """Drafts included."""
    return [*bundled(), *map(_entry, rows(owner, TSEUQUEST))]


def listed(owner: Account) -> list[Entry[Adventure]]:
    """For lists and menus. Whatever names a retired adventure still finds it."""
    retired = has_retired_bundled(owner)
    return [entry for entry in entries(owner) if not (retired and entry.bundled)]


def has_retired_bundled(owner: Account) -> bool:
    return RetiredBook.objects.filter(owner=owner).exists()


def retire_bundled(owner: Account) -> None:
    RetiredBook.objects.get_or_create(owner=owner)


def bring_back_bundled(owner: Account) -> None:
    RetiredBook.objects.filter(owner=owner).delete()


def playable(owner: Account) -> list[Entry[Adventure]]:
    return without_drafts(listed(owner), content_of(owner))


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


def validate(adventure: Adventure, content: Content) -> None:
    """Raises `BadFile` if `add` would refuse it."""
    known = content_with(card_export.unpack(adventure.cards), content)
    files.refuse_any(check.sizes(adventure) if adventure.draft else check.faults(adventure, known))


def add(owner: Account, adventure: Adventure) -> Entry[Adventure]:
    """Store it under a new id. Raises `BadFile` if it has faults and is not marked as a draft."""
    validate(adventure, content_of(owner))
    return add_draft(owner, adventure)


@transaction.atomic
def add_draft(
    owner: Account, adventure: Adventure, cards: FileCards = NO_CARDS
) -> Entry[Adventure]:
    """Store it even if it has faults. `cards` is used only if the adventure carries none."""
    files.refuse_any(check.sizes(adventure))
    if adventure.cards is not None:
        cards = card_export.unpack(adventure.cards).unless_same_as(content_of(owner))
        card_export.store_portraits(owner, adventure.cards)
    source = files.write(as_stored(media.stow(owner, backdrops.stow(owner, adventure))))
    return _entry(insert(owner, TSEUQUEST, _listed_title(adventure), source, cards.write()))


def same_but_for_cards(owner: Account, adventure: Adventure) -> list[Entry[Adventure]]:
    """The entries that equal this adventure, leaving their cards aside."""
    held = as_stored(adventure)
    return [entry for entry in entries(owner) if entry.adventure == held]


def duplicates(owner: Account, adventure: Adventure) -> list[Entry[Adventure]]:
    """The entries that equal this adventure, and play with the same cards."""
    compendium = content_of(owner)
    wanted = played_with(content_with(card_export.unpack(adventure.cards), compendium), adventure)
    found = same_but_for_cards(owner, adventure)
    return [each for each in found if played_with(each.content(compendium), adventure) == wanted]


def change(owner: Account, id: str, adventure: Adventure, seen: int) -> int | None:
    """Save it and return its new edition. Return None if it has changed since edition `seen`."""
    files.refuse_any(check.sizes(adventure))
    unchanged = rows(owner, TSEUQUEST).filter(slug=id, edition=seen)
    fields = {"title": _listed_title(adventure), "source": files.write(as_stored(adventure))}
    had = _MEDIA_DIGEST.findall(unchanged.values_list("source", flat=True).first() or "")
    if not unchanged.update(edition=F("edition") + 1, **fields):
        return None
    if dropped := [digest for digest in had if digest not in fields["source"]]:
        keep_spare(owner, id, dropped)
    return seen + 1


@transaction.atomic
def keep_spare(owner: Account, id: str, digests: list[str]) -> None:
    """Files that the editor has yet to save, or that its Undo may bring back. The oldest go."""
    stored = rows(owner, TSEUQUEST).filter(slug=id)
    before = stored.select_for_update().values_list("spare", flat=True).first() or ""
    spare = [*(each for each in before.split() if each not in digests), *dict.fromkeys(digests)]
    stored.update(spare=" ".join(spare[-MOST_SPARE:]))
    delete_unused_pictures(owner, spare[:-MOST_SPARE])


@transaction.atomic
def remove(owner: Account, entry: Entry[Adventure]) -> None:
    """A table has its own copy, so games on it go on."""
    stored = rows(owner, TSEUQUEST).filter(slug=entry.id)
    cuts = " ".join(Photo.objects.filter(adventure__in=stored).values_list("cuts", flat=True))
    spare = " ".join(stored.values_list("spare", flat=True))
    stored.delete()
    used = [picture.digest for picture in backdrops.of(entry.adventure)]
    used += [file.digest for file in media.of(entry.adventure)]
    delete_unused_pictures(owner, [*used, *cuts.split(), *spare.split()])


def delete_unused_pictures(owner: Account, digests: Iterable[str]) -> None:
    """Those of these pictures and sounds that no adventure has, or could go back to."""
    photos = Photo.objects.filter(adventure__owner=owner)
    for digest in digests:
        users = rows(owner, TSEUQUEST).filter(
            Q(source__contains=digest) | Q(spare__contains=digest)
        )
        if not (users.exists() or photos.filter(cuts__contains=digest).exists()):
            Picture.objects.filter(owner=owner, digest=digest).delete()


def export(owner: Account, adventure: Adventure, cards: FileCards = NO_CARDS) -> str:
    """A file that needs nothing else from this library. `cards` are those that came with it."""
    return files.write(packed(owner, adventure, content_with(cards, content_of(owner))))


def packed(owner: Account, adventure: Adventure, content: Content) -> Adventure:
    return replace(
        media.whole(owner, backdrops.whole(owner, adventure)),
        version=VERSION_WITH_CARDS,
        cards=card_export.pack(played_with(content, adventure)),
        draft=is_draft(adventure, content),
    )


def as_stored(adventure: Adventure) -> Adventure:
    """As the library holds it, without what only a file carries."""
    bare = media.bare(backdrops.bare(adventure))
    return replace(bare, version=VERSION, cards=None, draft=False)


def rows(owner: Account, game: str) -> QuerySet[StoredAdventure]:
    return StoredAdventure.objects.filter(owner=owner, game=game).order_by("pk")


def _listed_title(adventure: Adventure) -> str:
    # A draft's title may hold what a database will not.
    return UNPRINTABLE.sub("?", adventure.title)


def shipped(game: str) -> Iterator[tuple[str, str]]:
    """The id and the text of each file that comes with tqt."""
    folder = "bundled/cards" if game == QUEST_CARDS else "bundled"
    for path in sorted((resources.files("adventures") / folder).iterdir(), key=str):
        if path.name.endswith(".json"):
            yield path.name.removesuffix(".json"), path.read_text(encoding="utf-8")


@transaction.atomic
def insert(owner: Account, game: str, title: str, source: str, cards: str = "") -> StoredAdventure:
    taken = _RESERVED | {id for each in (TSEUQUEST, QUEST_CARDS) for id, _text in shipped(each)}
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
    adventure, cards = files.read(stored.source), file_cards.read(stored.cards)
    return Entry(stored.slug, stored.game, adventure, bundled=False, file_cards=cards)
