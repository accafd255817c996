"""The record of what each installed pack put where, and of what lay there before."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from adventures.models import Picture
from campaigns.models import InstalledPack, InstalledPart
from campaigns.packs.holdings import ADVENTURE, Holdings
from tqt.accounts.models import Account

_PICTURE = re.compile(r"\b(?:p[0-9a-f]{40}|[0-9a-f]{64})\b")


class Parts:
    """Those of all of an account's packs, since two of them may hold the same card."""

    def __init__(self, holdings: Holdings) -> None:
        self._holdings = holdings
        self._all = list(InstalledPart.objects.filter(pack__owner=holdings.owner).defer("pictures"))
        self._unlisted = {(part.kind, part.place) for part in self._all if part.unlisted}
        self._by_place: dict[tuple[str, str], list[InstalledPart]] = defaultdict(list)
        for part in self._all:
            self._by_place[part.kind, part.place].append(part)

    def of(self, pack: InstalledPack | None) -> list[InstalledPart]:
        return [part for part in self._all if pack and part.pack_id == pack.pk]

    def given(self, part: InstalledPart) -> Any:
        return self._holdings[part.kind].load(part.place, part.given)

    def replaced(self, part: InstalledPart) -> Any:
        return self._holdings[part.kind].load(part.place, part.replaced) if part.replaced else None

    def present(self, part: InstalledPart) -> Any:
        return self._holdings[part.kind].present.get(part.place)

    def is_untouched(self, part: InstalledPart) -> bool:
        return self.present(part) is not None and self.present(part) == self.given(part)

    def is_kept_back(self, kind: str, place: str) -> bool:
        """Whether its name would spoil an adventure, of whichever pack."""
        if kind == ADVENTURE:
            return place in self._holdings.adventures.secret
        return (kind, place) in self._unlisted

    def name(self, part: InstalledPart) -> str:
        """Empty if it is kept back."""
        if self.is_kept_back(part.kind, part.place):
            return ""
        return self._holdings[part.kind].name(part.place, self.present(part) or self.given(part))

    def was_there(self, part: InstalledPart) -> bool:
        """The account had the very same before, so it is not the pack's to change or take."""
        return bool(self.replaced(part) == self.given(part))

    def over(self, part: InstalledPart) -> InstalledPart | None:
        """The part of a later pack that took this one's place, or shares it."""
        later = (each for each in self._by_place[part.kind, part.place] if each.pk > part.pk)
        return next((each for each in later if self.replaced(each) == self.given(part)), None)

    def giver(self, kind: str, place: str) -> InstalledPart | None:
        """The part that is now in that place, if a pack put it there."""
        there = reversed(self._by_place[kind, place])
        return next((p for p in there if self.is_untouched(p) and not self.was_there(p)), None)

    def forget(self, part: InstalledPart) -> None:
        """What it replaced passes to the part over it, and comes back when that one goes."""
        if heir := self.over(part):
            heir.replaced, heir.pictures = part.replaced, part.pictures
            heir.save(update_fields=["replaced", "pictures"])
        self._by_place[part.kind, part.place].remove(part)
        InstalledPart.objects.filter(pk=part.pk).delete()


def pictures_named(texts: Iterable[str]) -> set[str]:
    return {name for text in texts for name in _PICTURE.findall(text)}


def copy_of_pictures(owner: Account, text: str) -> bytes:
    """The library drops a picture that nothing shows, so what is replaced keeps its own."""
    if not (names := pictures_named([text])):
        return b""
    rows = owner.pictures.filter(digest__in=names)
    return msgspec.msgpack.encode({row.digest: bytes(row.data) for row in rows})


def restore_pictures(owner: Account, part: InstalledPart) -> None:
    if part.pictures:
        store_pictures(owner, msgspec.msgpack.decode(part.pictures, type=dict[str, bytes]))


def store_pictures(owner: Account, pictures: Mapping[str, bytes]) -> None:
    for name, data in pictures.items():
        if not owner.pictures.filter(digest=name).exists():
            Picture.objects.create(owner=owner, digest=name, data=data)


def drop_unused_backdrops(owner: Account, names: set[str]) -> None:
    """Portraits are dropped by the compendium, after any change to it."""
    if floors := {name for name in names if not name.startswith("p")}:
        texts = owner.adventures.values_list("source", "spare").iterator()
        shown = pictures_named(map(" ".join, texts))
        owner.pictures.filter(digest__in=floors - shown).delete()
