"""The adventures that an account can play: the bundled ones, then its own."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import msgspec
from django.utils.text import slugify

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
    paths = sorted(files("adventures").joinpath("bundled").iterdir(), key=lambda path: path.name)
    return tuple(
        Entry(path.name.removesuffix(".json"), "tseuquest", _read(path.read_bytes()), bundled=True)
        for path in paths
    )


def entries(owner: Account) -> list[Entry]:
    return [*bundled(), *map(_entry, StoredAdventure.objects.filter(owner=owner).order_by("pk"))]


def find(owner: Account, id: str) -> Entry | None:
    stored = StoredAdventure.objects.filter(owner=owner, slug=id).first()
    return _entry(stored) if stored else next((e for e in bundled() if e.id == id), None)


def add(owner: Account, adventure: Adventure) -> Entry:
    taken = {entry.id for entry in entries(owner)}
    slug = stem = slugify(adventure.title)[:60] or "adventure"
    number = 1
    while slug in taken:
        number += 1
        slug = f"{stem}-{number}"
    source = msgspec.json.encode(adventure).decode()
    return _entry(
        StoredAdventure.objects.create(owner=owner, slug=slug, title=adventure.title, source=source)
    )


def _entry(stored: StoredAdventure) -> Entry:
    return Entry(stored.slug, stored.game, _read(stored.source.encode()), bundled=False)


def _read(source: bytes) -> Adventure:
    return msgspec.json.decode(source, type=Adventure)
