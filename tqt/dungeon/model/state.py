"""Everything about a game that can change. A snapshot of this is stored with every command."""

from typing import Literal

from msgspec import Struct, field

from tqt.dungeon.model.adventure import DoorState
from tqt.dungeon.model.cards import Rank
from tqt.dungeon.model.effects import ActionKind
from tqt.dungeon.model.grid import Square
from tqt.engine.seats import MASTER

Phase = Literal["gathering", "drafting", "playing", "ended"]
Status = Literal["on_board", "eliminated", "left", "removed", "concealed", "captured", "excused"]
Stance = Literal["always", "when_hit", "ask"]
"""When a seat rolls its melee defense (8.6)."""


Advantage = Literal["reflexes", "jump", "leap", "charge", "foresight", "luck"]


class Affliction(Struct, omit_defaults=True):
    condition: str
    turns: int = 0
    spell: str = ""
    """The lasting spell that it goes with, in place of `turns`."""


class Lasting(Struct, omit_defaults=True):
    """A spell card that lies on the board (11.4)."""

    spell: str
    caster: str
    rounds: int
    square: Square | None = None
    prop: str = ""
    elemental: str = ""
    upheld: bool = True
    """Whether the summoner has paid for its elemental this turn (12.6·A)."""
    card: bool = True
    """Whether a card goes back to the caster's hand when the spell ends."""


class Figure(Struct, omit_defaults=True):
    id: str
    kind: str
    rank: Rank
    square: Square
    lp: int
    mp: int | None
    items: list[str] = field(default_factory=list)
    name: str = ""
    number: int = 0
    tag: str = ""
    status: Status = "on_board"
    ap: int = 0
    debt: int = 0
    """Action points to be paid from its next turns. An override can make it negative."""
    moved: bool = False
    bans: list[ActionKind] = field(default_factory=list)
    prone: bool = False
    dropped: list[str] = field(default_factory=list)
    trail: list[Square] = field(default_factory=list)
    """The squares of its last walk, for screens to slide it along."""
    done: list[str] = field(default_factory=list)
    """This turn's actions in order: each one's kind, or a special action's name."""
    advantage: Advantage | None = None
    sunk: Literal["", "pit", "deep_pit", "buried"] = ""
    skips: int = 0
    """Turns to be lost."""
    conditions: list[Affliction] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)
    jammed: list[str] = field(default_factory=list)
    mending: bool = False
    """Its last action was the first of a repair's two."""
    used: list[str] = field(default_factory=list)
    """An entry for each use of an item or ability that has a limit."""
    gold: int = 0
    hand: list[str] | None = None
    """Its spells, less those on the board. None until it has drawn."""
    controller: str = ""
    """The adventurer whose player plays it, for a figure that serves the party."""
    fading: bool = False
    """An elemental that has broken loose, and has one activation left (12.6·B)."""
    helpless: bool = False
    """Lying senseless: it cannot act or get up, threatens nobody, and anyone may step over it."""
    carrier: str = ""
    """The figure whose square it shares and with which it moves. It takes up no room itself."""
    slayer: str = ""
    """The adventurer whose blow, spell or servant left this monster with nothing."""
    tallies: dict[str, int] = field(default_factory=dict)
    lists: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """These two hold whatever a rule has declared with `marks.py`."""

    def spare(self, item: str) -> int:
        """How many of its copies are neither dropped nor useless."""
        return self.items.count(item) - self.dropped.count(item) - self.broken.count(item)

    @property
    def is_adventurer(self) -> bool:
        return self.rank == "adventurer"

    @property
    def friendly(self) -> bool:
        """On the party's side."""
        return self.rank == "adventurer" or bool(self.controller)

    @property
    def seat(self) -> str:
        return self.id if self.rank == "adventurer" else self.controller or MASTER

    @property
    def summoner(self) -> str:
        """For an elemental, while it obeys (12.6)."""
        return self.controller if self.rank == "elemental" else ""

    @property
    def in_pit(self) -> bool:
        return self.sunk in ("pit", "deep_pit")

    @property
    def on_board(self) -> bool:
        return self.status == "on_board"


