"""Numbers that are worked out from other numbers."""

import operator
from collections.abc import Callable
from typing import Annotated, Literal

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Number, Quantity, read, work_out
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "divided": lambda a, b: a // b if b else 0,
    "divided_up": lambda a, b: -(-a // b) if b else 0,
    "remainder": lambda a, b: a % b if b else 0,
    "at_most": min,
    "at_least": max,
}
_NAMES = {
    "plus": _("plus"),
    "minus": _("minus"),
    "times": _("multiplied by"),
    "divided": _("divided, rounding down, by"),
    "divided_up": _("divided, rounding up, by"),
    "remainder": _("left over when divided by"),
    "at_most": _("but at most"),
    "at_least": _("but at least"),
}
Operation = Literal[
    "plus", "minus", "times", "divided", "divided_up", "remainder", "at_most", "at_least"
]


class Sum(Quantity, frozen=True, kw_only=True):
    """Dividing by 0 gives 0."""

    this: Annotated[Number, about(_("This number"))]
    how: Annotated[Operation, about(_("How"), names=_NAMES)] = "plus"
    that: Annotated[Number, about(_("That number"))]

    label = _("A sum of two numbers")
    sentence = "(%(this)s %(how)s %(that)s)"
    order = 50

    def read(self, scene: Scene, on: EffectContext) -> int:
        return _OPERATIONS[self.how](read(self.this, scene, on), read(self.that, scene, on))

    async def work_out(self, referee: Referee, on: EffectContext) -> int:
        this = await work_out(self.this, referee, on)
        return _OPERATIONS[self.how](this, await work_out(self.that, referee, on))


class Half(Quantity, frozen=True):
    of: Annotated[Number, about(_("Number"))]
    up: Annotated[bool, about(_("Round it up"))] = False

    label = _("Half of a number")
    order = 51

    def read(self, scene: Scene, on: EffectContext) -> int:
        return (read(self.of, scene, on) + self.up) // 2

    async def work_out(self, referee: Referee, on: EffectContext) -> int:
        return (await work_out(self.of, referee, on) + self.up) // 2

    def wording(self, say: Say) -> Message:
        return say(_("half of %(of)s, rounded up") if self.up else _("half of %(of)s"))
