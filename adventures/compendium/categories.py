"""How the cards are sorted for browsing, and what each shows."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from adventures.compendium import store
from adventures.compendium.store import Ref
from adventures.printing.cards import Face, face_of
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import MONSTERS, Card, Content


@dataclass(frozen=True)
class Rack:
    name: Promise | str
    icon: str
    section: str
    ranks: tuple[str, ...] = ()
    printed: tuple[str, ...] = ()
    """The decks of the print page that hold its cards."""
    is_deck: bool = False

    def holds(self, ref: Ref, card: Card) -> bool:
        return ref[0] == self.section and getattr(card, "rank", "") in (self.ranks or ("",))


_ITEMS = ("equipment", "potions", "scrolls", "artifacts")
RACKS = {
    "adventurers": Rack(_("Adventurers"), "people", "sheets", ("adventurer",), ("adventurers",)),
    "monsters": Rack(_("Monsters"), "skull", "sheets", MONSTERS, ("monsters",)),
    "allies": Rack(_("Allies"), "flag", "sheets", ("elemental", "follower"), ("allies",)),
    "spells": Rack(_("Spells"), "magic", "spells", (), ("spells", "chaos", "special"), True),
    "items": Rack(_("Items"), "attack", "items", (), _ITEMS),
    "props": Rack(_("Props"), "chest", "props"),
    "treasure": Rack(_("Treasure"), "gem", "treasure", (), ("treasure",), True),
    "fates": Rack(_("Fate"), "cards", "fates", (), ("fates",), True),
    "abilities": Rack(_("Abilities"), "haste", "abilities"),
    "conditions": Rack(_("Conditions"), "poison", "conditions"),
}


@dataclass(frozen=True)
class Shown:
    section: str
    key: str
    card: Card
    face: Face

    @property
    def ref(self) -> Ref:
        return self.section, self.key

    @property
    def is_own(self) -> bool:
        return store.is_own(self.key)

    @property
    def is_changed(self) -> bool:
        return bool(self.card != store.card_in(bundled(), self.ref))


def shown(content: Content, ref: Ref) -> Shown:
    return Shown(*ref, store.card_in(content, ref), face_of(content, *ref))


def on(content: Content, rack: Rack) -> Iterator[Shown]:
    for key, card in store.section_of(content, rack.section).items():
        if rack.holds((rack.section, key), card):
            yield shown(content, (rack.section, key))


def grouped(cards: list[Shown]) -> dict[str, list[Shown]]:
    """The largest group first, and each by name."""
    groups: dict[str, list[Shown]] = {}
    for each in sorted(cards, key=lambda each: each.face.name.casefold()):
        groups.setdefault(each.face.kind, []).append(each)
    return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))


def rack_of(ref: Ref, card: Card) -> str:
    return next(id for id, rack in RACKS.items() if rack.holds(ref, card))
