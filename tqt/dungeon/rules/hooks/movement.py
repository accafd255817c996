"""A move, from its roll to its last step (6). Where it may lead is in `routes`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.model.state import Figure, Move
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Modifier, Notice, Query, Reaction, Slot
from tqt.engine.words import Message


class Speed(NamedTuple):
    """How a figure moves, where that is not what its sheet says."""

    number: int
    unit: Message
    most: int
    rolled: bool = False
    """It must roll to move, even with no dice on its sheet."""


class Stride(NamedTuple):
    """One step of a figure's move."""

    figure: Figure
    move: Move
    left: frozenset[Square]
    entered: frozenset[Square]


Passage = Literal["walked", "pushed", "teleported", "placed"]


@dataclass
class Crossing:
    figure: Figure
    entering: frozenset[Square]
    edges: list[Edge]
    stopped: bool = False


@dataclass
class Departure:
    figure: Figure
    stopped: bool = False


class Arrival(NamedTuple):
    figure: Figure
    how: Passage
    entered: frozenset[Square]
    origin: Square
    square: Square
    """Where it came to. A handler may since have moved it on."""


MAX_MOVE = Modifier[Scene, Figure]()
"""Asked for the Maximum Movement on a figure's sheet. Yield parts that change it (6.2)."""

MOVE_DICE = Modifier[Scene, Figure]()
"""Asked before a Tense Move is rolled. Yield parts that change the number of dice (6.2)."""

MOVE_BONUS = Modifier[Scene, Figure]()
"""Asked after a movement roll. Yield parts that change its sum, which `MAX_MOVE` then caps
(6.2)."""

MOVE_LENGTH = Modifier[Scene, Figure]()
"""Asked last for any move, rolled or not. Yield parts that change its squares (6.2, 6.6)."""

SPEEDS = Query[Scene, Figure, Speed]()
"""Asked for the sheet, and to know whether a figure rolls. Yield how it moves, where that is not
what its sheet says. The first answer counts (6.2, 6.6)."""


MOVEMENT_ROLL = Slot[Callable[[Referee, Figure], Awaitable[Move]]]()
"""Replaces the roll for a Tense Move (6.2)."""

SNEAKING = Slot[Callable[[Referee, Figure], Awaitable[Move]]]()
"""Replaces the roll for a Stealthy Move (6.17)."""

UNROLLED_MOVES = Query[Scene, Figure, Move]()
"""Asked of a figure that rolls to move. Yield a move that it may make without rolling. The first
one counts (6.1)."""

DOUBLE_CROWN = Notice[Referee, Figure]()
"""Fired when a figure has rolled two crowns and chosen its advantage (6.11)."""

MOVE_BEGINS = Notice[Referee, Move]()
"""Fired when a move has its points, and has not yet spent any (6.3)."""

STEPPING = Reaction[Referee, Stride]()
"""Fired before each step of a walk, even the one that leaves the board. A handler may end the move
(6.3)."""

CROSSING = Reaction[Referee, Crossing]()
"""Fired before a figure walks or is pushed into a square. Set `stopped` to keep it out (16)."""

ARRIVED = Reaction[Referee, Arrival]()
"""Fired when a figure has entered a square, however it came there (6.3)."""

STEPPED = Reaction[Referee, Stride]()
"""Fired after each step of a walk, if the move is still open (6.3)."""

DEPARTING = Reaction[Referee, Departure]()
"""Fired before an adventurer leaves by an exit. Set `stopped` to keep it on the board (17.6)."""

NOISE = Reaction[Referee, Figure]()
"""Fired when a figure is heard on its square (6.17, 8.15)."""
