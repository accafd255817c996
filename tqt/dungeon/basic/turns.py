"""Rounds and turns (4), and the end of the adventure (17.6)."""

from collections.abc import Iterator

from tqt.dungeon import hooks
from tqt.dungeon.basic.actions import off_duty, refresh
from tqt.dungeon.scene import Referee, Scene
from tqt.dungeon.state import Figure
from tqt.engine.commands import CANCEL, Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("turns", _("Game turn rounds"), "4")

END_TURN = phrase("end-turn", _("End the turn of %(who)s"))
END_MASTER_TURN = phrase("end-master-turn", _("End the Warlock's turn"))
ROUND = phrase("round", _("Round %(n)s"))
TURN = phrase("turn", _("%(who)s"))
WON = phrase("won", _("The adventure is over, and the mission is accomplished."))
LOST = phrase("lost", _("The adventure is over, and the mission has failed."))


@rule.on(hooks.ACTIONS)
def offer_end(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.is_adventurer:
        label = END_TURN(who=scene.name(figure))
        yield Offer("end_turn", figure.id, figure.seat, label, barred=off_duty(scene, figure))


def table_offers(scene: Scene) -> Iterator[Offer]:
    if scene.state.turn == MASTER:
        yield Offer("end_turn", "", MASTER, END_MASTER_TURN())


@rule.on(hooks.verb("end_turn"))
async def pass_turn(referee: Referee, command: Command) -> None:
    referee.state.fresh, referee.state.swept, referee.state.prologue = [], [], False
    await end_turn(referee)


@rule.on(hooks.verb(CANCEL))
async def carry_on(referee: Referee, command: Command) -> None:
    """Nothing to do but `advance`, which follows every command."""


async def end_turn(referee: Referee) -> None:
    """Unspent points are lost (5.4), and the seat waits for the next round (4.3)."""
    state = referee.state
    for figure in [f for f in state.figures.values() if f.seat == state.turn]:
        figure.ap, figure.moved, figure.bans = 0, False, []
        figure.done, figure.advantage = [], None
        if figure.on_board:
            await referee.rules.react(hooks.TURN_ENDS, referee, figure)
    if state.turn and state.turn not in state.played:
        state.played.append(state.turn)
    state.turn, state.move, state.activated = "", None, []


async def begin_turn(referee: Referee, seat: str) -> None:
    referee.state.turn = seat
    figures = [figure for figure in referee.on_board() if figure.seat == seat]
    if figures:
        referee.log(TURN(who=referee.seat_name(seat)), tone="turn")
    for figure in figures:
        if figure.on_board:
            await refresh(referee, figure)


async def advance(referee: Referee) -> None:
    """Pass the turn on until it rests with somebody who can act (4.2), or the adventure ends."""
    state = referee.state
    while state.phase == "playing":
        await referee.rules.react(hooks.SETTLED, referee, None)
        if not referee.adventurers():
            objectives = referee.adventure.objectives
            done = all(objective.id in state.achieved for objective in objectives)
            survived = any(figure.status == "left" for figure in state.figures.values())
            end_adventure(referee, won=done and (survived or bool(objectives)))
        elif state.move or any(f.seat == state.turn and f.ap for f in referee.on_board()):
            return
        else:
            await end_turn(referee)
            await _next_turn(referee)


def end_adventure(referee: Referee, *, won: bool) -> None:
    referee.state.phase, referee.state.won = "ended", won
    referee.log(WON() if won else LOST(), "17.6", "story")


async def _next_turn(referee: Referee) -> None:
    state = referee.state
    seats = [*(figure.id for figure in referee.adventurers()), MASTER]
    if not state.round or set(seats) <= set(state.played):
        state.round += 1
        state.played, state.order, state.foresight = [], state.foresight, []
        referee.log(ROUND(n=state.round), tone="round")
        await referee.rules.react(hooks.ROUND_BEGINS, referee, state.round)
    for seat, first in state.order:
        if seat in seats:
            seats.remove(seat)
            seats.insert(0 if first else len(seats) - 1, seat)
    waiting = [seat for seat in seats if seat not in state.played]
    seat = await referee.rules.provider(hooks.TURN_ORDER, _positional)(referee, waiting)
    await begin_turn(referee, seat)


async def _positional(referee: Referee, waiting: list[str]) -> str:
    """Seat order, with the EW last (4.1, 4.4)."""
    return waiting[0]
