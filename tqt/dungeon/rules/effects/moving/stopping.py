"""Ending a figure's move or its turn, and taking it off the board alive."""

from tqt.dungeon.model.effects import IN_RULES, Effect, Impact
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.rounds.actions import cut_short
from tqt.dungeon.rules.effects.moving.teleporting import GROUP
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

MOVE_ENDS = phrase("rule.move-ends", _("The move of %(who)s ends here."))
TURN_ENDS = phrase("rule.turn-ends", _("%(who)s can do no more this turn."))
GOES = phrase("rule.goes", _("%(who)s is gone from the dungeon."))


class EndMove(Effect, frozen=True):
    label = _("Their move ends")
    group = GROUP
    sentence = _("%(figure)s stops moving.")
    places = IN_RULES
    bloodless = True
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if referee.open_move(on.figure):
            referee.end_move(on.figure)
            referee.tell(on.figure, MOVE_ENDS(who=referee.name(on.figure)), on.section)

    def impact(self) -> Impact:
        return Impact(hampers=True)


class EndTurn(Effect, frozen=True):
    label = _("Their turn ends")
    group = GROUP
    sentence = _("%(figure)s loses the rest of the turn.")
    places = IN_RULES
    bloodless = True
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure = on.figure
        if referee.state.turn == figure.seat and (figure.ap or referee.open_move(figure)):
            referee.end_move(figure)
            cut_short(referee, figure)
            referee.tell(figure, TURN_ENDS(who=referee.name(figure)), on.section)

    def impact(self) -> Impact:
        return Impact(hampers=True, harm=0.5)


class Remove(Effect, frozen=True):
    """It is no death. It counts as having left by an exit, and so an adventurer survives."""

    label = _("They leave the dungeon, alive")
    group = GROUP
    sentence = _("%(figure)s leaves the dungeon, alive.")
    places = IN_RULES
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure = on.figure
        referee.tell(figure, GOES(who=referee.name(figure)), on.section, "story")
        harm.take_off(referee, figure, "left")
        figure.ap = 0
