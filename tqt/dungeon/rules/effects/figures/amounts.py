"""Gaining or losing LP, MP or gold, by a number that is worked out in play."""

from typing import Annotated, Literal

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import IN_RULES, Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Number, work_out
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules import coins
from tqt.dungeon.rules.effects.figures.loot import Gold
from tqt.dungeon.rules.effects.figures.points import Drain, Heal, Restore, Wound
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

LOSES_GOLD = phrase("rule.loses-gold", _("%(who)s loses %(n)s gold."))

_NAMES = {"lp": _("LP"), "mp": _("MP"), "gold": _("gold")}

What = Annotated[Literal["lp", "mp", "gold"], about(_("What"), names=_NAMES)]
HowMuch = Annotated[Number, about(_("How much"))]


class Gain(Effect, frozen=True):
    value: HowMuch
    what: What = "lp"

    label = _("They gain LP, MP or gold, by a roll or a sum")
    group = headings.POINTS
    sentence = _("%(figure)s gains %(what)s equal to %(value)s.")
    order = 14, 99
    places = IN_RULES
    by_hand = False
    bloodless = True

    def wording(self, say: Say) -> Message:
        is_plain = isinstance(self.value, int)
        return say(_("%(figure)s gains %(value)s %(what)s.") if is_plain else self.sentence)

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        amount = await work_out(self.value, referee, on)
        if amount > 0 and on.figure.on_board:
            await {"lp": Heal, "mp": Restore, "gold": Gold}[self.what](amount).carry_out(
                referee, on
            )


class Lose(Effect, frozen=True):
    value: HowMuch
    what: What = "lp"

    label = _("They lose LP, MP or gold, by a roll or a sum")
    group = headings.POINTS
    sentence = _("%(figure)s loses %(what)s equal to %(value)s.")
    order = 14, 99
    places = IN_RULES
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure, amount = on.figure, max(0, await work_out(self.value, referee, on))
        if self.what != "gold":
            await {"lp": Wound, "mp": Drain}[self.what](amount).carry_out(referee, on)
        elif lost := min(amount, figure.gold):
            figure.gold -= lost
            shown = coins.shown(lost, coins.unit(referee))
            referee.tell(figure, LOSES_GOLD(who=referee.name(figure), n=shown), on.section)

    def wording(self, say: Say) -> Message:
        is_plain = isinstance(self.value, int)
        return say(_("%(figure)s loses %(value)s %(what)s.") if is_plain else self.sentence)

    def impact(self) -> Impact:
        return Impact(hampers=True, harm=float(self.what != "gold"))
