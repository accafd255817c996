"""A trigger that waits for a room to be revealed."""

from tqt.dungeon.model.triggers import Explorer, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.exploring import Sighting
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import credited, fire, rule
from tqt.engine.words import gettext_noop as _


class Reveal(TriggerKind):
    label = _("A room is revealed")
    sentence = _("The place at %(at)s is revealed")
    affected = _("It affects the adventurer who revealed the place.")
    order = 4
    needs = ("at",)
    whole_room = True
    in_corridors = False

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return not trigger.at or party.sees(trigger.at)


@rule.on(hooks.exploring.REVEALED)
async def on_reveal(referee: Referee, sighting: Sighting) -> None:
    squares, figure = sighting

    def matches(trigger: Trigger) -> bool:
        return trigger.at is not None and not squares.isdisjoint(referee.board.area(trigger.at))

    revealer = credited(referee, min(squares), figure.seat if figure else "")
    await fire(referee, Reveal, matches, revealer)
