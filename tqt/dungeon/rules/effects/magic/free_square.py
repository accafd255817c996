"""What a card does to the free square that it is aimed at."""

from collections.abc import Iterator
from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.cards import Power, Spell
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fields import about
from tqt.dungeon.rules.basic.moving.steps import enter
from tqt.dungeon.rules.basic.spells.magic import lasting
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

TELEPORTS = phrase("teleports-by-hand", _("Put %(who)s on the chosen square of the board."))
CONJURED = phrase("conjured-by-hand", _("Put this on the chosen square of the board: %(prop)s."))
_NEEDS_A_SQUARE = _("For this, the card must be aimed at a free square.")


class Teleport(Effect, frozen=True):
    """The source goes to the square."""

    label = _("Teleport to the square")
    group = headings.MOVING
    order = 0, 21
    places = ("power",)
    needs_target = False
    once = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if on.source and on.source.on_board and on.square and referee.free([on.square]):
            await enter(referee, on.source, on.square, "teleported")
        elif on.source and not referee.has_map:
            referee.log(TELEPORTS(who=referee.name(on.source)), on.section, "reminder")

    def card_faults(self, power: Power, spell: Spell | None) -> Iterator[str]:
        if power.target != "free_square":
            yield _NEEDS_A_SQUARE


class Conjure(Effect, frozen=True):
    """A prop stands on the square for as long as the spell lasts."""

    prop: Annotated[str, about(_("Prop"), refers="prop")]

    label = _("Conjure a prop")
    group = headings.MAP
    order = 0, 22
    places = ("power",)
    needs_target = False
    once = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if (spell := lasting(referee, on.spell)) and on.square and referee.free([on.square]):
            spell.square, spell.prop = on.square, self.prop
        elif spell and not referee.has_map:
            spell.prop, name = self.prop, term(referee.content.props[self.prop].name)
            referee.log(CONJURED(prop=name), on.section, "reminder")

    def card_faults(self, power: Power, spell: Spell | None) -> Iterator[str]:
        if power.target != "free_square":
            yield _NEEDS_A_SQUARE
        if not (spell and spell.rounds):
            yield _("Only a spell that lasts for some rounds can conjure a prop.")
