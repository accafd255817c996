"""Triggers that wait for an adventurer to enter a room, or to step on a square."""

from collections.abc import Iterator

from tqt.dungeon.model.triggers import Explorer, FixedMap, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.movement import Arrival
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import fire, in_room_of, rule
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

UNTRODDEN = phrase("ineffective.untrodden", _("%(where)s: nobody can step there."))


class Enter(TriggerKind):
    label = _("A room is entered")
    sentence = _("An adventurer enters the place at %(at)s")
    anywhere = _("An adventurer first moves")
    affected = _("It affects the adventurer who entered.")
    order = 2
    takes = ("at",)
    whole_room = True
    in_corridors = False

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return not trigger.at or party.enters(trigger.at)


class Step(TriggerKind):
    label = _("A square is stepped on")
    sentence = _("An adventurer steps on %(at)s")
    affected = _("It affects the adventurer who stepped there.")
    order = 3
    needs = ("at",)

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return trigger.at in party.reached

    def remarks(self, trigger: Trigger, where: str, fixed: FixedMap) -> Iterator[Message]:
        if trigger.at in fixed.impassable:
            yield UNTRODDEN(where=where)


@rule.on(hooks.movement.ARRIVED)
async def on_arrival(referee: Referee, arrival: Arrival) -> None:
    figure = arrival.figure
    if figure.is_adventurer:
        await fire(referee, Enter, in_room_of(referee, figure), figure)
        square = figure.square
        await fire(referee, Step, lambda trigger: trigger.at == square, figure)
