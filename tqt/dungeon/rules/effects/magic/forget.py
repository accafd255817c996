"""A random spell goes from the target's hand back to its deck (11.5)."""

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Effect, Impact
from tqt.dungeon.rules.basic.spells import decks
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

FORGETS = phrase("forgets", _("%(who)s loses a spell."))


class Forget(Effect, frozen=True):
    label = _("They forget a spell")
    group = headings.MAGIC
    card_label = _("Lose a spell")
    sentence = _("%(figure)s loses a spell at random.")
    order = 29, 19

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if hand := on.figure.hand:
            decks.discard(referee, on.figure, hand[referee.context.chance.below(len(hand))])
            referee.tell(on.figure, FORGETS(who=referee.name(on.figure)), "11.5", "magic")

    def impact(self) -> Impact:
        return Impact(spells_lost=1)
