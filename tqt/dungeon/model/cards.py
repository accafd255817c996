"""The types of sheets, cards and tables. `content/` holds the bundled ones."""

import re
from collections.abc import Container, Iterable, Mapping
from math import hypot
from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import force_setattr, replace

from tqt.dungeon.model.effects import ActionKind, DamageType, Effects
from tqt.dungeon.model.grid import Square
from tqt.engine.dice import Die

Rank = Literal["adventurer", "henchman", "antagonist", "elemental", "follower"]
MONSTERS: tuple[Rank, ...] = ("henchman", "antagonist")
Element = Literal["aer", "ignis", "terra", "aqua", "chaos"]
Deck = Literal["common", "primordial", "blood", "equilibrium"]
Temperament = Literal["brute", "pack_hunter", "skirmisher", "coward", "guardian", "mage_hunter"]
Level = Literal["vulnerability", "resistance", "immunity", "absorption"]
Affinities = tuple[tuple[DamageType, Level], ...]
"""How a figure takes each element, if that house rule is on (P5)."""

Twist = Literal[
    "", "choose", "counterattack", "redirect", "wreck", "lost",
    "miss", "break", "jam", "harmless", "no_cover", "no_items",
]  # fmt: skip

SKULL, KITE, OVAL, CROWN, FUMBLE = "skull", "kite", "oval", "crown", "fumble"


