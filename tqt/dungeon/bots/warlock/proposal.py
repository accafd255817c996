"""What the monsters would do, to be shown before it is done."""

from msgspec import Struct

from tqt.dungeon.model.grid import Square
from tqt.engine.words import Message


class Act(Struct, frozen=True):
    """An offer that a monster means to take up."""

    verb: str
    square: Square | None = None
    target: str = ""
    """A figure, which is followed if it has been pushed meanwhile, or a door."""


class Order(Struct, frozen=True):
    """One monster's activation."""

    figure: str
    name: Message
    path: tuple[Square, ...]
    """From where it stands to where it stops."""
    descriptions: tuple[Message, ...]
    targets: tuple[Square, ...]
    acts: tuple[Act, ...] = ()


class Proposal(Struct, frozen=True):
    orders: tuple[Order, ...]
    ends_turn: bool
    round: int = 0
    """It is good for that round only."""
