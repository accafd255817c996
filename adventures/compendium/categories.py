"""How the cards are sorted for browsing, and what each shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from adventures.content import store
from adventures.content.store import Ref
from adventures.printing.cards import Face, face_of
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import MONSTERS, Card
from tqt.dungeon.model.content import Content
from tqt.site.sorting import alphabetical


@dataclass(frozen=True)
class Category:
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
CATEGORIES = {
    "adventurers": Category(
        _("Adventurers"), "people", "sheets", ("adventurer",), ("adventurers",)
    ),
    "monsters": Category(_("Monsters"), "skull", "sheets", MONSTERS, ("monsters",)),
    "allies": Category(_("Allies"), "flag", "sheets", ("elemental", "follower"), ("allies",)),
    "spells": Category(_("Spells"), "magic", "spells", (), ("spells", "chaos", "special"), True),
    "items": Category(_("Items"), "attack", "items", (), _ITEMS),
    "props": Category(_("Props"), "chest", "props"),
    "treasure": Category(_("Treasure"), "gem", "treasure", (), ("treasure",), True),
    "fates": Category(_("Fate"), "cards", "fates", (), ("fates",), True),
    "abilities": Category(_("Abilities"), "haste", "abilities"),
    "conditions": Category(_("Conditions"), "poison", "conditions"),
}
FUMBLES = "fumbles"
"""The page of the five fumble tables, whose rows are no deck of cards."""
YOURS, RETIRED = "yours", "retired"


@dataclass(frozen=True)
class ShownCard:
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
        """In more than being retired."""
        return bool(replace(self.card, retired=False) != store.card_in(bundled(), self.ref))

    @property
    def is_fumble(self) -> bool:
        return self.section in store.FUMBLES


def shown(content: Content, ref: Ref) -> ShownCard:
    return ShownCard(*ref, store.card_in(content, ref), face_of(content, *ref))


def on(content: Content, category: Category) -> Iterator[ShownCard]:
    for key, card in store.section_of(content, category.section).items():
        if category.holds((category.section, key), card) and not card.retired:
            yield shown(content, (category.section, key))


def fumbles(content: Content) -> dict[str, list[ShownCard]]:
    """The rows of each table in the order of the die, under the table's name."""
    tables = (
        [shown(content, (section, face)) for face in store.section_of(content, section)]
        for section in store.FUMBLES
    )
    return {rows[0].face.kind: rows for rows in tables}


def following(content: Content, ref: Ref) -> Ref | None:
    """The card that comes after it on its page."""
    id = category_of(ref, store.card_in(content, ref))
    groups = fumbles(content) if id == FUMBLES else grouped(list(on(content, CATEGORIES[id])))
    return dict(pairwise(each.ref for group in groups.values() for each in group)).get(ref)


def address(id: str, ref: Ref | None = None) -> str:
    """Of a category's page, scrolled to a card."""
    return f"{reverse('compendium')}?show={id}" + (f"#{ref[0]}-{ref[1]}" if ref else "")


def grouped(cards: list[ShownCard]) -> dict[str, list[ShownCard]]:
    """The largest group first, and each by name."""
    groups: dict[str, list[ShownCard]] = {}
    for each in sorted(cards, key=lambda each: alphabetical(each.face.name)):
        groups.setdefault(each.face.kind, []).append(each)
    return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))


def category_of(ref: Ref, card: Card) -> str:
    if ref[0] in store.FUMBLES:
        return FUMBLES
    return next(id for id, category in CATEGORIES.items() if category.holds(ref, card))
