"""`tqt`, with bots that always fail."""

from tqt import cli
from tqt.dungeon.bots.party.bot import Adventurer
from tqt.dungeon.bots.warlock.bot import Warlock

if __name__ == "__main__":
    Warlock.decide = Adventurer.decide = lambda bot, window: 1 / 0
    cli.main()
