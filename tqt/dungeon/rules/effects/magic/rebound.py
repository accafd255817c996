"""Effects that happen to the source, and not to the target."""

from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.effects.figures.conditions import Afflict
from tqt.dungeon.rules.effects.figures.points import Drain, Heal, Restore, Wound
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _


class Rebound(Effect, frozen=True):
    then: Annotated[tuple[Wound | Heal | Drain | Restore | Afflict, ...], about(_("Effects"))]

    label = _("To whoever played it")
    group = headings.MAGIC
    order = 0, 28
    places = ("power", "on_hit")
    needs_target = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        await carry_out(referee, self.then, on._replace(target=on.source, played=False))

    def impact(self) -> Impact:
        return Impact(on_source=self.then)
