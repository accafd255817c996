"""Who carries an object, and whether all have been delivered."""

from typing import Annotated

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.selectors import THE_FIGURE
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.predicates.figures import Whom
from tqt.dungeon.rules.quantities.objects import AnyObject, Objects
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.triggers.objects import GROUP, called
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _


class CarriesObject(Predicate, frozen=True):
    object: AnyObject = ""
    who: Whom = THE_FIGURE

    label = _("Somebody carries an object")
    group = GROUP
    order = 200

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return Objects(self.object, "carried", self.who).read(scene, on) > 0

    def wording(self, say: Say) -> Message:
        return say(_("%(who)s carries %(what)s"), what=called(say, self.object))


class AllDelivered(Predicate, frozen=True):
    """At least one is, and no other is left in the dungeon."""

    object: Annotated[str, about(_("Object"), refers="object")]

    label = _("All of an object are delivered")
    group = GROUP
    sentence = _("every “%(object)s” has been delivered")
    order = 201

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        delivered = Objects(self.object, "delivered").read(scene, on)
        return delivered > 0 and not Objects(self.object).read(scene, on)
