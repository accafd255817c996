"""Carrying out a list of effects."""

from collections.abc import Iterable

from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.seats import MASTER


async def apply(
    referee: Referee,
    what: Iterable[Effect],
    target: Figure | None,
    section: str,
    chooser: str = MASTER,
) -> None:
    await carry_out(referee, what, EffectContext(target, section, chooser))


async def carry_out(referee: Referee, what: Iterable[Effect], on: EffectContext) -> None:
    """What cannot apply does nothing, and nor does an effect whose rule is switched off."""
    before, referee.cause = referee.cause, on
    for effect in what:
        aimless = effect.needs_target and not (on.target and on.target.on_board)
        if not aimless and referee.is_in_force(effect.requires):
            await effect.carry_out(referee, on)
    referee.cause = before
