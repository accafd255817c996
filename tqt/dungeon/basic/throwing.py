"""A figure's roll, with the optional rules' say in how it falls."""

from collections.abc import Callable

from tqt.dungeon import hooks
from tqt.dungeon.hooks import Purpose, Strike, Throw
from tqt.dungeon.scene import Referee
from tqt.dungeon.state import Figure
from tqt.engine.prompts import Roll
from tqt.engine.words import Message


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
    rolled = await referee.context.roll(key, figure.seat, text, dice, section)
    if isinstance(rolled, int) or not rolled:
        return rolled
    thrown = Throw(figure, purpose, dice().die, rolled, strike)
    await referee.rules.react(hooks.ROLLED, referee, thrown)
    return thrown.faces
