"""The adventures that an account can play: the bundled ones, then its own."""

from dataclasses import dataclass
from functools import cache
from importlib import resources

from django.db import transaction
from django.utils.text import slugify

from adventures import files
from adventures.models import StoredAdventure
from tqt.accounts.models import Account
from tqt.dungeon.adventure import Adventure

FIRST_ADVENTURE = "0-a"


@dataclass(frozen=True)
class Entry:
    id: str
    game: str
    adventure: Adventure
    bundled: bool


@cache
def bundled() -> tuple[Entry, ...]:
    found = []
    for path in sorted((resources.files("adventures") / "bundled").iterdir(), key=str):
        if path.name.endswith(".json"):
            adventure = files.checked(files.read(path.read_text(encoding="utf-8")))
            id = path.name.removesuffix(".json")
            found.append(Entry(id, "tseuquest", adventure, bundled=True))
    return tuple(found)


def entries(owner: Account) -> list[Entry]:
    return [*bundled(), *map(_entry, StoredAdventure.objects.filter(owner=owner).order_by("pk"))]


def find(owner: Account, id: str) -> Entry | None:
    stored = StoredAdventure.objects.filter(owner=owner, slug=id).first()
    return _entry(stored) if stored else next((e for e in bundled() if e.id == id), None)


@transaction.atomic
def add(owner: Account, adventure: Adventure) -> Entry:
    """Store it under a new id made from its title. Raises `BadFile` if it cannot be played."""
    source = files.write(files.checked(adventure))
    taken = {entry.id for entry in bundled()}
    taken.update(StoredAdventure.objects.filter(owner=owner).values_list("slug", flat=True))
    slug = stem = slugify(adventure.title)[:60] or "adventure"
    number = 1
    while slug in taken:
        number += 1
        slug = f"{stem}-{number}"
    return _entry(
        StoredAdventure.objects.create(owner=owner, slug=slug, title=adventure.title, source=source)
    )


def _entry(stored: StoredAdventure) -> Entry:
    return Entry(stored.slug, stored.game, files.read(stored.source), bundled=False)
