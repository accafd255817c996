"""All, any and none of some other conditions."""

from typing import Annotated, Any

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Predicate, Predicates
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

GROUP = _("Several conditions")


async def all_pass(referee: Referee, predicates: Predicates, on: EffectContext) -> bool:
    """No die is rolled once the answer is known."""
    for predicate in predicates:
        if not await predicate.passes(referee, on):
            return False
    return True


class AllOf(Predicate, frozen=True):
    these: Annotated[Predicates, about(_("All of"))]

    label = _("All of these")
    group = GROUP
    sentence = "(%(these)s)"
    order = 900

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return all(each.holds(scene, on) for each in self.these)

    async def passes(self, referee: Referee, on: EffectContext) -> bool:
        return await all_pass(referee, self.these, on)

    def answers(self, outlook: Any) -> set[bool]:
        each = [predicate.answers(outlook) for predicate in self.these]
        return {all(map(max, each)), all(map(min, each))}


class AnyOf(Predicate, frozen=True):
    these: Annotated[Predicates, about(_("Any of"), joined=_("%s or %s"))]

    label = _("Any of these")
    group = GROUP
    sentence = "(%(these)s)"
    order = 901

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return any(each.holds(scene, on) for each in self.these)

    async def passes(self, referee: Referee, on: EffectContext) -> bool:
        for predicate in self.these:
            if await predicate.passes(referee, on):
                return True
        return False

    def answers(self, outlook: Any) -> set[bool]:
        each = [predicate.answers(outlook) for predicate in self.these]
        return {any(map(max, each)), any(map(min, each))}


class Not(Predicate, frozen=True):
    these: Annotated[Predicates, about(_("None of"), joined=_("%s or %s"))]

    label = _("None of these")
    group = GROUP
    sentence = _("none of this is true: (%(these)s)")
    order = 902

    def wording(self, say: Say) -> Message:
        if len(self.these) != 1:
            return say(self.sentence)
        return self.these[0].denial(say.of(self.these[0]))

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return not AnyOf(self.these).holds(scene, on)

    async def passes(self, referee: Referee, on: EffectContext) -> bool:
        return not await AnyOf(self.these).passes(referee, on)

    def answers(self, outlook: Any) -> set[bool]:
        return {not answer for answer in AnyOf(self.these).answers(outlook)}
