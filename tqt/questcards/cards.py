"""What is printed on the cards."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

RollName = Literal[
    "ambush", "defense", "attack", "retreat", "surprise", "saving", "remove", "escape"
]
Stat = Literal["vigilance", "ferocity", "prowess", "concealment", "lethality", "difficulty"]
Type = Literal["creature", "monster", "hazard", "trap"]
Total = Annotated[int, Meta(ge=2, le=12)]
Span = tuple[Total, Total]
"""The lowest and highest natural totals of a range."""

FOE_STATS: tuple[Stat, Stat, Stat] = ("vigilance", "ferocity", "prowess")
OBSTACLE_STATS: tuple[Stat, Stat, Stat] = ("concealment", "lethality", "difficulty")

Number = Annotated[int, Meta(ge=1, le=15)]


class _Printed(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Ability(_Printed, frozen=True):
    """A range beside one of a card's symbols, for the rolls made against that symbol."""

    stat: Stat
    on: Span
    effects: tuple[Literal["F", "H", "E", "I"], ...]

    @property
    def lowest(self) -> int:
        return self.on[0]

    @property
    def highest(self) -> int:
        return self.on[1]


class Card(_Printed, frozen=True):
    """A card of the board: a Foe, an Obstacle, a Quest Card or a Dead End."""

    name: Annotated[str, Meta(min_length=1, max_length=60)]
    type: Type | Literal["quest", "dead_end"]
    text: Annotated[str, Meta(max_length=300)] = ""
    art: str = ""
    """One of the game's pictures. With none, it gets that of its type."""
    numbers: tuple[Number, Number, Number] = (7, 7, 7)
    """In the order of `stats`."""
    morale: Annotated[int, Meta(ge=1, le=6)] = 1
    """An Obstacle's Stages."""
    level: Annotated[int, Meta(ge=0, le=9)] = 0
    abilities: tuple[Ability, ...] = ()
    spell_resistance: Annotated[int, Meta(ge=0, le=9)] = 0
    quest_points: Annotated[int, Meta(ge=0, le=99)] = 0
    boss: bool = False

    @property
    def is_foe(self) -> bool:
        return self.type in ("creature", "monster")

    @property
    def fights(self) -> bool:
        return self.type not in ("quest", "dead_end")

    @property
    def stats(self) -> tuple[Stat, Stat, Stat]:
        return FOE_STATS if self.is_foe else OBSTACLE_STATS

    @property
    def symbols(self) -> tuple[tuple[Stat, int], ...]:
        return tuple(zip(self.stats, self.numbers, strict=True))


class Aid(_Printed, frozen=True):
    """What a Skill Level or a wielded Item does for some rolls."""

    rolls: tuple[RollName, ...] = ()
    """None at all means every roll."""
    against: tuple[Type, ...] = ()
    """If set, it helps only against these types."""
    bonus: int = 0
    succeeds: Span | None = None
    rerolls: Span | None = None
    reroll_bonus: int = 0


class Skill(_Printed, frozen=True):
    name: str
    text: str
    levels: tuple[tuple[Aid, ...], ...]
    """From Level 1. Each replaces the one before."""


class Character(_Printed, frozen=True):
    name: str
    about: str
    skill: str


class Item(_Printed, frozen=True):
    """One side of an Item card."""

    name: str
    slot: Literal["implement", "adornment", "utility"]
    text: str = ""
    """Flavour. What it does is worded from the fields below."""
    art: str = ""
    aids: tuple[Aid, ...] = ()
    heals: int = 0
    boost: int = 0
    """A Utility's bonus for a turn. It has this or `heals`."""
    rolls: tuple[RollName, ...] = ()
    """Those that the boost is for. None at all means every roll."""


class ItemCard(_Printed, frozen=True):
    value: int
    sides: tuple[str, str]
    """The ids of its two Items."""


class Box(_Printed, frozen=True):
    """The cards that every adventure shares."""

    characters: dict[str, Character]
    skills: dict[str, Skill]
    items: dict[str, Item]
    item_cards: tuple[ItemCard, ...]
