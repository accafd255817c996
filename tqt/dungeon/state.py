"""Everything about a game that can change. A snapshot of this is stored with every command."""

from typing import Literal

from msgspec import Struct, field

from tqt.dungeon.adventure import DoorState
from tqt.dungeon.content import Rank
from tqt.dungeon.effects import ActionKind
from tqt.dungeon.grid import Square
from tqt.engine.seats import MASTER

Phase = Literal["gathering", "playing", "ended"]
Status = Literal["on_board", "eliminated", "left", "removed", "concealed"]
Stance = Literal["always", "when_hit", "ask"]
"""When a seat rolls its melee defense (8.6)."""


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

    @property
    def is_adventurer(self) -> bool:
        return self.rank == "adventurer"

    @property
    def seat(self) -> str:
        return self.id if self.rank == "adventurer" else MASTER

    @property
    def on_board(self) -> bool:
        return self.status == "on_board"


class Move(Struct, omit_defaults=True):
    """A Movement action that has begun. It stays open so that a step can be interrupted."""

    figure: str
    points: int
    noisy: bool = False
    lost: bool = False
    shoves: int = 0
    passed: list[Square] = field(default_factory=list)
    """Squares whose figures the EW has had the chance to shove."""


class State(Struct, omit_defaults=True):
    revealed: bytearray
    """A byte for each square, row by row."""
    doors: dict[str, DoorState]
    lurkers: dict[str, Figure]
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
    lurkers_made: int = 0
