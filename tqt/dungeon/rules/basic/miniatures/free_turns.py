"""With miniatures nobody has to end a turn: whoever acts has it, and the rounds follow (4.1)."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import takewhile

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds import interlude, lineup, turns
from tqt.dungeon.rules.basic.rounds.actions import OUT_OF_TURN
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Refusal
from tqt.engine.hooks import Rule
from tqt.engine.match import NOT_OFFERED
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("free_turns", _("Miniatures on the table"), "19.1")

OVERTAKEN = phrase("overtaken", _("The action of %(who)s is called off. %(why)s"))
NEW_ORDER = phrase(
    "new-order", _("The order of this round has been rolled for, and %(who)s must wait.")
)
INTERRUPTS = phrase("interrupts", _("%(who)s has an action in hand, and interrupts the Warlock."))
NEXT_ROUND = phrase("button.next-round", _("Next round"))


@rule.on(hooks.actions.TABLE_TOOLS)
def offer_next_round(scene: Scene, _nothing: None) -> Iterator[Offer]:
    """For a table that enters no actions, where countdowns would otherwise stand still."""
    if scene.state.phase == "playing" and not scene.has_map:
        yield Offer("next_round", "", MASTER, NEXT_ROUND(), look=Look(NEXT_ROUND(), "redo"))


@rule.on(hooks.verb("next_round"))
async def next_round(referee: Referee, command: Command) -> None:
    if interlude.is_on(referee.state):
        await turns.end_turn(referee)
    await turns.end_turn(referee)
    await _pass_by(referee, lineup.waiting(referee))


async def make_way(referee: Referee, command: Command) -> bool:
    """Give the turn to a figure that acts out of it. Says whether it can then still act."""
    state = referee.state
    figure = state.figures.get(command.subject)
    if not (figure and _needs_the_turn(referee, figure, command.verb)):
        return True
    if not await _interrupt(referee, figure, command.verb):
        await take_turn(referee, figure.seat)
    if state.turn != figure.seat:
        return False
    playing = figure.on_board and state.phase == "playing"
    try:
        if not (playing and (offer := _offer(referee, figure, command.verb))):
            raise Refusal(NOT_OFFERED())
        offer.check(command)
    except Refusal as refusal:
        why = refusal.reason
        message = OVERTAKEN(who=referee.name(figure), why=why.message)
        # The reason could tell of a card in the hand, which is secret from the EW too.
        is_card = ":" in command.verb
        with referee.only_for(figure.seat, *(() if is_card else (MASTER,))):
            referee.log(message, why.rule, "ruling")
        return False
    return True


def _offer(scene: Scene, figure: Figure, verb: str) -> Offer | None:
    offers = (
        *scene.rules.gather(hooks.actions.ACTIONS, scene, figure),
        *scene.rules.gather(hooks.actions.HAND_ACTIONS, scene, figure),
    )
    return next((offer for offer in offers if offer.verb == verb), None)


def _needs_the_turn(scene: Scene, figure: Figure, verb: str) -> bool:
    """Items are used and handed over at any moment, and leave the turn where it is."""
    state, (action, _colon, card) = scene.state, verb.partition(":")
    if state.phase != "playing" or state.turn == figure.seat or not figure.on_board:
        return False
    if action == "exchange" or (action == "use" and card in scene.content.items):
        return False
    offer = _offer(Scene(scene.setting, state, strict=True), figure, verb)
    return bool(offer and offer.barred and offer.barred.code == OUT_OF_TURN().key)


def _can_interrupt(scene: Scene, figure: Figure, verb: str) -> bool:
    """Whether a point that it has kept for the EW's turn would pay for this action."""
    saved = any(scene.rules.gather(hooks.actions.SAVED_POINTS, scene, figure))
    state = scene.state
    due = state.turn == MASTER or (figure.seat in state.played and MASTER not in state.played)
    if not (saved and due and scene.monsters()):
        return False
    trial = Scene(scene.setting, deepcopy(state), strict=True)
    interlude.begin(trial, figure := trial.state.figures[figure.id], 1)
    offer = _offer(trial, figure, verb)
    return bool(offer and not offer.barred)


async def _interrupt(referee: Referee, figure: Figure, verb: str) -> bool:
    """The app does not see the monster move, so acting is how a figure says that it has."""
    if not _can_interrupt(referee, figure, verb):
        return False
    await take_turn(referee, MASTER)
    if not (figure.on_board and referee.state.turn == MASTER):
        return False
    referee.log(INTERRUPTS(who=referee.name(figure)), tone="turn")
    interlude.begin(referee, figure, 1)
    return True


async def take_turn(referee: Referee, seat: str) -> None:
    """An adventurer may go before one who has yet to act. A second turn begins a new round.

    If that round's order is rolled for and another seat comes first, this one gets no turn yet.
    """
    state = referee.state
    if interlude.is_on(state):
        await turns.end_turn(referee)
    if state.turn == seat:
        return
    has_acted = any(figure.done for figure in referee.of_seat(state.turn))
    if has_acted or seat in (MASTER, *state.played) or state.turn in ("", *state.played):
        await turns.end_turn(referee)
    else:
        turns.postpone(referee)
    if seat in state.played:
        await _pass_by(referee, lineup.waiting(referee))
        await turns.begin_round(referee)
        if state.phase != "playing":
            return
        if lineup.is_fixed(state) and lineup.waiting(referee)[0] != seat:
            referee.log(NEW_ORDER(who=referee.seat_name(seat)), tone="ruling")
            return
    if seat == MASTER:
        await _pass_by(referee, takewhile(MASTER.__ne__, lineup.waiting(referee)))
    await _begin(referee, seat)


async def _begin(referee: Referee, seat: str) -> None:
    """As when a turn comes by itself, what waits for it happens before anybody acts."""
    if referee.state.phase == "playing":
        await turns.begin_turn(referee, seat)
        await turns.settle(referee)


async def _pass_by(referee: Referee, seats: Iterable[str]) -> None:
    """Their turns begin and end, so that conditions and countdowns keep time."""
    for seat in seats:
        await _begin(referee, seat)
        await turns.end_turn(referee)
