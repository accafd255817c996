"""One number against another."""

import operator
from typing import Annotated, Any, Literal

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Number, Predicate, bounds, read, work_out
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.predicates.figures import Exists
from tqt.dungeon.rules.quantities.counts import Count
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

Relation = Literal["=", "!=", ">=", "<=", ">", "<"]

_NAMES = {
    "=": _("is"), "!=": _("is not"), ">=": _("is at least"), "<=": _("is at most"),
    ">": _("is more than"), "<": _("is less than"),
}  # fmt: skip
RELATIONS = {
    "=": operator.eq, "!=": operator.ne, ">=": operator.ge, "<=": operator.le,
    ">": operator.gt, "<": operator.lt,
}  # fmt: skip


class Compare(Predicate, frozen=True, kw_only=True):
    this: Annotated[Number, about(_("This number"))]
    relation: Annotated[Relation, about(_("Comparison"), names=_NAMES)] = "="
    that: Annotated[Number, about(_("That number"))]

    label = _("Compare two numbers")
    group = _("Numbers")
    sentence = _("%(this)s %(relation)s %(that)s")
    order = 100

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return self._relates(read(self.this, scene, on), read(self.that, scene, on))

    async def passes(self, referee: Referee, on: EffectContext) -> bool:
        this = await work_out(self.this, referee, on)
        return self._relates(this, await work_out(self.that, referee, on))

    def answers(self, outlook: Any) -> set[bool]:
        (low, high), (least, most) = bounds(self.this, outlook), bounds(self.that, outlook)
        gaps = low - most, high - least
        return {self._relates(gap, 0) for gap in (*gaps, max(gaps[0], min(gaps[1], 0)))}

    def wording(self, say: Say) -> Message:
        if isinstance(self.this, Count) and (self.relation, self.that) == ("=", 0):
            some = Exists(self.this.who)
            return some.denial(say.of(some))
        return say(self.sentence)

    def _relates(self, this: float, that: float) -> bool:
        return bool(RELATIONS[self.relation](this, that))
