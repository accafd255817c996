"""The target lies down and loses the rest of its turn."""

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Effect, Impact
from tqt.dungeon.rules.basic.rounds.actions import cut_short
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

FALLS = phrase("falls", _("%(who)s falls flat."))


class Fall(Effect, frozen=True):
    label = _("They fall down")
    group = headings.STATES
    card_label = _("Fall down")
    sentence = _("%(figure)s falls, and loses the rest of the turn.")
    order = 17, 12
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure = on.figure
        figure.prone = True
        cut_short(referee, figure)
        referee.end_move(figure)
        referee.tell(figure, FALLS(who=referee.name(figure)), "6.15")

    def impact(self) -> Impact:
        return Impact(harm=0.6, disables=True, hampers=True)
