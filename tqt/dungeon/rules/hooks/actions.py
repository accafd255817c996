"""What a figure or a seat may do, and what it costs (5, 12, 19.1)."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from tqt.dungeon.model.effects import ActionKind
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Offer, Reason
from tqt.engine.hooks import Modifier, Notice, Query, Slot


class Intent(NamedTuple):
    figure: Figure
    kind: ActionKind
    name: str = ""
    """Which special action it is."""
    cost: int = 1
    way: str = ""
    """An optional rule's variant of the action, such as "run", or else "item" or "scroll"."""


class Cost(NamedTuple):
    """What an action takes from the figure that begins it."""

    pay: Callable[[Referee, Intent], None]
    shortfall: Reason | None
    """Why it cannot be paid for."""
    incidental: bool = False
    """It does not count among the turn's actions, and ends no move."""


class TurnCut(NamedTuple):
    figure: Figure
    actions: Literal[0, 1]
    """With 0 it does nothing more. With 1 it has one action, counting any that it has taken."""


ACTIONS = Query[Scene, Figure, Offer]()
"""Asked for a figure on the board. Yield an offer for each action, barred with its reason if it
cannot be taken now (5.2). `hooks.verb` carries it out."""

HAND_ACTIONS = Query[Scene, Figure, Offer]()
"""Like `ACTIONS`, for offers that would reveal a hand of spells. Asked only for those who may see
the hand (3.6)."""

ASIDES = Query[Scene, str, Offer]()
"""Asked for a seat. Yield what it may do whoever's turn it is, with `hooks.aside(seat)` as the
offer's subject (4.2)."""

HAND_ASIDES = Query[Scene, Figure, Offer]()
"""Like `ASIDES`, for offers that would reveal a hand of spells. Asked for each figure of the seat,
and only for those who may see its hand (3.6)."""

TOOLS = Query[Scene, Figure, Offer]()
"""Asked for a figure, on the board or off it. Yield offers that only the EW has (19.1)."""

TABLE_TOOLS = Query[Scene, None, Offer]()
"""Asked once the adventure has begun. Yield offers that only the EW has, and that belong to no
figure. Their subject is empty (19.1)."""

BOOK_TOOLS = Query[Scene, None, Offer]()
"""Asked at a table with no map, before the start too. Yield the EW's tools for what the printed
adventure holds, with "book" as their subject (13.1)."""

ACTION_POINTS = Modifier[Scene, Figure]()
"""Asked as a figure's turn begins. Yield parts that change its two action points (4.2)."""

SAVED_POINTS = Query[Scene, Figure, Tally]()
"""Yield the marks in which a figure keeps an action point for another's turn, so that whatever
costs it a point can take that one (5.4, H12.9)."""

OBJECTIONS = Query[Scene, Intent, Reason]()
"""Asked whenever an action is offered. Yield a reason to bar it (5.1)."""

PARALYSIS = Query[Scene, Figure, Reason]()
"""Asked before a figure strikes or steps in another's turn. Yield a reason if it cannot (H6.20,
H12.9)."""

COST = Slot[Callable[[Scene, Intent], Cost]]()
"""Replaces action points as the price of actions. Asked when one is offered, and again when it
begins. Return whether the figure can pay for it, and how it does (5.1)."""


PRICE_LABEL = Slot[Callable[[Scene, Figure, Offer], Offer]]()
"""Given one of a figure's offers, return it labelled with what it costs (P2)."""

ACTED = Notice[Referee, Intent]()
"""Fired when an action has been paid for, and is about to be carried out (5.1)."""

REACTED = Notice[Referee, Intent]()
"""Fired when a figure acts in another's turn, for no action point (P2.4)."""

HAS_ACTED = Query[Scene, Figure, bool]()
"""Asked before a surrender. Yield True if the figure has done something this turn that
`Figure.done` does not list (H24)."""

TURN_CUT = Notice[Referee, TurnCut]()
"""Fired when a figure has lost the rest of its turn, or all but one action. Take away whatever your
rule lets it do without action points (5.4)."""
