"""Ticking, failing, opening again and revealing one of the adventure's objectives."""

from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import IN_RULES, Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.rules.goals import objectives
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _

Which = Annotated[str, about(_("Objective"), refers="objective")]


class Achieve(Effect, frozen=True):
    objective: Which

    label = _("Tick an objective")
    group = headings.STORY
    sentence = _("Objective achieved: %(objective)s")
    order = 7, 37
    places = IN_RULES
    needs_target = False
    works_outside = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if on.ruled or objectives.standing(referee.state, self.objective) != "failed":
            _decide(referee, self.objective, "achieved", on)

    def impact(self) -> Impact:
        return Impact(achieves=self.objective)


class Fail(Effect, frozen=True):
    objective: Which

    label = _("Fail an objective")
    group = headings.STORY
    sentence = _("Objective failed: %(objective)s")
    order = 7, 37
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        _decide(referee, self.objective, "failed", on)


class Reopen(Effect, frozen=True):
    objective: Which

    label = _("Untick an objective")
    group = headings.STORY
    sentence = _("Objective open again: %(objective)s")
    order = 7, 37
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        _decide(referee, self.objective, "open", on)


class RevealObjective(Effect, frozen=True):
    objective: Which

    label = _("Reveal a secret objective")
    group = headings.STORY
    sentence = _("New objective: %(objective)s")
    order = 7, 37
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        objectives.reveal(referee, objectives.called(referee, self.objective))


def _decide(referee: Referee, id: str, new: objectives.Standing, on: EffectContext) -> None:
    if on.ruled or not objectives.why_settled(referee.state, id):
        objectives.decide(referee, objectives.called(referee, id), new)
