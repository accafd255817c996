"""Where an objective stands, and which ending the adventure has come to."""

from typing import Annotated

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.goals import endings, objectives
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

GROUP = _("Objectives")
_STANDINGS = {"achieved": _("is achieved"), "failed": _("has failed"), "open": _("is still open")}
_DENIED = {
    "achieved": _("is not achieved"),
    "failed": _("has not failed"),
    "open": _("is no longer open"),
}


class ObjectiveIs(Predicate, frozen=True):
    objective: Annotated[str, about(_("Objective"), refers="objective")]
    standing: Annotated[objectives.Standing, about(_("It"), names=_STANDINGS)] = "achieved"

    label = _("An objective is achieved, failed or open")
    group = GROUP
    sentence = _("“%(objective)s” %(standing)s")
    order = 300

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return objectives.standing(scene.state, self.objective) == self.standing

    def denial(self, say: Say) -> Message:
        return say(self.sentence, standing=say(_DENIED[self.standing]))


class EndingIs(Predicate, frozen=True):
    ending: Annotated[str, about(_("Ending"), refers="ending")]

    label = _("The adventure has had a certain ending")
    group = GROUP
    sentence = _("the ending is “%(ending)s”")
    order = 301

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return self.ending in endings.REACHED[scene.state]
