"""Numbers that are read off the game: a variable, a count of figures, the round."""

from math import inf
from typing import Annotated, Any

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Bounds, Quantity
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting, variables
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

_NUMBER_OF = {
    "adventurers": _("the number of adventurers"),
    "monsters": _("the number of monsters"),
    "allies": _("the number of allies"),
}


class Variable(Quantity, frozen=True):
    variable: Annotated[str, about(_("Variable"), refers="variable")]

    label = _("A variable")
    sentence = _("“%(variable)s”")
    order = 10

    def read(self, scene: Scene, on: EffectContext) -> int:
        return variables.value(scene, self.variable, on.target)

    def bounds(self, outlook: Any) -> Bounds:
        found: Bounds = outlook.variable(self.variable)
        return found


class Count(Quantity, frozen=True):
    who: Annotated[Who, about(_("Who"), pure=True)]

    label = _("How many figures")
    sentence = _("the number of figures (%(who)s)")
    order = 20

    def read(self, scene: Scene, on: EffectContext) -> int:
        return len(selecting.figures(scene, self.who, on))

    def wording(self, say: Say) -> Message:
        plain = _NUMBER_OF.get(self.who.side) if self.who == Who(side=self.who.side) else None
        return say(plain or self.sentence)

    def bounds(self, outlook: Any) -> Bounds:
        return 0, inf


class Round(Quantity, frozen=True):
    label = _("The round")
    sentence = _("the round")
    order = 30

    def read(self, scene: Scene, on: EffectContext) -> int:
        return scene.state.round

    def bounds(self, outlook: Any) -> Bounds:
        return 0, inf
