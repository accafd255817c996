"""The target makes noise, which may set off a trigger (6.17)."""

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.rules.basic.moving.steps import make_noise
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _


class Noise(Effect, frozen=True):
    label = _("They make noise")
    group = headings.MOVING
    card_label = _("Make noise")
    sentence = _("%(figure)s makes noise.")
    order = 32, 27
    needs_map = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        await make_noise(referee, on.figure, "6.17")
