"""An elemental appears beside the source (12.6)."""

from collections.abc import Iterator
from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.cards import Power, Spell
from tqt.dungeon.model.effects import Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.moving.steps import choose_beside, enter
from tqt.dungeon.rules.basic.rounds import interlude
from tqt.dungeon.rules.basic.spells.elementals import PREFIX
from tqt.dungeon.rules.basic.spells.magic import lasting
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

WHERE = phrase("summon-where", _("Where does the elemental appear?"))
BY_HAND = phrase("by-hand.beside", _("Put %(who)s on the board, beside %(other)s."))
APPEARS = phrase("summoned", _("%(who)s appears."))


class Summon(Effect, frozen=True):
    kind: Annotated[str, about(_("Figure"), refers="elemental")]

    label = _("Summon an elemental")
    group = headings.MONSTERS
    order = 0, 23
    places = ("power",)
    needs_target = False
    once = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        source = on.source
        assert source
        if referee.tracks(source):
            square = await choose_beside(referee, "summon", source.seat, WHERE(), source, "12.6")
        else:
            square = referee.nearest_free(source.square)
        if square and (spell := lasting(referee, on.spell)):
            elemental = placing.new_figure(referee, PREFIX + spell.spell, self.kind, square)
            elemental.controller = source.id if source.is_adventurer else ""
            referee.state.figures[elemental.id], spell.elemental = elemental, elemental.id
            # One that is summoned out of turn is paid for in the caster's very next turn.
            spell.upheld = interlude.is_own_turn(referee.state, source)
            referee.tell(elemental, APPEARS(who=referee.name(elemental)), "12.6", "reveal")
            if not referee.tracks(source):
                names = {"who": referee.name(elemental), "other": referee.name(source)}
                referee.tell(elemental, BY_HAND(**names), "12.6", "reminder")
            await enter(referee, elemental, square, "teleported")

    def impact(self) -> Impact:
        return Impact(elemental=self.kind)

    def card_faults(self, power: Power, spell: Spell | None) -> Iterator[str]:
        if not (spell and power.target == "self"):
            yield _("Only a spell that is aimed at its caster can summon.")
