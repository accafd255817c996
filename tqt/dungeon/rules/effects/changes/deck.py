"""Changing the treasure deck, and drawing from it."""

from typing import Annotated

from msgspec import Meta

from tqt.dungeon.model.effects import IN_RULES, Effect
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.exploring import treasure
from tqt.dungeon.rules.effects.changes.gear import GROUP
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

_Card = Annotated[str | None, about(_("Card"), refers="treasure_card", unset=_("Every card"))]


class ChangeDeck(Effect, frozen=True):
    card: _Card = None
    copies: Annotated[
        int, Meta(ge=0, le=12), about(_("Copies in the deck"), hint=_("0 leaves it out."))
    ] = 0

    label = _("Add cards to the treasure deck, or take them out")
    group = GROUP
    sentence = _("Copies of %(card)s in the treasure deck: %(copies)s.")
    places = IN_RULES
    needs_target = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        for id, card in referee.content.treasure.items():
            if self.card == id or not (self.card or card.retired):
                treasure.MORE_COPIES[referee.state, id] = self.copies - card.dealt

    def wording(self, say: Say) -> Message:
        each = _("Copies of each card in the treasure deck: %(copies)s.")
        return say(self.sentence if self.card else each)


class DrawTreasure(Effect, frozen=True):
    card: Annotated[
        str | None, about(_("Card"), refers="treasure_card", unset=_("One at random"))
    ] = None

    label = _("They draw a treasure card")
    group = GROUP
    sentence = _("%(figure)s draws a treasure card.")
    places = IN_RULES
    for_adventurers = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if self.card:
            await treasure.take_card(referee, on.figure, referee.content.treasure[self.card])
        elif treasure.deck(referee):
            await treasure.draw_card(referee, on.figure)

    def wording(self, say: Say) -> Message:
        return say(
            _("%(figure)s draws the treasure card %(card)s.") if self.card else self.sentence
        )
