"""Rules that wait for an object to be picked up, put down or delivered."""

from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.model.triggers import Trigger, TriggerKind
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special import selecting
from tqt.dungeon.rules.special.firing import fire
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

GROUP = _("Objects")


def called(say: Say, name: str) -> Message:
    """For a field `object` that may be left empty."""
    return say(_("“%(object)s”") if name else _("any object"))


class PickUp(TriggerKind):
    label = _("An object is picked up")
    sentence = _("Somebody picks up or is handed %(what)s")
    affected = _("It affects the object's bearer.")
    figure = _("the object's bearer")
    group = GROUP
    order = 200
    takes = ("object", "place", "actor")

    def wording(self, trigger: Trigger, say: Say) -> Message:
        said = say(self.sentence, what=called(say, trigger.object))
        if trigger.place:
            said = say(_("%(event)s at %(place)s"), event=said)
        return say(_("%(event)s, done by %(actor)s"), event=said) if trigger.actor else said


class PutDown(PickUp):
    label = _("An object is put down")
    sentence = _("Somebody puts down or drops %(what)s")
    order = 201


class Deliver(PickUp):
    label = _("An object is delivered at an exit")
    sentence = _("Somebody brings %(what)s out by an exit")
    order = 202


async def announce(referee: Referee, kind: type[PickUp], name: str, figure: Figure) -> None:
    """`place` is where the figure stands."""

    def matches(trigger: Trigger) -> bool:
        on, place = EffectContext(figure, "17.3"), trigger.place
        is_there = not place or figure.square in selecting.squares(referee, place, on)
        return trigger.object in ("", name) and is_there

    await fire(referee, kind, matches, figure)