class _Card(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: str


class Card(_Card, frozen=True, kw_only=True):
    """One that an account can change in its compendium."""

    portrait: str = ""
    """The name of a picture."""
    art: str = ""
    """For an account's own sheet or prop: the bundled one whose drawing it has."""
    edited: bool = False
    """It is no longer a stand-in."""


OWN_KEY = re.compile("own_[a-z0-9_]{1,36}")


class Packed(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An account's card in a file. A bundled one takes the fields that it lacks from tqt's."""

    section: str
    key: str
    version: int
    fields: dict[str, Any]
    portrait: bytes = b""


class Sheet(Card, frozen=True, kw_only=True):
    rank: Rank
    about: str = ""
    attack: int
    defense: int
    move_dice: int = 0
    """0 for a figure that always moves `max_move` squares (6.6)."""
    max_move: int
    lp: int
    mp: int | None = None
    """None for the mindless, which cannot lose any."""
    shot_defense: int = 0
    """A monster's own dice against shots. An adventurer has only its equipment's (9.6)."""
    magic: int = 0
    """An adventurer's rounds in the draft (3.6), or a monster's Chaos cards (13.6)."""
    tags: tuple[str, ...] = ()
    affinities: Affinities = ()
    abilities: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    price: int = 0
    """What a follower is hired for."""
    temperament: Temperament = "brute"
    """How the app plays it for the Warlock."""


class Power(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What playing a card does, and to whom. Anything but `self` needs line of sight."""

    effects: Effects
    target: Literal["self", "friend", "enemy", "figure", "square", "free_square"] = "self"
    """`friend` and `figure` include the player (11.6)."""
    range: int | None = None
    area: int | None = None
    """A radius round the target. The effects then reach all of `affects` with no wall between."""
    affects: Literal["all", "enemies", "friends"] = "all"
    only: str = ""
    """A tag that a figure must have to be affected."""
    tags: tuple[str, ...] = ()
    """What a figure may be immune to, such as `fear`. A spell's element counts as one."""

    @property
    def summons(self) -> bool:
        return any(effect.impact().elemental for effect in self.effects)


class Trait(Card, frozen=True, kw_only=True):
    """What an ability, an item or a condition does for its bearer. The numbers are added."""

    text: str = ""
    attack: int = 0
    defense: int = 0
    shot: int = 0
    shot_defense: int = 0
    against: str = ""
    """If set, `attack` and `shot` count only against figures with this tag."""
    move: int = 0
    """Squares, on the longest move and on a rolled sum."""
    ap: int = 0
    search: int = 0
    """Squares of search radius."""
    deactivate: int = 0
    jump: int = 0
    """Points saved on a jump."""
    discount: int = 0
    """MP saved on each spell."""
    immune: tuple[str, ...] = ()
    """Tags of cards and conditions; also `shots` and `traps`."""
    affinities: Affinities = ()
    tags: tuple[str, ...] = ()
    """An element on a weapon, an ability or a helpful condition goes into attacks (P5)."""
    bans: tuple[ActionKind, ...] = ()
    on_hit: Effects = ()
    """Happen to a figure that the bearer wounds. A weapon's need a blow with that weapon."""
    each_turn: Effects = ()
    """Happen to the bearer as its turn begins."""
    use: Power | None = None
    """Played with a multi-purpose action (12.5)."""
    uses: int = 0
    """In one adventure, or 0 for any number. A potion is gone after one."""


class Ability(Trait, frozen=True, kw_only=True):
    wears: tuple[str, ...] = ()
    """If set, armor and shields do nothing unless they have one of these tags."""


class Formula(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Words to be chanted off a scroll or an item (H11.12)."""

    element: Element
    mp: int
    """What the reader must have. None is spent."""
    hits: int
    power: Power


class Book(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Spells of one deck, bound as scrolls (P7.3)."""

    element: Element
    deck: Deck = "common"
    pages: tuple[str, ...] = ()
    """Those that are left, once it has been opened. See `Items`."""
    is_used: bool = False

    def spells(self, spells: Mapping[str, "Spell"]) -> list[str]:
        """Without those that a switch adds, so that a book is the same under any rules."""
        wanted = self.element, self.deck, ""
        return [id for id, s in spells.items() if s.bound_in == wanted]

    def size(self, spells: Mapping[str, "Spell"]) -> int:
        count = len(self.spells(spells))
        return count if count <= 6 else 4 if count <= 8 else 3


class Item(Trait, frozen=True, kw_only=True):
    """Only the best of each slot counts, except for trinkets and the pack."""

    slot: Literal["weapon", "shield", "armor", "helmet", "trinket", "pack"]
    deck: Literal["equipment", "potion", "artifact", "monster", "scroll"] = "equipment"
    range: int | None = None
    """For a weapon with `shot`, which is then its whole pool (9.2)."""
    price: int = 0
    switch: str = ""
    """If set, the market and the decks have it only while that rule is on."""
    formula: Formula | None = None
    """Reading it burns an item of the pack, and leaves any other whole."""
    book: Book | None = None

    @property
    def icon(self) -> str:
        if self.slot == "weapon":
            return "shoot" if self.shot else "attack"
        if self.book or self.deck == "potion":
            return "book" if self.book else "flask"
        if self.slot == "pack":
            return "gem" if "shiny" in self.tags else "scroll" if self.formula else "chest"
        return {"shield": "defence", "trinket": "ring"}.get(self.slot, self.slot)


class Condition(Trait, frozen=True, kw_only=True):
    icon: str
    harmful: bool = False


class Spell(Card, frozen=True, kw_only=True):
    element: Element
    cost: int
    text: str
    power: Power
    rounds: int = 0
    """Until that many of the caster's turns have begun. 0 is instant; a summons has its own end."""
    deck: Deck = "common"
    """Only an optional rule deals from any other."""
    lp: int = 0
    """A cost in LP, on top of `cost`."""
    switch: str = ""
    """If set, it is in its deck only while that rule is on."""
    copies: int = 1
    """0 leaves it out of its deck."""
    binding: tuple[str, ...] = ()
    """Its place before an account moved it, which it keeps in spell books that people own."""
    reaction: bool = False
    """It may also be cast in another's turn (P2.4)."""

    @property
    def bound_in(self) -> tuple[str, ...]:
        return self.binding or (self.element, self.deck, self.switch)

    @property
    def single_use(self) -> bool:
        return self.deck in ("primordial", "equilibrium")


class TreasureCard(Card, frozen=True):
    text: str
    effects: Effects
    switch: str = ""
    """If set, it is in the deck only while that rule is on."""
    tags: tuple[str, ...] = ()
    copies: int = 1


class FateCard(Card, frozen=True, kw_only=True):
    """A Heroic card (S32.6) or an Ill-Fated one (H29). It has a face or a power."""

    deck: Literal["heroic", "ill_fated"]
    text: str
    face: str = ""
    """Added to one of its holder's rolls, even after the dice are down."""
    power: Power | None = None
    copies: int = 1
    """0 leaves it out of its deck."""


class HeroicDie(_Card, frozen=True):
    die: Die


class PropKind(Card, frozen=True):
    """A row of the prop table (15.12)."""

    passable: bool = False
    jumpable: bool = False
    blocks_sight: bool = False
    cover: int = 0
    chasm: bool = False
    mounted: bool = False
    """Fixed to a wall: its square is free, but the side that it backs on to is closed (15.11)."""
    solid: bool = False
    """Fills the passage to the roof, so that it also hides what lies behind it from 14.2."""


class FumbleRow(_Card, frozen=True):
    text: str
    effects: Effects = ()
    negates: int = 0
    """Skulls for an attacker, shields for a defender."""
    twist: Twist = ""
    shoves: int = 0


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


def printed(item: str) -> str:
    """An item's id without any pages."""
    return item.partition("~")[0]


def bound(book: str, pages: Iterable[str]) -> str:
    return "~".join((printed(book), *sorted(pages)))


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
    movement_fumbles: dict[str, FumbleRow]
    """Like the next two, keyed by the face of the movement die."""
    attack_fumbles: dict[str, FumbleRow]
    defense_fumbles: dict[str, FumbleRow]
    shot_fumbles: dict[str, FumbleRow]
    shot_defense_fumbles: dict[str, FumbleRow]
    fates: dict[str, FateCard] = field(default_factory=dict)
    heroic_dice: dict[str, HeroicDie] = field(default_factory=dict)
    readings: Readings = Readings()
    variants: dict[str, Item] = field(default_factory=dict)
    """Each takes the place of the item with its id while its `switch` is on."""

    def __post_init__(self) -> None:
        items = Items(self.items)
        items.spells = self.spells
        force_setattr(self, "items", items)

    def combat_fumbles(self, section: str) -> dict[str, FumbleRow]:
        return {
            "8.12": self.attack_fumbles,
            "8.14": self.defense_fumbles,
            "9.12": self.shot_fumbles,
            "9.14": self.shot_defense_fumbles,
        }[section]

    def under(self, switches: Container[str]) -> "Content":
        faces = {id: item for id, item in self.variants.items() if item.switch in switches}
        return replace(self, items=self.items | faces) if faces else self
