"""A bot for a Character. It reads the view and the offers, and never the state."""

from tqt.engine.bots import Bot
from tqt.questcards.bots.character import Character


def bot_for(seat: str) -> Bot:
    """The host's seat has no bot, as it has nothing to decide."""
    return Character(seat)
