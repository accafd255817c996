"""The table that turns squares into dice, and dice into squares (P1.1)."""

from typing import NamedTuple

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.house.dice import plain_dice
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

PLUS = phrase("pace.plus", _("%(dice)s, plus %(n)s"))


class Pace(NamedTuple):
    """So many plain dice, of which the lowest or the highest few count."""

    name: str
    dice: int
    kept: int
    highest: bool = False
    plus: int = 0

    @property
    def words(self) -> Message:
        return PLUS(dice=term(self.name), n=self.plus) if self.plus else term(self.name)

    @property
    def most(self) -> int:
        return 6 * self.kept + self.plus

    async def roll(
        self, referee: Referee, key: str, figure: Figure, text: Message, section: str
    ) -> int:
        faces = await plain_dice(referee, key, figure, text, section, self.dice)
        return sum(sorted(faces, reverse=self.highest)[: self.kept]) + self.plus


PACES = {
    0: Pace(_("no dice"), 0, 0),
    1: Pace(_("the lowest of three dice"), 3, 1),
    2: Pace(_("the lower of two dice"), 2, 1),
    4: Pace(_("one die"), 1, 1),
    6: Pace(_("the lowest two of three dice"), 3, 2),
    8: Pace(_("two dice"), 2, 2),
    10: Pace(_("the highest two of three dice"), 3, 2, highest=True),
    12: Pace(_("three dice"), 3, 3),
}
SQUARES_A_DIE = 4


def in_dice(squares: int) -> Pace:
    """A number that the table lacks takes the row below it, plus the difference."""
    row = max(each for each in PACES if each <= squares)
    return PACES[row]._replace(plus=squares - row)
