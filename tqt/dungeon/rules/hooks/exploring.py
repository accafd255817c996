"""Searching, doors, props, traps and treasure (7, 14 to 17)."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tqt.dungeon.model.adventure import Prop, Trap, TrapKind
from tqt.dungeon.model.cards import TreasureCard
from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Query, Reaction, Slot
from tqt.engine.words import Message


@dataclass
class Attempt:
    figure: Figure
    failed: bool = False
    kind: str = ""
    """What a search is for."""
    spoiled: bool = False
    """The search is made as usual, and finds none of what is there."""
    answered: bool = False
    """A special rule has told the party what it finds."""


@dataclass
class Springing:
    trap: Trap
    figure: Figure
    harmless: bool = False


@dataclass
class Trial:
    door: str
    figure: Figure
    stuck: bool = False


class Opening(NamedTuple):
    door: str
    figure: Figure | None


class Sighting(NamedTuple):
    squares: frozenset[Square]
    figure: Figure | None
    """Who brought them to light, if any one figure did."""


class Handling(NamedTuple):
    figure: Figure
    prop: Prop


class Find(NamedTuple):
    figure: Figure
    tags: tuple[str, ...]


@dataclass
class Draw:
    figure: Figure
    card: TreasureCard
    cancelled: bool = False


class FurtherTrap(NamedTuple):
    kind: TrapKind
    go_off: Callable[[Referee, Trap, list[Figure]], Awaitable[None]]
    """Given those whom it catches. It goes off only once."""


class Alteration(NamedTuple):
    """Pieces that a special rule adds to the map, or takes off it."""

    news: Message
    """For the party too, if they can see the change."""
    props: Sequence[Prop] = ()
    props_gone: Sequence[Prop] = ()
    walls: Sequence[Edge] = ()
    walls_gone: Sequence[Edge] = ()
    traps: Sequence[Trap] = ()
    traps_gone: Sequence[Trap] = ()
    by_force: bool = False
    """The props go there whatever is in the way."""


ALTER_MAP = Slot[Callable[[Referee, Alteration], Awaitable[None]]]()
"""Makes a special rule's change to the map. The rule that edits maps in play provides it (17.3)."""

SEARCHING = Reaction[Referee, Attempt]()
"""Fired when a search has been paid for. Set `failed` to have it find nothing (7.2)."""

SEARCH_MADE = Reaction[Referee, Attempt]()
"""Fired next, unless it has failed, before anything is found (7.3)."""

TRYING = Reaction[Referee, Trial]()
"""Fired when a figure has paid to open a door. Set `stuck` to keep it shut (14.4)."""

OPENED = Reaction[Referee, Opening]()
"""Fired when a door has opened (14.4)."""

REVEALED = Reaction[Referee, Sighting]()
"""Fired when squares have been revealed, and their monsters placed (14.2)."""

MONSTER_PLACED = Reaction[Referee, Figure]()
"""Fired for each monster that has come to light (14.2)."""

SPRUNG = Reaction[Referee, Springing]()
"""Fired when a trap has been set off, before it strikes. Set `harmless` to stop it (16.1)."""

DRAWING = Reaction[Referee, Draw]()
"""Fired when a treasure card has been drawn, before it is shown. Set `cancelled` to have it put
back unseen (17.4)."""

HANDLED = Reaction[Referee, Handling]()
"""Fired when a lever has been pulled or a chest opened (15.8, 17.5)."""

THREATENED_SQUARES = Query[Scene, Trap, Square]()
"""Asked when a trap is drawn on the board. Yield the squares that it is about to strike (P1.3)."""

FURTHER_TRAPS = Query[Scene, None, FurtherTrap]()
"""Asked at a table with no map. Yield each kind of trap that your rule adds (16.1)."""

DISCOVERED = Reaction[Referee, Find]()
"""Fired when a figure has been given an item or has drawn a treasure card (17.5)."""
