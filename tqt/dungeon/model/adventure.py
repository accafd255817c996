"""An adventure as its author wrote it (17.2). docs/adventures.md describes the file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from tqt.dungeon.model.cards import Packed
from tqt.dungeon.model.effects import DamageType, Effect, Effects
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import STEPS, Edge, Facing, Square, edge_between, rectangle, sides
from tqt.dungeon.model.triggers import (
    TRIGGER_CONDITIONS,
    TRIGGER_KINDS,
    TriggerCondition,
    TriggerKind,
    When,
)
from tqt.engine.words import gettext_noop as _

VERSION = 1
VERSION_WITH_CARDS = 2
"""Of a file that holds all of its cards."""
ROCK = "#"
CORRIDOR = "."
MAX_SIDE = 100
MAX_ROUND = 999

DoorState = Literal["closed", "open", "secret"]
Floor = Literal["flagstone", "brick", "moss", "slate", "wood", "crypt", "marble"]
TrapKind = Literal["pit", "deep_pit", "rock", "spear", "axe", "arrow", "magic", "fireburst"]
Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]


class _Piece(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Door(_Piece, frozen=True):
    edge: Edge
    state: DoorState = "closed"
    lever: Square | None = None
    """The square of the lever that works it. Such a door cannot be opened by hand (15.8)."""


class Prop(_Piece, frozen=True, cache_hash=True):
    kind: str
    at: Square
    """Its top-left square."""
    size: tuple[Side, Side] = (1, 1)
    """As it lies on the board, after turning."""
    facing: Facing = "S"

    @property
    def squares(self) -> list[Square]:
        return rectangle(self.at, self.size)

    @property
    def back(self) -> list[Edge]:
        """The edges behind its squares."""
        dx, dy = STEPS[self.facing]
        return [edge_between((x, y), (x - dx, y - dy)) for x, y in self.squares]


class Monster(_Piece, frozen=True):
    kind: str
    at: Square
    name: str = ""
    tag: str = ""
    """What triggers call it."""


class Trap(_Piece, frozen=True):
    kind: TrapKind
    at: Square
    side: Literal["E", "S"] | None = None
    """For a spear, axe or arrow trap that watches this edge of `at`, and not the square."""
    also: tuple[Square, ...] = ()
    """The second square of a rock trap, or the rest of an arrow's line."""
    damage: Annotated[int, Meta(ge=1, le=12)] | None = None
    """LP for a pit, and otherwise combat dice. None is the usual for its kind."""
    complexity: Annotated[int, Meta(ge=1, le=9)] = 3
    then: Effects = ()
    """What a magic trap does, in place of its damage."""
    tags: tuple[DamageType, ...] = ()
    """The element of its damage, if that house rule is on (P5). A pit has none."""

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.at[0]}{self.side or '-'}{self.at[1]}"

    @property
    def by_touch(self) -> bool:
        """Whether it is set off by whoever enters its square, or crosses its edge."""
        return self.kind != "fireburst"

    @property
    def squares(self) -> tuple[Square, ...]:
        """Where it can be seen, and reached, from."""
        return sides((*self.at, self.side)) if self.side else (self.at, *self.also)


class Treasure(_Piece, frozen=True):
    """The contents of the chest on that square (17.5), or else hidden treasure (7.3·B)."""

    at: Square
    then: Effects


class Note(_Piece, frozen=True):
    text: str
    letter: Annotated[str, Meta(max_length=4)] = ""
    at: tuple[Square, ...] = ()


class Objective(_Piece, frozen=True):
    id: str
    text: str


class Trigger(_Piece, frozen=True):
    """Fires once. Its kind says which of `at`, `door`, `tag` and `round` it reads."""

    when: Annotated[When, about(_("When"))]
    then: Annotated[Effects, about(_("Then"))]
    at: Annotated[Square | None, about(_("Where"), refers="square", unset=_("Anywhere"))] = None
    door: Annotated[Edge | None, about(_("Which door"), refers="door")] = None
    tag: Annotated[str, about(_("Which group"), refers="group")] = ""
    round: Annotated[int, about(_("Which round"), limits=(1, MAX_ROUND))] = 0
    after: Annotated[
        str, about(_("Only after this objective"), refers="objective", unset=_("At any time"))
    ] = ""

    @property
    def definition(self) -> TriggerKind:
        return TRIGGER_KINDS[self.when]

    @property
    def conditions(self) -> list[TriggerCondition]:
        """Those that it waits for."""
        return [each for name, each in TRIGGER_CONDITIONS.all().items() if getattr(self, name)]


class Backdrop(_Piece, frozen=True):
    """A picture that is the floor, from the top-left corner of the map."""

    size: tuple[Side, Side]
    """The squares that it covers."""
    digest: Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,64}\Z")] = ""
    data: bytes = b""
    """Empty in the library, which keeps it apart under its digest."""


class Adventure(_Piece, frozen=True, kw_only=True):
    format: Literal["tqt-adventure"]
    version: int
    title: str
    intro: str = ""
    instructions: str = ""
    tier: str = ""
    """Which of the adventures that open a level of Supernatural Training it counts as."""
    rescue: bool = False
    """Winning it frees a campaign's captives."""
    map: tuple[str, ...]
    """A row of characters per row of squares: rock, corridor, or any other for a room."""
    floors: dict[str, Floor] = field(default_factory=dict)
    walls: tuple[Edge, ...] = ()
    """Walls beyond those that stand wherever two characters differ."""
    gaps: tuple[Edge, ...] = ()
    rubble: tuple[Edge, ...] = ()
    """Half-ruined walls, which stop neither feet nor sight (15.5)."""
    doors: tuple[Door, ...] = ()
    starts: tuple[Square, ...]
    exits: tuple[Square, ...] = ()
    props: tuple[Prop, ...] = ()
    monsters: tuple[Monster, ...] = ()
    traps: tuple[Trap, ...] = ()
    treasures: tuple[Treasure, ...] = ()
    hoards: tuple[Square, ...] = ()
    """A square of each room whose first treasure search draws a card (17.4)."""
    wandering: str = ""
    """The kind of monster that a drunken search attracts (P4.10)."""
    lethal_abyss: bool = False
    notes: tuple[Note, ...] = ()
    objectives: tuple[Objective, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    tense: bool = False
    """No Natural Movement until a trigger or the EW allows it (H6.1·B)."""
    rules_on: tuple[str, ...] = ()
    rules_off: tuple[str, ...] = ()
    """Switches that it sets, whatever the table has chosen (17.3)."""
    picture: Backdrop | None = None
    cards: tuple[Packed, ...] | None = None
    """Only in a file: all that it plays with and tqt does not ship. None means the importer's."""
    draft: bool = False
    """Only in a file: it has faults, and is to be imported all the same."""

    @property
    def width(self) -> int:
        return max(map(len, self.map), default=0)

    @property
    def height(self) -> int:
        return len(self.map)

    @property
    def effects(self) -> list[Effect]:
        """Of its triggers, traps and treasures, without those nested in another."""
        lists = self.triggers, self.traps, self.treasures
        return [effect for pieces in lists for piece in pieces for effect in piece.then]
