"""A figure's roll, with the optional rules' say in how it falls."""

from collections.abc import Callable

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import recap_counts
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.dice import PendingRoll, Purpose, Throw
from tqt.dungeon.rules.referee import Referee
from tqt.engine.prompts import Roll
from tqt.engine.words import Message


async def basic_roll(referee: Referee, cast: PendingRoll) -> tuple[str, ...] | int:
    rolled = await referee.context.roll(
        cast.key, cast.figure.seat, cast.text, cast.dice, cast.section
    )
    if isinstance(rolled, tuple):
        recap_counts.rolled(referee, cast.figure, cast.purpose, cast.dice, rolled)
    return rolled


async def throw(
    referee: Referee,
    key: str,
    figure: Figure,
    text: Message,
    dice: Callable[[], Roll],
    section: str,
    purpose: Purpose,
    strike: Strike | None = None,
) -> tuple[str, ...] | int:
    """The faces, or the outcome that the EW gave instead."""
    rolled = await referee.rules.provider(hooks.dice.ROLL, basic_roll)(
        referee, PendingRoll(key, figure, text, dice, section, purpose)
    )
    if isinstance(rolled, int) or not rolled:
        return rolled
    thrown = Throw(figure, purpose, dice().die, rolled, strike)
    await referee.rules.react(hooks.dice.ROLLED, referee, thrown)
    return thrown.faces
