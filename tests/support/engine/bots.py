"""Bots left to play by themselves, and one that knows nothing."""

from random import Random

from tqt.engine.bots import next_command, usable
from tqt.engine.prompts import APP_ROLLS
from tqt.engine.seats import Viewer


def play(match, bots):
    """On the app's dice, until no bot has anything to do. A bot's mistake raises `Refusal`."""
    seat = ""
    while choice := next_command(match, bots, seat):
        seat, command = choice
        step = match.submit(Viewer(frozenset({seat})), command)
        match = step.match
        yield step


class AtRandom:
    """Any verb that is open to its seat, on any target: the yardstick for the other bots."""

    def __init__(self, seat, seed):
        self._seat, self._random = seat, Random(seed)

    def decide(self, window):
        pick = self._random.choice
        if prompt := window.prompt:
            return window.answer(pick(prompt.options).id if prompt.options else APP_ROLLS)
        offers = [o for o in window.offers(None) if o.seat == self._seat and not o.tool]
        if not (offers := list(filter(usable, offers))):
            return None
        offer = pick(offers)
        square = pick(sorted(offer.squares)) if offer.squares else None
        return window.take_up(offer, square, pick(list(offer.values)) if offer.values else None)
