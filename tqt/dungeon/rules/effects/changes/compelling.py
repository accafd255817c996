"""Making a figure attack, giving its side the next turn, and knocking it out."""

from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import IN_RULES, Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.basic.combat import melee
from tqt.dungeon.rules.basic.rounds import lineup
from tqt.dungeon.rules.figures.knocked_out import knock_out
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import limits, selecting
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

BY_HAND = phrase("rule.attack-by-hand", _("%(who)s attacks at once, if its victim is adjacent."))
GOES_NEXT = phrase("rule.goes-next", _("%(who)s goes next."))


class Attack(Effect, frozen=True):
    """A melee attack, out of turn and at no cost, even on a friend."""

    whom: Annotated[Who, about(_("Whom, of those adjacent"))] = Who("nearest", "enemies")

    label = _("They attack at once")
    group = headings.STATES
    sentence = _("%(figure)s at once attacks %(whom)s, if adjacent.")
    places = IN_RULES
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure = on.figure
        if not referee.tracks(figure):
            referee.tell(figure, BY_HAND(who=referee.name(figure)), on.section, "reminder")
        elif limits.may_run(referee, on):
            with limits.running(referee, on):
                await self._strike(referee, figure, on)

    async def _strike(self, referee: Referee, figure: Figure, on: EffectContext) -> None:
        def is_open(other: Figure) -> bool:
            return _can_strike(referee, figure, other)

        for victim in await selecting.pick_figures(referee, self.whom, on, is_open):
            if is_open(victim):
                await melee.fight(referee, Strike(figure, victim))

    def impact(self) -> Impact:
        return Impact(hampers=True, harm=1)


def _can_strike(scene: Scene, figure: Figure, other: Figure) -> bool:
    is_able = figure.on_board and scene.can_act(figure) and scene.is_seen(figure)
    is_near = is_able and other in scene.neighbours(figure) and scene.is_seen(other)
    return is_near and not (other.carrier or any(t.untouchable for t in scene.traits(other)))


class GoNext(Effect, frozen=True):
    """Nobody gets two turns in a round, so a seat that has had its turn opens the next one."""

    label = _("They take the next turn")
    group = headings.STATES
    sentence = _("The player of %(figure)s, or the Warlock for a monster, takes the next turn.")
    places = IN_RULES
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        seat = on.figure.seat
        if lineup.NEXT[referee.state] != (seat,):
            lineup.NEXT[referee.state] = [seat]
            referee.tell(on.figure, GOES_NEXT(who=referee.seat_name(seat)), on.section)


class KnockOut(Effect, frozen=True):
    """In a rule that waits for a wound, it saves the figure from being eliminated."""

    label = _("Knock them out")
    group = headings.POINTS
    sentence = _("%(figure)s lies at 0 LP, alive and past harm, until it regains any.")
    places = IN_RULES
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if on.figure.id in referee.state.figures:
            knock_out(referee, on.figure)

    def impact(self) -> Impact:
        return Impact(hampers=True, disables=True, harm=4)
