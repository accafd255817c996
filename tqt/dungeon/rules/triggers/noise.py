"""A trigger that waits for noise (6.17)."""

from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.triggers import Explorer, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import fire, in_room_of, rule
from tqt.engine.words import gettext_noop as _


class Noise(TriggerKind):
    label = _("Noise is made")
    sentence = _("The first noise at %(at)s")
    anywhere = _("The first noise anywhere")
    affected = _("It affects whoever made the noise.")
    order = 1
    takes = ("at",)
    whole_room = True

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return not trigger.at or party.enters(trigger.at)


@rule.on(hooks.movement.NOISE)
async def on_noise(referee: Referee, figure: Figure) -> None:
    await fire(referee, Noise, in_room_of(referee, figure), figure)
