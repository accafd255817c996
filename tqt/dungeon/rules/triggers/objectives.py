"""Triggers that wait for an objective to be achieved, or to fail."""

from tqt.dungeon.model.triggers import EACH_ADVENTURER, Explorer, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.predicates.goals import GROUP
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import fire, rule
from tqt.engine.words import gettext_noop as _


class Achieved(TriggerKind):
    label = _("An objective is achieved")
    sentence = _("“%(objective)s” is achieved")
    affected = _("It affects every adventurer.")
    figure = EACH_ADVENTURER
    group = GROUP
    needs = ("objective",)

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return trigger.objective not in party.unachieved


class Failed(TriggerKind):
    label = _("An objective fails")
    sentence = _("“%(objective)s” fails")
    affected = Achieved.affected
    figure = EACH_ADVENTURER
    group = GROUP
    needs = ("objective",)


@rule.on(hooks.adventure.OBJECTIVE_DECIDED)
async def on_decided(referee: Referee, id: str) -> None:
    kind = Achieved if id in referee.state.achieved else Failed
    await fire(referee, kind, lambda trigger: trigger.objective == id)
