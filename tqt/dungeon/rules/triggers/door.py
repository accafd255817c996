"""A trigger that waits for a door to open."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import sides
from tqt.dungeon.model.triggers import Explorer, FixedMap, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.effects import Moment
from tqt.dungeon.rules.hooks.exploring import Opening
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import covers, credited, fire, rule
from tqt.dungeon.rules.triggers.kinds import EXPLORING
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

STANDS_OPEN = phrase("ineffective.open", _("%(where)s: that door is open from the start."))


class Open(TriggerKind):
    label = _("A door opens")
    sentence = _("%(door)s opens")
    anywhere = _("Any door opens")
    group = EXPLORING
    affected = _("It affects whoever opened the door.")
    figure = _("whoever opened it")
    order = 5
    takes = ("door", "area", "actor")

    def sentence_for(self, trigger: Trigger) -> str:
        return self.sentence if trigger.door else self.anywhere

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return not trigger.door or party.opens(trigger.door)

    def remarks(self, trigger: Trigger, where: str, fixed: FixedMap) -> Iterator[Message]:
        if trigger.door in fixed.ever_open:
            yield STANDS_OPEN(where=where)


@rule.on(hooks.exploring.OPENED)
async def on_open(referee: Referee, opening: Opening) -> None:
    # A rule that its revealing set off may have walled it up.
    if not (edge := referee.board.doors.get(opening.door)):
        return

    def matches(trigger: Trigger) -> bool:
        return trigger.door in (None, edge) and covers(referee, trigger, sides(edge))

    opener = opening.figure or credited(referee, sides(edge)[0])
    await fire(referee, Open, matches, opener, Moment(opener, event=opening))
