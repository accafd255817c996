"""A trigger that waits for nothing but its own conditions."""

from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.triggers import EACH_ADVENTURER, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.effects import LiveRule, Moment
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special import history
from tqt.dungeon.rules.special.firing import (
    context_for,
    held_back,
    rule,
    set_off,
    waiting_for,
)
from tqt.dungeon.rules.triggers.kinds import TIME
from tqt.engine.words import gettext_noop as _

HOLDING = Names("holding_rules")
"""Those that have fired, and whose conditions have held ever since."""


class AsSoonAs(TriggerKind):
    """It is judged between actions. To fire again, its conditions must first stop holding."""

    label = _("As soon as the conditions hold")
    sentence = _("At any moment")
    affected = _("It affects every adventurer.")
    figure = EACH_ADVENTURER
    group = TIME
    order = 19
    pure = True
    on_cards = False


@rule.on(hooks.turns.SETTLED)
async def on_settled(referee: Referee, _nothing: None) -> None:
    """One rule may make another's conditions hold, but none fires twice at one moment."""
    waiting = list(waiting_for(referee, AsSoonAs))
    while unfired := [live for live in waiting if not await _try(referee, live)]:
        if unfired == waiting:
            return
        waiting = unfired


async def _try(referee: Referee, live: LiveRule) -> bool:
    state, on = referee.state, context_for(live, None, Moment())
    unmet = (n for n, each in enumerate(live.trigger.provided) if not each.holds(referee, on))
    verdict = held_back(referee, live, on)
    if not verdict and (first := next(unmet, None)) is not None:
        verdict = history.Verdict("unmet", first)
    if verdict:
        HOLDING.discard(state, live.key)
        history.note(referee, live, verdict)
    if verdict or live.key in HOLDING[state] or state.phase != "playing":
        return False
    HOLDING.add(state, live.key)
    history.note(referee, live, history.Verdict("fired"))
    await set_off(referee, live, on)
    return True
