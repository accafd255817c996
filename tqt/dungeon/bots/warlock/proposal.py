"""What the monsters would do, to be shown before it is done."""

from msgspec import Struct

from tqt.dungeon.grid import Square
from tqt.engine.words import Message


class Order(Struct, frozen=True):
    """One monster's activation."""

    figure: str
    name: Message
    path: tuple[Square, ...]
    """From where it stands to where it stops."""
    deeds: tuple[Message, ...]
    targets: tuple[Square, ...]


class Proposal(Struct, frozen=True):
    orders: tuple[Order, ...]
    ends_turn: bool
