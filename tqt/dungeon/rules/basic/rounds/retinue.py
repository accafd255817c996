"""Followers and allies act one by one, after the adventurer who leads them (P6.1, 17.3)."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from tqt.dungeon.model.figures.sides import is_ally
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds import turns
from tqt.dungeon.rules.basic.rounds.actions import cut_short, reason_to_wait, why_inactive
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("retinue", _("Game turn rounds"), "4")

HANDED_ON = Tally("handed_on")
"""Nobody waits any longer for what it could still do without a point."""

WAITS = phrase("follower.waits", _("%(who)s acts after %(other)s."))
HAND_ON = phrase("follower.hand-on", _("%(other)s is done, and %(who)s acts"))
NEXT = phrase("button.follower", _("Next: %(who)s"))


def _follows(figure: Figure) -> bool:
    return bool(figure.controller) and figure.rank != "elemental"


def _line(scene: Scene, seat: str) -> list[Figure]:
    """The adventurer and any elemental, and then the followers and allies in order."""
    return sorted(scene.of_seat(seat), key=_follows)


def _first_to_act(scene: Scene, line: Iterable[Figure]) -> Figure | None:
    moving = scene.state.move.figure if scene.state.move else ""
    for figure in line:
        busy = scene.can_act(figure) and (figure.ap or figure.id == moving)
        if busy or (not HANDED_ON[figure] and reason_to_wait(scene, figure)):
            return figure
    return None


@rule.on(hooks.turns.ACTING)
def whose_go(scene: Scene, seat: str) -> Iterator[Figure]:
    if any(map(_follows, scene.of_seat(seat))):
        first = _first_to_act(scene, _line(scene, seat))
        if first and _follows(first):
            yield first


@rule.on(hooks.actions.OBJECTIONS)
def in_order(scene: Scene, intent: Intent) -> Iterator[Reason]:
    """It looks only at those ahead, since whether a figure lingers depends on this answer."""
    figure = intent.figure
    if _follows(figure) and not scene.miniatures:
        ahead = takewhile(lambda each: each.id != figure.id, _line(scene, figure.seat))
        if first := _first_to_act(scene, ahead):
            section = "17.3" if is_ally(figure) else "P6.1"
            yield Reason(WAITS(who=scene.name(figure), other=scene.name(first)), section)


def _after(scene: Scene, figure: Figure) -> list[Figure]:
    """The followers that are still to act when it is done."""
    own = [each for each in scene.of_seat(figure.seat) if _follows(each)]
    later = own[own.index(figure) + 1 :] if _follows(figure) else own
    return [each for each in later if each.ap and scene.can_act(each)]


@rule.on(hooks.actions.ACTIONS)
def offer_next(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if scene.state.turn == figure.seat and (waiting := _after(scene, figure)):
        who = scene.name(waiting[0])
        label, look = HAND_ON(other=scene.name(figure), who=who), Look(NEXT(who=who), "people")
        detained = next(scene.rules.gather(hooks.turns.END_TURN_OBJECTIONS, scene, figure), None)
        barred = why_inactive(scene, figure) or detained
        yield Offer("hand_on", figure.id, figure.seat, label, barred=barred, look=look)


@rule.on(hooks.verb("hand_on"))
async def hand_on(referee: Referee, command: Command) -> None:
    _hand_on(referee, referee.state.figures[command.subject])


@rule.on(hooks.turns.END_TURN)
async def end_turn(referee: Referee) -> None:
    """Each follower's turn is its own, so only the last of them ends the seat's."""
    line = _line(referee, referee.state.turn)
    acting = _first_to_act(referee, line) if any(map(_follows, line)) else None
    if acting and _after(referee, acting):
        _hand_on(referee, acting)
    else:
        await turns.end_turn(referee)


def _hand_on(referee: Referee, done: Figure) -> None:
    """Those who come before it are done too."""
    line = _line(referee, done.seat)
    for figure in (
        line[: line.index(done) + 1] if _follows(done) else [f for f in line if not _follows(f)]
    ):
        HANDED_ON[figure] = 1
        cut_short(referee, figure)
        referee.end_move(figure)


@rule.on(hooks.turns.TURN_BEGINS)
async def back_in_line(referee: Referee, figure: Figure) -> None:
    HANDED_ON.pop(figure)
