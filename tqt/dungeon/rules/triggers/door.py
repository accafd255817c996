"""A trigger that waits for a door to open."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import edge_id, sides
from tqt.dungeon.model.triggers import Explorer, FixedMap, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.exploring import Opening
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import credited, fire, rule
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

STANDS_OPEN = phrase("ineffective.open", _("%(where)s: that door is open from the start."))


class Open(TriggerKind):
    label = _("A door opens")
    sentence = _("The door at %(door)s opens")
    affected = _("It affects whoever opened the door.")
    order = 5
    needs = ("door",)

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return not trigger.door or party.opens(trigger.door)

    def remarks(self, trigger: Trigger, where: str, fixed: FixedMap) -> Iterator[Message]:
        if trigger.door in fixed.ever_open:
            yield STANDS_OPEN(where=where)


@rule.on(hooks.exploring.OPENED)
async def on_open(referee: Referee, opening: Opening) -> None:
    def matches(trigger: Trigger) -> bool:
        return trigger.door is not None and edge_id(trigger.door) == opening.door

    square = sides(referee.board.doors[opening.door])[0]
    await fire(referee, Open, matches, opening.figure or credited(referee, square))
