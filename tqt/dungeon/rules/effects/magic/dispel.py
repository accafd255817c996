"""Ends the lasting spells that the target cast or is under."""

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.rules.basic.cards import traits
from tqt.dungeon.rules.basic.spells.magic import end_spell
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _


class Dispel(Effect, frozen=True):
    label = _("Their lasting spells end")
    group = headings.MAGIC
    card_label = _("End lasting spells")
    sentence = _("Lasting spells on %(figure)s, or cast by it, end.")
    order = 28, 18

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure = on.figure
        upheld = [each for each in figure.conditions if each.spell not in ("", on.spell)]
        traits.lift(referee, figure, upheld)
        for spell in list(referee.state.spells):
            if figure.id in (spell.caster, spell.elemental) and spell.spell != on.spell:
                end_spell(referee, spell)
