"""Carrying out a list of effects."""

from collections.abc import Iterable

from tqt.dungeon.model.effects import IN_RULES, Effect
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
        aimless = effect.needs_target and not _is_within_reach(on.target, effect)
        lacks_map = effect.needs_map and effect.places == IN_RULES and not referee.has_map
        if not (aimless or lacks_map) and referee.is_in_force(effect.requires):
            await effect.carry_out(referee, on)
    referee.cause = before


def _is_within_reach(target: Figure | None, effect: Effect) -> bool:
    has_left = target is not None and target.status == "left" and target.is_adventurer
    return effect.works_outside if has_left else target is not None and target.on_board
