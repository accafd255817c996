"""Casting spells, playing other cards and reading scrolls (11, 12.5)."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tqt.dungeon.model.cards import Formula, Power, Spell
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Reason
from tqt.engine.hooks import Query, Reaction, Slot
from tqt.engine.words import Message


class Held(NamedTuple):
    figure: Figure
    id: str
    spell: Spell
    """With the cost that this figure would pay."""


@dataclass
class Casting:
    caster: Figure
    id: str
    spell: Spell
    """As it is being cast, which may not be as it is printed."""
    square: Square | None
    spent: bool
    """The card is discarded when its effect is over."""
    countered: bool = False


class Way(NamedTuple):
    """One thing that can be done with a card in the hand."""

    id: str
    spell: Spell
    note: Message | None = None
    """What sets it apart from plain casting. Without one it is shown as a card of its own."""
    procedure: Callable[[Referee, Casting], Awaitable[None]] | None = None
    """In place of `resolve`."""
    action: bool = True
    """Whether it takes a Magic action. If not, it does not wait for the holder's turn either."""
    barred: Reason | None = None
    squares: list[Square] | None = None
    """In place of the spell's own targets."""
    label: Message | None = None
    """For one that keeps the card secret, since the EW reads this on Undo."""


@dataclass
class CardPlay:
    cause: EffectContext
    times: int = 1
    """How often it works on each figure that it reaches."""


@dataclass
class Exposure:
    """A card is about to work on one figure."""

    cause: EffectContext
    power: Power
    cost: int
    """In MP, as printed on a spell."""
    immune: bool = False
    resisted: bool = False


class Scroll(NamedTuple):
    """Or anything else that bears a formula."""

    id: str
    """What follows the colon in its verb."""
    item: str
    name: str
    title: Message
    text: Message
    formula: Formula
    tags: tuple[str, ...] = ()
    burns: bool = True
    remains: str = ""
    """The item that is left once it has burnt."""
    spell: str = ""
    """The spell card that it copies."""


ReadingResult = Literal["read", "kept", "lost"]


class Reading(NamedTuple):
    figure: Figure
    scroll: Scroll


WAYS_TO_CAST = Query[Scene, Held, Way]()
"""Asked for each spell in a hand. Yield further ways to play it (11.2)."""

BLINDNESS = Query[Scene, Figure, Reason]()
"""Yield a reason why a figure can neither aim a card nor be shown the board (11.6)."""

ANNOUNCED = Reaction[Referee, Casting]()
"""Fired when a spell has been shown and paid for. A handler may change `spell`, or set `countered`
(11.2)."""

PLAYING = Reaction[Referee, CardPlay]()
"""Fired once, before a card works on the figures that it reaches. A handler may change `times`
(11.6)."""

EXPOSED = Reaction[Referee, Exposure]()
"""Fired for each of those figures. Set `immune` or `resisted` to spare it (11.6)."""

PLAYED_ON = Reaction[Referee, EffectContext]()
"""Fired for each of those figures afterwards, even if it was spared (11.6)."""

READABLE = Query[Scene, Figure, Scroll]()
"""Yield what a figure can read, besides its items that bear a formula (12.5)."""

DECIPHERING = Slot[Callable[[Referee, Figure, Scroll], Awaitable[ReadingResult]]]()
"""Replaces making out a scroll's words, which otherwise always succeeds (12.5)."""

READING_HANDICAPS = Query[Scene, Reading, Reason]()
"""Asked under the house rules for reading. Yield a reason why this scroll is hard for this reader
(P4.10, P7.2)."""
