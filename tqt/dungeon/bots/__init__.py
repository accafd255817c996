"""Bots for the Warlock and the adventurers. They read views and offers, and never the state."""

from tqt.dungeon.bots.party.bot import Adventurer
from tqt.dungeon.bots.warlock.bot import Warlock
from tqt.dungeon.model.primer import Primer
from tqt.engine.bots import Bot
from tqt.engine.seats import MASTER


def bot_for(primer: Primer, seat: str) -> Bot:
    return Warlock(primer) if seat == MASTER else Adventurer(primer, seat)
