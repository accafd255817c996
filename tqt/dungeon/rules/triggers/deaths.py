"""Triggers that wait for an adventurer to die, or the last monster of a group."""

from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.triggers import Explorer, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import credited, fire, rule
from tqt.engine.words import gettext_noop as _


class Eliminated(TriggerKind):
    label = _("A monster or its group dies")
    sentence = _("No monster is left of those at %(tag)s")
    affected = _("It affects the adventurer who killed the last of them.")
    order = 8
    needs = ("tag",)

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        group = (each for each in party.adventure.monsters if each.tag == trigger.tag)
        return all(party.enters(each.at) for each in group)


class Death(TriggerKind):
    label = _("An adventurer dies")
    sentence = _("The first adventurer is eliminated")
    affected = _("It affects every adventurer who is left.")
    order = 9


@rule.on(hooks.harm.ELIMINATED)
async def on_eliminated(referee: Referee, figure: Figure) -> None:
    if figure.is_adventurer:
        await fire(referee, Death, lambda _trigger: True)
    others = [*referee.on_board(), *referee.state.hidden_monsters.values()]
    if figure.tag and all(other.tag != figure.tag for other in others):
        killer = credited(referee, figure.square, figure.slayer)
        await fire(referee, Eliminated, lambda trigger: trigger.tag == figure.tag, killer)
