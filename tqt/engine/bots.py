"""Programs that play a seat. A bot gets the window of its seat, exactly as a screen does."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, Protocol, TypeVar

from tqt.engine.commands import Command, Offer
from tqt.engine.match import Match, Step
from tqt.engine.prompts import APP_ROLLS
from tqt.engine.screen import Window
from tqt.engine.seats import Viewer

S = TypeVar("S")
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


def play(match: Match[S, V], bots: Mapping[str, Bot]) -> Iterator[Step[S, V]]:
    """On the app's dice, until no bot has anything to do. A bot's mistake raises `Refusal`."""
    seat = ""
    while choice := next_command(match, bots, seat):
        seat, command = choice
        step = match.submit(Viewer(frozenset({seat})), command)
        match = step.match
        yield step


def usable(offer: Offer) -> bool:
    choices = (offer.squares, offer.values)
    return not offer.barred and all(each is None or len(each) for each in choices)


class AtRandom:
    """Any verb that is open to its seat, on any target: the yardstick for the other bots."""

    def __init__(self, seat: str, seed: str) -> None:
        self._seat, self._random = seat, Random(seed)

    def decide(self, window: Window[Any]) -> Command | None:
        pick = self._random.choice
        if prompt := window.prompt:
            return window.answer(pick(prompt.options).id if prompt.options else APP_ROLLS)
        offers = [o for o in window.offers(None) if o.seat == self._seat and not o.tool]
        if not (offers := list(filter(usable, offers))):
            return None
        offer = pick(offers)
        square = pick(sorted(offer.squares)) if offer.squares else None
        return window.take_up(offer, square, pick(list(offer.values)) if offer.values else None)
