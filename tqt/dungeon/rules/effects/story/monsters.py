"""A monster appears, on the nearest free square to a place or to the target."""

from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import NOT_REPEATED, Effect, Impact
from tqt.dungeon.model.fields import About, about
from tqt.dungeon.model.grid import Square
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

BESIDE = phrase("by-hand.raised", _("Put it on the board, as near to %(who)s as it can stand."))
NO_PLACE = phrase("no-place", _("The table is full, so this monster does not appear: %(who)s."))

MonsterKind = Annotated[
    str, about(_("Kind"), refers="monster", initial="goblin", on_cards=About(_("Figure")))
]


class Spawn(Effect, frozen=True):
    kind: MonsterKind
    at: Annotated[Square, about(_("Where"), refers="square")]

    label = _("A monster appears on a square")
    group = headings.MONSTERS
    sentence = _("%(kind)s appears at %(at)s.")
    order = 2, 35
    places = ("adventure",)
    needs_target = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        await _bring(referee, self.kind, self.at)

    def impact(self) -> Impact:
        return Impact(monster=self.kind)


class Raise(Effect, frozen=True):
    kind: MonsterKind

    label = _("A monster appears beside them")
    group = headings.MONSTERS
    card_label = _("A monster appears")
    sentence = _("%(kind)s appears beside the figure.")
    order = 10, 24
    places = NOT_REPEATED

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if await _bring(referee, self.kind, on.figure.square) and not referee.tracks(on.figure):
            referee.tell(on.figure, BESIDE(who=referee.name(on.figure)), on.section, "reminder")

    def impact(self) -> Impact:
        return Impact(monster=self.kind)


async def _bring(referee: Referee, kind: str, near: Square) -> bool:
    """Says whether there was room for it."""
    if square := referee.nearest_free(near):
        placing.add_hidden_monster(referee, placing.new_figure(referee, "", kind, square))
        await placing.place_hidden_monsters(referee)
    elif not referee.has_map:
        referee.log(NO_PLACE(who=term(referee.content.sheets[kind].name)), tone="ruling")
    return square is not None
