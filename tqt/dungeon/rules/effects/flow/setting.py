"""Changing a variable."""

from typing import Annotated, Literal

from tqt.dungeon.model.effects import IN_RULES, Effect
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Number, work_out
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special import variables
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

_HOW = {"to": _("Set it to"), "add": _("Add"), "subtract": _("Subtract")}
_SENTENCES = {
    "to": _("“%(variable)s” becomes %(value)s."),
    "add": _("Add %(value)s to “%(variable)s”."),
    "subtract": _("Take %(value)s from “%(variable)s”."),
}


class Set(Effect, frozen=True):
    variable: Annotated[str, about(_("Variable"), refers="variable")]
    how: Annotated[Literal["to", "add", "subtract"], about(_("How"), names=_HOW)] = "to"
    value: Annotated[Number, about(_("Number"))] = 1

    label = _("Change a variable")
    group = _("Variables")
    sentence = _SENTENCES["to"]
    places = IN_RULES
    needs_target = False
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        number = await work_out(self.value, referee, on)
        is_shared = on.target or not variables.declared(referee, self.variable).each
        for figure in [on.target] if is_shared else referee.adventurers():
            old = variables.value(referee, self.variable, figure)
            new = {"to": number, "add": old + number, "subtract": old - number}[self.how]
            await variables.change(referee, self.variable, new, figure)

    def wording(self, say: Say) -> Message:
        return say(_SENTENCES[self.how])
