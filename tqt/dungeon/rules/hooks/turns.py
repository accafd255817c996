"""Rounds and turns (4)."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Reason
from tqt.engine.hooks import Query, Reaction, Slot
from tqt.engine.words import Message


class Arrangement(NamedTuple):
    """An order that may still change as the round goes on."""

    title: str
    seats: list[str]
    faces: Mapping[str, str] = {}
    """What each seat has rolled for its place."""
    delayed: tuple[str, ...] = ()


ROUND_BEGINS = Reaction[Referee, int]()
"""Fired with the number of the new round, before anybody's turn (4.1)."""

ROUND_ENDS = Reaction[Referee, int]()
"""Fired with the number of a round in which every seat has had its turn (4.1)."""

WARLOCK_TURN_BEGINS = Reaction[Referee, None]()
"""Fired once in the EW's turn, when its figures have their points, even if it has none (4.4)."""

INITIATIVE_DUE = Reaction[Referee, None]()
"""Fired when an Initiative Turn is about to be played. A rule may take the round instead (H4.8)."""

ROUND_ORDER = Slot[Callable[[Scene, list[str]], Arrangement]]()
"""Replaces the order of a round that no rule has fixed. Given the seats in their usual order,
return how they stand now (4.1)."""

TURN_ORDER = Slot[Callable[[Referee, list[str]], Awaitable[str]]]()
"""Replaces the choice of who goes next. Given the seats that have not played, return one (4.1)."""

TURN_BEGINS = Reaction[Referee, Figure]()
"""Fired for each figure of the seat whose turn begins, once it has its action points (4.2)."""

ACTING = Query[Scene, str, Figure]()
"""Asked with the seat whose turn it is. Yield the figure that the screens should follow in place of
its adventurer, such as a follower (P6.1)."""

REASONS_TO_WAIT = Query[Scene, Figure, Message]()
"""Asked of a figure with no action points left. Yield a message to keep its turn open (4.2).
Everybody reads it, so it must hold no secret."""

END_TURN_OBJECTIONS = Query[Scene, Figure, Reason]()
"""Asked when End turn is offered. Yield a reason to bar it: something that the adventurer can do,
and must do first (4.3)."""

END_TURN = Slot[Callable[[Referee], Awaitable[None]]]()
"""Replaces what the End turn button does (4.3)."""

TURN_ENDS = Reaction[Referee, Figure]()
"""Fired for each figure on the board of the seat whose turn ends (4.3)."""


SETTLED = Reaction[Referee, None]()
"""Fired after every command, and each time that the turn passes (4.2). Use it to tidy up after a
change that could have come from anywhere, such as the EW's overrides."""
