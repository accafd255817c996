"""What a table may choose about its dice, beyond the weights that came with its cards."""

from tqt.dungeon.model.cards import CROWN, FUMBLE, KITE, OVAL, SKULL
from tqt.dungeon.model.marks import Tally
from tqt.engine.dice import Die

# Each of the six sides weighs 3, so either end falls 1 time in 20. Saves rely on these weights.
GENTLE_COMBAT_DIE = Die((SKULL, KITE, OVAL, CROWN, FUMBLE), (9, 6, 3, 1, 1))
GENTLE_MOVEMENT_DIE = Die((*"123456", CROWN, FUMBLE), (3, 3, 3, 3, 3, 3, 1, 1))

GENTLE = Tally("gentle_dice")
APP_ROLLS_FUMBLES = Tally("app_rolls_fumbles")
"""The app rolls on the fumble tables even where people roll the other dice."""


def fumbles_one_in(die: Die) -> int | None:
    """To the nearest whole number. None if it never does."""
    weight = die.weights[die.faces.index(FUMBLE)]
    return round(sum(die.weights) / weight) if weight else None
