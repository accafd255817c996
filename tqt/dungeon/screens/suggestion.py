"""The Warlock's assistant on screen: what it can be asked, and what it would have monsters do."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.bots.warlock.proposal import Order, Proposal
from tqt.dungeon.model.grid import Square
from tqt.dungeon.screens.buttons import panel
from tqt.dungeon.views.tokens import Token
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Selection, Window
from tqt.engine.seats import MASTER
from tqt.engine.words import Message


class Mark(Struct, frozen=True):
    """An order as it is drawn: two paths, and a ghost of the monster where it would stop."""

    walk: str
    blows: str
    targets: tuple[Square, ...]
    x: int
    y: int
    kind: str
    number: int


class Suggestion(Struct, frozen=True):
    orders: tuple[tuple[str, Message, tuple[Message, ...]], ...]
    """The kind, the name and the actions of each monster."""
    ends_turn: bool


def subjects(window: Window[View]) -> list[str]:
    """The monsters that can still act. The empty id stands for the whole turn."""
    view = window.view()
    if view.phase != "playing" or view.turn != MASTER or window.waiting_for or view.passed:
        return []
    if view.miniatures:
        return []
    return ["", *(token.id for token in view.tokens if token.in_turn and not token.spent)]


def fragments(
    window: Window[View], selection: Selection, proposal: Proposal | None
) -> Iterator[Fragment]:
    if not (ready := subjects(window)):
        return
    tokens = {token.id: token for token in window.view().tokens}
    if proposal is None:
        chosen = tokens.get(selection.selected) if selection.selected in ready else None
        yield panel("suggest", "suggestion-slot", chosen)
        return
    orders = tuple(
        (tokens[order.figure].kind, order.name, order.descriptions) for order in proposal.orders
    )
    yield panel("suggestion", "suggestion-slot", Suggestion(orders, proposal.ends_turn))
    marks = tuple(_mark(order, tokens[order.figure]) for order in proposal.orders)
    yield Fragment("plans", "overlay", "dungeon/board/plans.html", marks)


def _mark(order: Order, token: Token) -> Mark:
    stop = order.path[-1] if order.path else token.square
    walk = "M" + "L".join(map(_centre, order.path)) if len(order.path) > 1 else ""
    blows = "".join(f"M{_centre(stop)}L{_centre(target)}" for target in order.targets)
    return Mark(walk, blows, order.targets, *stop, token.kind, token.number)


def _centre(square: Square) -> str:
    return "{}.5 {}.5".format(*square)
