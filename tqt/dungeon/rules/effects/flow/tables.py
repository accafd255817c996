"""A table, whose row is picked by a roll or by any other number."""

from typing import Annotated

from tqt.dungeon.model.effects import IN_RULES, Effect
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Number, work_out
from tqt.dungeon.model.terms import Say, Term
from tqt.dungeon.rules.effects.flow.branching import GROUP, Otherwise, Then
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.quantities.rolling import Roll
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import run
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

ONE_DIE = Roll()


class Row(Term, frozen=True):
    on: Annotated[int, about(_("On a result of"), initial=1)]
    up_to: Annotated[int | None, about(_("Up to"), unset=_("Only that number"))] = None
    then: Then = ()

    label = _("Row")

    def has(self, number: int) -> bool:
        ends = self.on, self.on if self.up_to is None else self.up_to
        return min(ends) <= number <= max(ends)

    def wording(self, say: Say) -> Message:
        if self.up_to in (None, self.on):
            return say(_("On %(on)s: %(then)s"))
        return say(_("On %(on)s to %(up_to)s: %(then)s"))


class Table(Effect, frozen=True):
    """The first row that has the number happens."""

    rows: Annotated[tuple[Row, ...], about(_("Rows"))]
    by: Annotated[Number, about(_("Pick the row by"))] = ONE_DIE
    otherwise: Otherwise = ()

    label = _("Roll on a table")
    group = GROUP
    sentence = _("Depending on %(by)s: %(rows)s")
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        number = await work_out(self.by, referee, on)
        await run(referee, next((r.then for r in self.rows if r.has(number)), self.otherwise), on)

    def wording(self, say: Say) -> Message:
        said = say(self.sentence)
        return say(_("%(said)s Otherwise: %(otherwise)s"), said=said) if self.otherwise else said

    @property
    def is_empty(self) -> bool:
        return not (self.otherwise or any(row.then for row in self.rows))
