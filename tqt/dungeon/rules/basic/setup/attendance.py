"""Players who arrive after the start, or leave before the end and perhaps come back (19.1)."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure, State, Status
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.moving.steps import enter
from tqt.dungeon.rules.basic.rounds import interlude, lineup
from tqt.dungeon.rules.basic.setup import draft, gathering
from tqt.dungeon.rules.basic.setup.gathering import ABSENT, MISSED_START
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.setting import Setting
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.game import EXCUSE, JOIN, READMIT
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("attendance", _("Arriving late and leaving early"), "19.1")

ARRIVES = phrase("late.arrives", _("%(who)s catches up with the party."))
LET_GO = phrase("late.excuse", _("Excuse %(who)s"))
EXCUSED = phrase("late.excused", _("%(who)s is excused, and leaves the board for now."))
LAST_ONE = phrase(
    "late.last-one", _("%(who)s is the last adventurer in play. End the adventure instead.")
)
NOBODY_ELSE = phrase("late.nobody-else", _("Somebody must set out, and only %(who)s is left."))
BRING_BACK = phrase("late.readmit", _("Bring %(who)s back"))
PUT_DOWN = phrase("late.put-down", _("Put the miniature of %(who)s beside the party."))
PICK_UP = phrase("late.pick-up", _("Take the miniature of %(who)s off the board."))


def may_arrive(setting: Setting, state: State, seat: str) -> bool:
    """In a campaign only the reserve may, since the rest are dead, captive or in bed (18.6)."""
    at_home = state.phase == "playing" and seat not in state.party
    return at_home and (seat in setting.reserve or not setting.recruits)


def present(setting: Setting, state: State) -> list[str]:
    """The seats that could be excused. Until it begins, any other party just leaves them out."""
    if state.phase == "gathering":
        return [seat for seat in state.party if setting.recruits and seat not in ABSENT[state]]
    return _with_status(state, "on_board")


def excused(state: State) -> list[str]:
    if state.phase == "gathering":
        return list(ABSENT[state])
    return _with_status(state, "excused")


def _with_status(state: State, status: Status) -> list[str]:
    figures = state.figures
    return [seat for seat in state.party if seat in figures and figures[seat].status == status]


def offers(scene: Scene, seat: str) -> Iterator[Offer]:
    state, who = scene.state, scene.seat_name(seat)
    if state.phase == "ended":
        return
    if may_arrive(scene.setting, state, seat):
        yield Offer(JOIN, seat, MASTER, gathering.JOINS(who=who), tool=True)
    elif seat in (here := present(scene.setting, state)):
        why = NOBODY_ELSE if state.phase == "gathering" else LAST_ONE
        barred = Reason(why(who=who)) if len(here) == 1 else None
        yield Offer(EXCUSE, seat, MASTER, LET_GO(who=who), barred=barred, tool=True)
    elif seat in excused(state):
        yield Offer(READMIT, seat, MASTER, BRING_BACK(who=who), tool=True)


@rule.on(hooks.verb(JOIN))
async def join(referee: Referee, command: Command) -> None:
    seat = command.subject
    if referee.state.phase == "gathering":
        referee.state.party.append(seat)
    else:
        _announce(referee, seat)
        await arrive(referee, seat, _beside_the_party(referee, seat))


async def arrive(referee: Referee, seat: str, square: Square, *, at_random: bool = False) -> None:
    """A new member of the party. `at_random` deals its spells without asking."""
    _wait_for_next_round(referee, seat)
    referee.state.party.append(seat)
    figure = gathering.add_adventurer(referee, seat, square)
    if at_random:
        draft.pick_at_random(referee, figure)
    await _enter_late(referee, figure)


async def _enter_late(referee: Referee, figure: Figure) -> None:
    MISSED_START.pop(figure)
    referee.rules.notify(hooks.adventure.ADVENTURER_ENTERS, referee, figure)
    await enter(referee, figure, figure.square, "placed")
    await draft.draft_alone(referee, figure)
    await referee.rules.react(hooks.adventure.LATECOMER_PLACED, referee, figure)


@rule.on(hooks.verb(EXCUSE))
async def excuse(referee: Referee, command: Command) -> None:
    """Unlike one who is taken off, it keeps its conditions for when it comes back."""
    if referee.state.phase == "gathering":
        ABSENT.add(referee.state, command.subject)
        return
    figure = referee.state.figures[command.subject]
    figure.status, figure.carrier, figure.trail = "excused", "", []
    referee.end_move(figure)
    referee.log(EXCUSED(who=referee.name(figure)), "19.1", "ruling")
    if interlude.is_own_turn(referee.state, figure):
        # The turn closes only for those on the board, and nothing of it may await their return.
        await referee.rules.react(hooks.turns.TURN_ENDS, referee, figure)
    if referee.state.phase == "drafting":
        MISSED_START[figure] = 1
        await draft.continue_draft(referee)
    elif referee.miniatures:
        referee.log(PICK_UP(who=referee.name(figure)), "19.1", "reminder")


@rule.on(hooks.verb(READMIT))
async def readmit(referee: Referee, command: Command) -> None:
    seat = command.subject
    if referee.state.phase == "gathering":
        ABSENT.discard(referee.state, seat)
        return
    _announce(referee, seat)
    await come_back(referee, referee.state.figures[seat], _beside_the_party(referee, seat))


async def come_back(referee: Referee, figure: Figure, square: Square) -> None:
    _wait_for_next_round(referee, figure.seat)
    figure.status, figure.square = "on_board", square
    if referee.state.phase == "drafting":
        MISSED_START.pop(figure)
    elif MISSED_START[figure]:
        await _enter_late(referee, figure)
    else:
        await enter(referee, figure, square, "placed")
        await harm.check_dials(referee, figure)


def _announce(referee: Referee, seat: str) -> None:
    referee.log(ARRIVES(who=referee.seat_name(seat)), "19.1", "ruling")
    if referee.miniatures:
        referee.log(PUT_DOWN(who=referee.seat_name(seat)), "19.1", "reminder")


def _wait_for_next_round(referee: Referee, seat: str) -> None:
    """The EW's turn closes the round (4.6), so one who comes during it waits for the next."""
    state = referee.state
    closing = state.turn == MASTER or interlude.is_on(state)
    if closing and lineup.waiting(referee) == [MASTER] and seat not in state.played:
        state.played.append(seat)


def _beside_the_party(scene: Scene, seat: str) -> Square:
    """Only on a square that the party can see. With none free there, at the start."""
    near = (square for friend in scene.adventurers() for square in scene.outward(friend.square))
    free = scene.safe(square for square in near if square not in scene.adventure.exits)
    return (
        free[0] if free and scene.state.phase == "playing" else gathering.start_square(scene, seat)
    )
