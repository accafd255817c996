"""How many of an object lie on the floor, are carried or have been delivered."""

from typing import Annotated, Literal

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.predicates import Quantity
from tqt.dungeon.model.selectors import Where, Who
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.dungeon.rules.special.things.objects import CARRIED, DELIVERED, LYING, bearers
from tqt.dungeon.rules.triggers.objects import GROUP, called
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

AnyObject = Annotated[str, about(_("Object"), refers="object", unset=_("Any object"))]

_STATES = {
    "in_play": _("Lying or carried"),
    "lying": _("Lying on the floor"),
    "carried": _("Being carried"),
    "delivered": _("Delivered at an exit"),
}
_SENTENCES = {
    "in_play": _("the count of %(what)s in the dungeon"),
    "lying": _("the count of %(what)s on the floor"),
    "carried": _("the count of %(what)s being carried"),
    "delivered": _("the count of %(what)s delivered"),
}


class Objects(Quantity, frozen=True):
    object: AnyObject = ""
    that_are: Annotated[
        Literal["in_play", "lying", "carried", "delivered"], about(_("That are"), names=_STATES)
    ] = "in_play"
    who: Annotated[Who | None, about(_("Only those carried by"), pure=True, says="any")] = None
    where: Annotated[Where | None, about(_("Only those at"), pure=True)] = None

    label = _("How many objects")
    group = GROUP
    order = 200

    def read(self, scene: Scene, on: EffectContext) -> int:
        if self.that_are == "delivered":
            return sum(self.object in ("", name) for name in DELIVERED[scene.state])
        found: list[tuple[str, Square]] = []
        if self.that_are != "carried" and not self.who:
            found += [(each.name, each.square) for each in LYING[scene.state]]
        if self.that_are != "lying":
            figures = selecting.figures(scene, self.who, on) if self.who else bearers(scene)
            found += [(name, figure.square) for figure in figures for name in CARRIED[figure]]
        found = [(name, at) for name, at in found if not on.seen_only or scene.is_revealed(at)]
        there = set(selecting.squares(scene, self.where, on)) if self.where else None
        return sum(self.object in ("", name) for name, at in found if there is None or at in there)

    def wording(self, say: Say) -> Message:
        said = say(_SENTENCES[self.that_are], what=called(say, self.object))
        if self.who:
            said = say(_("%(count)s, held by %(who)s"), count=said)
        return say(_("%(count)s, at %(where)s"), count=said) if self.where else said
