"""Moving a figure some squares, whether it will or not."""

from collections.abc import Iterable
from typing import Annotated, Literal

from tqt.dungeon.model.effects import IN_RULES, Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Square, distance
from tqt.dungeon.model.predicates import Number, work_out
from tqt.dungeon.model.selectors import Where
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.moving.steps import enter, pushes
from tqt.dungeon.rules.effects.moving.teleporting import GROUP
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, lay
from tqt.dungeon.rules.special import limits, selecting
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

MOST_SQUARES = 50

MOVED = phrase("rule.moved", _("%(who)s is moved."))
BY_HAND = phrase("rule.move-by-hand", _("A special rule moves %(who)s. Do that on the board."))

_WAYS = {
    "towards": _("Towards"),
    "away": _("Away from"),
    "along": _("Along the path"),
    "back": _("Back along the path"),
}
_SENTENCES = {
    "towards": _("%(figure)s is moved towards %(where)s. Squares: %(squares)s."),
    "away": _("%(figure)s is moved away from %(where)s. Squares: %(squares)s."),
    "along": _("%(figure)s is moved along %(where)s. Squares: %(squares)s."),
    "back": _("%(figure)s is moved back along %(where)s. Squares: %(squares)s."),
}


class Move(Effect, frozen=True):
    """Each step is a push, so traps and rules heed it. A path whose ends meet is a ring."""

    where: Annotated[Where, about(_("Where"))]
    way: Annotated[
        Literal["towards", "away", "along", "back"], about(_("Which way"), names=_WAYS)
    ] = "towards"
    squares: Annotated[Number, about(_("How many squares"))] = 1

    label = _("Move them some squares")
    group = GROUP
    places = IN_RULES
    needs_map = True
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure = on.figure
        if not referee.tracks(figure) and referee.is_seen(figure):
            referee.log(BY_HAND(who=referee.name(figure)), on.section, "reminder")
        elif referee.has_map and limits.may_run(referee, on):
            with limits.running(referee, on):
                await self._lead(referee, figure, on)

    async def _lead(self, referee: Referee, figure: Figure, on: EffectContext) -> None:
        place = await selecting.pick_squares(referee, self.where, on)
        place = place[::-1] if self.way == "back" else place
        for step in range(min(await work_out(self.squares, referee, on), MOST_SQUARES)):
            if not (place and (body := self._next(referee, figure, place))):
                return
            if figure.id in referee.state.hidden_monsters:
                lay(figure, body[0])
                await placing.place_hidden_monsters(referee)
                continue
            if not step:
                referee.tell(figure, MOVED(who=referee.name(figure)), on.section)
            await enter(referee, figure, body[0], "pushed", *body[1:])
            if figure.square != body[0]:
                return

    def _next(self, scene: Scene, figure: Figure, place: list[Square]) -> list[Square] | None:
        """Where one step takes it, if that gets it anywhere."""
        here, goals = figure.square, place
        if self.way in ("along", "back") and here in place:
            is_ring = len(place) > 2 and distance(place[0], place[-1]) == 1
            goals = [*place, *place[:is_ring]][place.index(here) + 1 :][:1]
        sign, bodies = -1 if self.way == "away" else 1, pushes(scene, MASTER, figure).values()
        # It goes round other figures if it can, and else up to them.
        others = set() if self.way == "away" else scene.taken() - set(scene.squares(figure))
        for blocked in (others, set()):
            steps = _steps_from(scene, goals, blocked)
            if here in steps:
                nearer = [
                    b for b in bodies if b[0] in steps and sign * steps[b[0]] < sign * steps[here]
                ]
                return max(nearer, key=lambda body: -sign * _straight(body[0], goals), default=None)
        return None

    def impact(self) -> Impact:
        return Impact(moves=True, harm=0.1)

    def wording(self, say: Say) -> Message:
        return say(_SENTENCES[self.way])


def _straight(square: Square, goals: list[Square]) -> int:
    """Settles ties in favour of the straight line."""
    return min((square[0] - x) ** 2 + (square[1] - y) ** 2 for x, y in goals)


def _steps_from(scene: Scene, goals: Iterable[Square], blocked: set[Square]) -> dict[Square, int]:
    steps, closed = dict.fromkeys(goals, 0), blocked | scene.impassable
    for square in (queue := list(steps)):
        for other in scene.beside(square):
            if other not in steps and other not in closed:
                steps[other] = steps[square] + 1
                queue.append(other)
    return steps
