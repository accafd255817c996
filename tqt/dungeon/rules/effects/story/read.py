"""A text for the whole table, on a story card."""

from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fields import About, about
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import term, verbatim


class Read(Effect, frozen=True):
    text: Annotated[
        str, about(_("Text"), long=True, on_cards=About(_("Words"), _("Shown on a story card.")))
    ]

    label = _("Read a text aloud")
    group = headings.STORY
    card_label = _("Read aloud")
    sentence = _("Read aloud: “%(text)s”")
    order = 1, 32
    needs_target = False
    works_outside = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        referee.read_out(verbatim(self.text) if on.ruled else term(self.text))

    @property
    def is_empty(self) -> bool:
        return not self.text.strip()
