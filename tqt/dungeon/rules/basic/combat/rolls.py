"""A figure's roll, with the optional rules' say in how it falls."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import recap_counts
from tqt.dungeon.rules.hooks import Purpose, Strike, Throw
from tqt.dungeon.rules.scene import Referee
from tqt.engine.hooks import Slot
from tqt.engine.prompts import Roll
from tqt.engine.words import Message


class Cast(NamedTuple):
    """A roll that is about to be made."""

    key: str
    figure: Figure
    text: Message
    dice: Callable[[], Roll]
    section: str
    purpose: Purpose


CASTING = Slot[Callable[[Referee, Cast], Awaitable[tuple[str, ...] | int]]]("which dice are thrown")


async def plainly(referee: Referee, cast: Cast) -> tuple[str, ...] | int:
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
    rolled = await referee.rules.provider(CASTING, plainly)(
        referee, Cast(key, figure, text, dice, section, purpose)
    )
    if isinstance(rolled, int) or not rolled:
        return rolled
    thrown = Throw(figure, purpose, dice().die, rolled, strike)
    await referee.rules.react(hooks.ROLLED, referee, thrown)
    return thrown.faces
