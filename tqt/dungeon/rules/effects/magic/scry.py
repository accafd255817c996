"""Shows the traps and opens the secret doors near the target, on the revealed map."""

from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Amount, Effect
from tqt.dungeon.model.fields import About, about
from tqt.dungeon.rules.basic.exploring import searching
from tqt.dungeon.rules.basic.exploring.traps import expose
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

BY_HAND = phrase(
    "by-hand.scry",
    _("The Warlock shows every trap and secret door to a distance of %(n)s from %(who)s."),
)


class Scry(Effect, frozen=True):
    radius: Annotated[Amount, about(_("Within how many squares"), on_cards=About(_("Radius")))]

    label = _("Show traps and secret doors near them")
    group = headings.MAP
    card_label = _("Find traps and secret doors")
    sentence = _("Traps and secret doors are shown to a distance of %(radius)s.")
    order = 31, 20
    strength = "radius"

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if not referee.has_map:
            message = BY_HAND(n=self.radius, who=referee.name(on.figure))
            referee.tell(on.figure, message, on.section, "reminder")
            return
        centre, lit = on.figure.square, filter(referee.is_revealed, referee.board.marks)
        squares = {square for square in lit if referee.within(centre, square, self.radius)}
        traps = [t for t in searching.hidden_traps(referee) if squares.intersection(t.squares)]
        for trap in traps:
            expose(referee, trap, on.section)
        if not (await searching.open_secret_doors(referee, on.figure, squares) or traps):
            referee.log(searching.NOTHING())
