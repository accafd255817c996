"""Ticking one of the adventure's objectives."""

from typing import Annotated

from tqt.dungeon.model.effects import Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

ACHIEVED = phrase("achieved", _("Objective achieved: %(text)s"))


class Achieve(Effect, frozen=True):
    objective: Annotated[str, about(_("Objective"), refers="objective")]

    label = _("Tick an objective")
    sentence = _("Objective achieved: %(objective)s")
    order = 7, 37
    places = ("adventure",)
    needs_target = False
    works_outside = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        achieve(referee, self.objective)

    def impact(self) -> Impact:
        return Impact(achieves=self.objective)


def achieve(referee: Referee, objective: str) -> None:
    if objective not in referee.state.achieved:
        referee.state.achieved.append(objective)
        text = next(each.text for each in referee.adventure.objectives if each.id == objective)
        referee.log(ACHIEVED(text=term(text)), tone="story")