class Move(Struct, omit_defaults=True):
    """A Movement action that has begun. It stays open so that a step can be interrupted."""

    figure: str
    points: int | float
    """Whole, unless a rule prices a step in halves. A float holds those exactly."""
    noisy: bool = False
    lost: bool = False
    shoves: int = 0
    passed: list[Square] = field(default_factory=list)
    """Squares whose figures the EW has had the chance to shove."""
    sprung: list[str] = field(default_factory=list)
    """Arrow traps that have had their one shot at this move."""
    way: str = ""
    """A name for this kind of move, chosen by the rule that began it. Empty for a plain one."""
    path: list[Square] = field(default_factory=list)
    """Its first square, and every one entered since."""

    def keep(self, points: float) -> None:
        """Less than a point buys nothing, and is never rounded up."""
        self.points = max(0, int(points)) if points < 1 or not points % 1 else points


class RecapCounts(Struct, array_like=True):
    """One adventurer's counts, for the recap. Stored by position, so new ones go last."""

    dealt: int = 0
    by_servants: int = 0
    """The part of `dealt` that came from its followers and elementals."""
    stray: int = 0
    """LP that it cost its own side."""
    taken: int = 0
    fumbles: int = 0
    attack_dice: int = 0
    hits: int = 0
    defense_dice: int = 0
    blocks: int = 0


class State(Struct, omit_defaults=True):
    revealed: bytearray
    """A byte for each square, row by row."""
    doors: dict[str, DoorState]
    hidden_monsters: dict[str, Figure]
    """Monsters not yet placed. They get their public id and number on joining `figures`."""
    figures: dict[str, Figure] = field(default_factory=dict)
    party: list[str] = field(default_factory=list)
    """The adventurers, in seat order."""
    phase: Phase = "gathering"
    prologue: bool = False
    """The introduction is still on every screen (3.7)."""
    round: int = 0
    turn: str = ""
    played: list[str] = field(default_factory=list)
    """Seats that have had their turn this round."""
    activated: list[str] = field(default_factory=list)
    """Monsters that have acted this turn. Only the last may go on (13.4)."""
    move: Move | None = None
    fresh: list[str] = field(default_factory=list)
    """Monsters just placed, which the EW may still shift (14.7)."""
    stances: dict[str, Stance] = field(default_factory=dict)
    fired: list[int] = field(default_factory=list)
    achieved: list[str] = field(default_factory=list)
    won: bool = False
    hidden_made: int = 0
    searched: bytearray = field(default_factory=bytearray)
    """Like `revealed`, with a bit for each kind of search. Empty until the first."""
    swept: list[Square] = field(default_factory=list)
    """The squares of the search just made."""
    traps: dict[str, Literal["known", "spent"]] = field(default_factory=dict)
    """Those that are no longer hidden."""
    rocks: list[Square] = field(default_factory=list)
    looted: list[Square] = field(default_factory=list)
    """Chests that are open, and hidden treasure that is found."""
    pulled: list[Square] = field(default_factory=list)
    """An entry for each pull of a lever."""
    rifled: list[Square] = field(default_factory=list)
    """The hoards that have given their card."""
    piles: list[tuple[Square, str, list[str]]] = field(default_factory=list)
    """What fallen adventurers dropped: where, whose, and the items."""
    decks: dict[str, list[str]] = field(default_factory=dict)
    picks: list[tuple[str, str]] = field(default_factory=list)
    """The draft so far: who chose which element."""
    spells: list[Lasting] = field(default_factory=list)
    passed: str = ""
    """The adventurer whose hand the EW's screen is showing."""
    foresight: list[tuple[str, bool]] = field(default_factory=list)
    """Claims to go first, or else last, in the next round (6.12)."""
    order: list[tuple[str, bool]] = field(default_factory=list)
    """Last round's claims, which apply to this one."""
    recap_counts: dict[str, RecapCounts] = field(default_factory=dict)
    tallies: dict[str, int] = field(default_factory=dict)
    lists: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def carried(self) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.carrier and figure.on_board]
