"""A trigger that waits for noise (6.17)."""

from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.triggers import Explorer, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import fire, in_room_of, rule
from tqt.dungeon.rules.triggers.kinds import EXPLORING, gets_there
from tqt.engine.words import gettext_noop as _


class Noise(TriggerKind):
    label = _("Noise is made")
    sentence = _("The first noise in %(place)s")
    anywhere = _("The first noise anywhere")
    affected = _("It affects whoever made the noise.")
    figure = _("whoever made the noise")
    group = EXPLORING
    order = 1
    takes = ("at", "area", "actor")
    whole_room = True

    def sentence_for(self, trigger: Trigger) -> str:
        if trigger.times == 1 and not (trigger.area or trigger.actor or trigger.provided):
            return super().sentence_for(trigger)
        return _("%(actor)s makes noise")

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return gets_there(trigger, party)


@rule.on(hooks.movement.NOISE)
async def on_noise(referee: Referee, figure: Figure) -> None:
    await fire(referee, Noise, in_room_of(referee, figure), figure)
