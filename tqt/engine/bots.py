"""Programs that play a seat. A bot gets the window of its seat, exactly as a screen does."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar

from tqt.engine.commands import Command, Offer
from tqt.engine.match import Match
from tqt.engine.screen import Window
from tqt.engine.seats import Viewer

V = TypeVar("V")


class Bot(Protocol):
    """What it remembers is a convenience: after a restart or an undo, a new one takes over."""

    def decide(self, window: Window[Any]) -> Command | None:
        """Its seat's next command or answer, or None if there is nothing for it to do yet."""


def window_of(match: Match[Any, V], seat: str) -> Window[V]:
    return Window(match, Viewer(frozenset({seat})))


def next_command(
    match: Match[Any, Any], bots: Mapping[str, Bot], first: str = ""
) -> tuple[str, Command] | None:
    """A seat and what its bot does now. `first` is asked before the others."""
    seats = [match.prompt.seat] if match.prompt else sorted(bots, key=first.__ne__)
    for seat in filter(bots.__contains__, seats):
        if command := bots[seat].decide(window_of(match, seat)):
            return seat, command
    return None


def usable(offer: Offer) -> bool:
    choices = (offer.squares, offer.values)
    return not offer.barred and all(each is None or each for each in choices)
