"""All that a table plays with: its cards, dice, fumble tables and readings."""

from collections.abc import Container, Iterator, Mapping
from math import hypot
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import force_setattr, replace

from tqt.dungeon.model.cards import (
    Ability,
    Card,
    Condition,
    FateCard,
    HeroicDie,
    Item,
    PropKind,
    Sheet,
    Spell,
    TreasureCard,
    scripts_on,
    unretired,
)
from tqt.dungeon.model.fumbles import (
    AttackFumble,
    DefenseFumble,
    FumbleRow,
    MovementFumble,
    ShotDefenseFumble,
    ShotFumble,
)
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.terms import Term, within
from tqt.engine.dice import Die

FUMBLE_TABLES = {
    "6.14": "movement_fumbles",
    "8.12": "attack_fumbles",
    "8.14": "defense_fumbles",
    "9.12": "shot_fumbles",
    "9.14": "shot_defense_fumbles",
}
"""The field of `Content` that holds each table, by its section of the rulebook."""


class Readings(Struct, frozen=True, forbid_unknown_fields=True):
    """The gaps in the rulebook that tables fill in different ways. The dice are another."""

    metric: Literal["manhattan", "euclidean", "octile", "chebyshev"] = "manhattan"
    monsters_fumble: bool = True
    shot_crowns: Literal["double", "doubling"] = "double"
    """What a shot's successive crowns deal (9.11): 1, 2, 2... or 1, 2, 4..."""
    open_hands: bool = False

    def distance(self, a: Square, b: Square) -> float:
        dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
        if self.metric == "manhattan":
            return dx + dy
        if self.metric == "octile":
            return max(dx, dy) + min(dx, dy) / 2
        return max(dx, dy) if self.metric == "chebyshev" else hypot(dx, dy)


class Items(dict[str, Item]):
    """The printed items. It also knows each open book, by an id such as "book_of_aer~gust~spark".

    So a book keeps its pages wherever an id can go: a pack, a pile, a deal or an export.
    """

    spells: Mapping[str, Spell]

    def _open_book(self, id: object) -> Item | None:
        name, *pages = str(id).split("~")
        item = self.get(name)
        if not (item and item.book and pages and len(set(pages)) == len(pages)):
            return None
        if not set(pages) <= set(item.book.spells(self.spells)):
            return None
        used = len(pages) < item.book.size(self.spells)
        text = " · ".join(self.spells[page].name for page in pages)
        return replace(item, text=text, book=replace(item.book, pages=tuple(pages), is_used=used))

    def __missing__(self, id: str) -> Item:
        if book := self._open_book(id):
            return book
        raise KeyError(id)

    def __contains__(self, id: object) -> bool:
        return super().__contains__(id) or self._open_book(id) is not None


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    combat_die: Die
    movement_die: Die
    usual_party: tuple[str, ...]
    sheets: dict[str, Sheet]
    abilities: dict[str, Ability]
    items: dict[str, Item]
    conditions: dict[str, Condition]
    spells: dict[str, Spell]
    treasure: dict[str, TreasureCard]
    props: dict[str, PropKind]
    movement_fumbles: dict[str, MovementFumble]
    """Like the next four, keyed by the face of the movement die."""
    attack_fumbles: dict[str, AttackFumble]
    defense_fumbles: dict[str, DefenseFumble]
    shot_fumbles: dict[str, ShotFumble]
    shot_defense_fumbles: dict[str, ShotDefenseFumble]
    fates: dict[str, FateCard] = field(default_factory=dict)
    heroic_dice: dict[str, HeroicDie] = field(default_factory=dict)
    readings: Readings = Readings()
    variants: dict[str, Item] = field(default_factory=dict)
    """Each takes the place of the item with its id while its `switch` is on."""

    def __post_init__(self) -> None:
        items = Items(self.items)
        items.spells = self.spells
        force_setattr(self, "items", items)

    @property
    def roster(self) -> dict[str, Sheet]:
        """The adventurers that there are to choose from (3.4, 18.6)."""
        sheets = unretired(self.sheets).items()
        return {id: sheet for id, sheet in sheets if sheet.rank == "adventurer"}

    @property
    def default_party(self) -> tuple[str, ...]:
        """The usual party. The account's own adventurers are the first to replace a retired one."""
        roster = self.roster
        others = sorted(roster, key=lambda id: not roster[id].edited)
        wanted = dict.fromkeys((*filter(roster.__contains__, self.usual_party), *others))
        return tuple(wanted)[: len(self.usual_party)]

    def fits(self, sheet: Sheet, item: Item) -> bool:
        """An ability may limit the armor and shields that its owner can use."""
        if item.slot not in ("armor", "shield"):
            return True
        wears = {tag for id in sheet.abilities for tag in self.abilities[id].wears}
        return not (wears and wears.isdisjoint(item.tags))

    def terms(self) -> Iterator[Term]:
        """All those on its cards, however deep."""
        traits = self.abilities, self.items, self.conditions
        decks: list[Mapping[str, Card]] = [*traits, self.spells, self.treasure, self.fates]
        for cards in (*decks, *(getattr(self, table) for table in FUMBLE_TABLES.values())):
            for card in cards.values():
                yield from (term for _where, part in scripts_on(card) for _at, term in within(part))

    def combat_fumbles(self, section: str) -> Mapping[str, FumbleRow]:
        rows: Mapping[str, FumbleRow] = getattr(self, FUMBLE_TABLES[section])
        return rows

    def under(self, switches: Container[str]) -> "Content":
        faces = {id: item for id, item in self.variants.items() if item.switch in switches}
        faces = {id: replace(item, retired=self.items[id].retired) for id, item in faces.items()}
        return replace(self, items=self.items | faces) if faces else self
