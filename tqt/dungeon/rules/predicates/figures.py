"""Whether there is a certain figure, and what it carries."""

from typing import Annotated

from msgspec.structs import replace

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.selectors import THE_FIGURE, Who
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

GROUP = _("Figures")

Whom = Annotated[Who, about(_("Who"), pure=True, says="any")]
"""A test of these holds if it does of any one of them."""


_IS_SO = {
    "in_play": _("%(who)s is in play"),
    "eliminated": _("%(who)s has been eliminated"),
    "left": _("%(who)s has left by an exit"),
}
_IS_NOT = {
    "in_play": _("%(who)s is not in play"),
    "eliminated": _("%(who)s has not been eliminated"),
    "left": _("%(who)s has not left by an exit"),
}
_NONE_IS = {
    "in_play": _("there is no %(who)s"),
    "eliminated": _("no %(who)s has been eliminated"),
    "left": _("no %(who)s has left by an exit"),
}


class Exists(Predicate, frozen=True):
    who: Whom

    label = _("There is such a figure")
    group = GROUP
    sentence = _("there is %(who)s")
    order = 10

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return bool(selecting.figures(scene, self.who, on))

    def wording(self, say: Say) -> Message:
        who = self.who
        if who.standing == "in_play" and who.pick == "all" and not who.name(say):
            return say(_("there is at least one %(who)s"), who=who.one(say.of(who)))
        if who.standing not in _IS_SO:
            return say(self.sentence)
        return say.of(Exists(replace(who, standing="in_play")))(_IS_SO[who.standing])

    def denial(self, say: Say) -> Message:
        who = replace(self.who, standing="in_play")
        if self.who.standing not in _IS_SO or who.pick != "all":
            return Predicate.denial(self, say)
        if name := who.name(say):
            return say(_IS_NOT[self.who.standing], who=name)
        return say(_NONE_IS[self.who.standing], who=who.one(say.of(who)))


class Carries(Predicate, frozen=True):
    item: Annotated[str, about(_("Item"), refers="item")]
    who: Whom = THE_FIGURE

    label = _("Somebody has an item")
    group = GROUP
    sentence = _("%(who)s has: %(item)s")
    order = 20

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return any(self.item in each.items for each in selecting.figures(scene, self.who, on))
