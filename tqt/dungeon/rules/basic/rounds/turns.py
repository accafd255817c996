"""Rounds and turns (4), and the end of the adventure (17.6)."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Names, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds import interlude, lineup
from tqt.dungeon.rules.basic.rounds.actions import (
    allowance,
    note_if_missed,
    reason_to_wait,
    refresh,
    why_inactive,
)
from tqt.dungeon.rules.goals import endings, objectives
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import CANCEL, Command, Look, Offer
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("turns", _("Game turn rounds"), "4")


IDLE_ROUNDS = 10
"""After so many in which nobody could act, the turn rests with the EW."""
HALTED = Tally("halted")
PUT_OFF = Names("put_off")

HOLD = phrase("button.hold", _("Keep waiting"))
NOBODY_ACTS = phrase("nobody-acts", _("Nobody can act. Play waits for the Warlock's ruling."))
END_TURN = phrase("end-turn", _("End the turn of %(who)s"))
END_MASTER_TURN = phrase("end-master-turn", _("End the Warlock's turn"))
ROUND = phrase("round", _("Round %(n)s"))
TURN = phrase("turn", _("%(who)s"))
WON = phrase("won", _("The adventure is over, and the mission is accomplished."))
LOST = phrase("lost", _("The adventure is over, and the mission has failed."))


@rule.on(hooks.actions.ACTIONS)
def offer_end(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.is_adventurer:
        # Its companions may still be up and about while it lies helpless.
        able = (f for f in scene.of_seat(figure.seat) if scene.can_act(f))
        label, barred = END_TURN(who=scene.name(figure)), why_inactive(scene, next(able, figure))
        barred = barred or next(
            scene.rules.gather(hooks.turns.END_TURN_OBJECTIONS, scene, figure), None
        )
        holding = interlude.is_on(scene.state) and not (barred or figure.done)
        look = Look(HOLD(), "hourglass") if holding else None
        yield Offer("end_turn", figure.id, figure.seat, label, barred=barred, look=look)


def table_offers(scene: Scene) -> Iterator[Offer]:
    if scene.state.turn == MASTER:
        yield Offer("end_turn", "", MASTER, END_MASTER_TURN())


@rule.on(hooks.verb("end_turn"))
async def pass_turn(referee: Referee, command: Command) -> None:
    referee.state.fresh, referee.state.swept, referee.state.prologue = [], [], False
    await referee.rules.provider(hooks.turns.END_TURN, end_turn)(referee)


@rule.on(hooks.verb(CANCEL))
async def carry_on(referee: Referee, command: Command) -> None:
    """Nothing to do but `advance`, which follows every command."""


async def end_turn(referee: Referee) -> None:
    """Unspent points are lost (5.4), and the seat waits for the next round (4.3)."""
    state = referee.state
    if interlude.is_on(state):
        await interlude.end(referee)
        return
    seat = state.turn
    await _close_turn(referee)
    if seat and seat not in state.played:
        state.played.append(seat)


async def _close_turn(referee: Referee) -> None:
    state = referee.state
    for figure in [f for f in state.figures.values() if f.seat == state.turn]:
        figure.ap, figure.moved, figure.bans = 0, False, []
        figure.done, figure.advantage = [], None
        if figure.on_board:
            await referee.rules.react(hooks.turns.TURN_ENDS, referee, figure)
    state.turn, state.move, state.activated = "", None, []
    HALTED.pop(state)


def postpone(referee: Referee) -> None:
    """A turn in which nothing has been done waits for its new place, and does not begin twice."""
    PUT_OFF.add(referee.state, referee.state.turn)
    referee.state.turn = ""


async def begin_turn(referee: Referee, seat: str) -> None:
    state = referee.state
    # Handing the turn over in an interlude finds the EW's own still open.
    if state.turn == seat:
        return
    await _close_turn(referee)
    state.turn, begun = seat, seat in PUT_OFF[state]
    PUT_OFF.discard(state, seat)
    figures = referee.of_seat(seat)
    if figures:
        referee.log(TURN(who=referee.seat_name(seat)), tone="turn")
    for figure in figures:
        if begun:
            figure.ap = min(figure.ap, allowance(referee, figure))
            note_if_missed(referee, figure)
        elif figure.on_board:
            await refresh(referee, figure)
    if seat == MASTER and not begun:
        await referee.rules.react(hooks.turns.WARLOCK_TURN_BEGINS, referee, None)


async def advance(referee: Referee) -> None:
    """Pass the turn on until it rests with somebody who can act (4.2), or the adventure ends."""
    state = referee.state
    last_round = state.round + IDLE_ROUNDS
    while state.phase == "playing":
        await settle(referee)
        if state.phase != "playing":
            return
        if not referee.adventurers():
            is_lost = not (objectives.needed(referee) or objectives.survivors(state))
            await end_adventure(referee, won=False if is_lost else None)
        elif _can_go_on(referee) or (HALTED[state] and state.turn == MASTER):
            return
        elif state.round >= last_round and state.turn == MASTER:
            HALTED[state] = 1
            referee.log(NOBODY_ACTS(), "19.1", "ruling")
        else:
            await end_turn(referee)
            if not state.turn and state.phase == "playing":
                await _next_turn(referee)


async def settle(referee: Referee) -> None:
    """Objectives are judged last, once every rule has tidied up."""
    await referee.rules.react(hooks.turns.SETTLED, referee, None)
    adventure = referee.adventure
    while referee.state.phase == "playing" and (adventure.objectives or adventure.endings):
        objectives.judge(referee)
        if await objectives.announce(referee):
            await referee.rules.react(hooks.turns.SETTLED, referee, None)
        elif cause := endings.cause(referee):
            await end_adventure(referee, won=cause.won, ending=cause.ending)
        else:
            return


def _can_go_on(scene: Scene) -> bool:
    state = scene.state
    if state.move and scene.can_act(state.figures[state.move.figure]):
        return True
    able = [f for f in scene.of_seat(state.turn) if scene.can_act(f)]
    return any(f.ap for f in able) or any(reason_to_wait(scene, f) for f in able)


async def end_adventure(referee: Referee, *, won: bool | None = None, ending: str = "") -> None:
    """A named ending decides the result. Otherwise `won` does, or else the objectives."""
    if referee.state.phase != "ended":
        await referee.rules.react(hooks.adventure.ADVENTURE_CLOSING, referee, None)
        objectives.judge(referee, at_end=True)
        await objectives.announce(referee)
    if named := endings.called(referee.adventure, ending):
        won = named.won
    elif won is None:
        won = objectives.are_achieved(referee)
    await referee.rules.react(hooks.adventure.ADVENTURE_ENDS, referee, won)
    referee.state.phase, referee.state.won = "ended", won
    referee.log(WON() if won else LOST(), "17.6", "story")
    endings.conclude(referee, ending)


async def begin_round(referee: Referee) -> None:
    state = referee.state
    if state.round:
        await referee.rules.react(hooks.turns.ROUND_ENDS, referee, state.round)
    if state.phase != "playing":
        return
    state.round += 1
    state.played, state.order, state.foresight = [], state.foresight, []
    lineup.clear(state)
    PUT_OFF.pop(state)
    referee.log(ROUND(n=state.round), tone="round")
    await referee.rules.react(hooks.turns.ROUND_BEGINS, referee, state.round)


async def _next_turn(referee: Referee) -> None:
    state = referee.state
    if not state.round or not lineup.waiting(referee):
        await begin_round(referee)
    if state.phase != "playing":
        return
    choose = referee.rules.provider(hooks.turns.TURN_ORDER, _positional)
    waiting = lineup.waiting(referee)
    if not set(waiting).isdisjoint(lineup.NEXT[state]):
        [seat] = lineup.NEXT.pop(state)
    else:
        seat = waiting[0] if lineup.is_fixed(state) else await choose(referee, waiting)
    if state.phase == "playing":
        await begin_turn(referee, seat)


async def _positional(referee: Referee, waiting: list[str]) -> str:
    """Seat order, with the EW last (4.1, 4.4)."""
    return waiting[0]
