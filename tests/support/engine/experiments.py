"""Experiments and bots whose outcome is known beforehand."""

import os
import time
from dataclasses import dataclass

from tqt.engine.bots import usable
from tqt.engine.commands import Command
from tqt.engine.lab.games import Outcome
from tqt.engine.prompts import APP_ROLLS

DUEL = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "Duel",
    "map": ["AAAA", "AAAA", "AAAA"],
    "starts": [[1, 1]],
    "exits": [[0, 0]],
    "monsters": [{"kind": "orc", "at": [2, 1]}],
    "objectives": [{"id": "orc", "text": "Outlast the orc."}],
}


@dataclass
class Toy:
    does: str
    party = {}

    def play(self, seed):
        if self.does == "die":
            os._exit(1)
        if self.does == "hang":
            time.sleep(600)
        return Outcome(seed, "won", rounds=os.nice(0))


class Sticks:
    """Takes up the first of its verbs that is open, and the first option of any question."""

    def __init__(self, seat, *verbs):
        self.seat, self.verbs = seat, verbs

    def decide(self, window):
        if prompt := window.prompt:
            return window.answer(APP_ROLLS if prompt.roll else prompt.options[0].id)
        offers = [o for o in window.offers(None) if o.seat == self.seat and usable(o)]
        for offer in (o for verb in self.verbs for o in offers if o.verb == verb):
            square = max(offer.squares or [None])
            return window.take_up(offer, square, next(iter(offer.values or [None])))
        return None


class Cheats:
    def decide(self, window):
        return Command("fly", "barbarian")
