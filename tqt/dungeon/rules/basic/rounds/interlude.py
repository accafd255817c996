"""An adventurer's action in the middle of the EW's turn, which then goes on where it paused."""

from msgspec import json

from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure, Move, State
from tqt.dungeon.rules.basic.combat import weapons
from tqt.dungeon.rules.basic.rounds.actions import refresh
from tqt.dungeon.rules.basic.rounds.bans import lift_fumble_bans
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

PAUSED = Names("paused")
"""The EW's open move, activations and figures, as one piece of JSON."""
_Paused = tuple[Move | None, list[str], list[str]]


GOES_ON = phrase("turn-goes-on", _("The Warlock's turn goes on."))


def is_on(state: State) -> bool:
    return bool(PAUSED[state])


def is_own_turn(state: State, figure: Figure) -> bool:
    """A monster's goes on through an interlude, which is no turn of the adventurer's."""
    return figure.seat == (MASTER if is_on(state) else state.turn)


def is_active_or_done(state: State, figure: Figure) -> bool:
    """Whether its own turn is under way and, for a monster, its activation has begun."""
    activated = json.decode(PAUSED[state][0], type=_Paused)[1] if is_on(state) else state.activated
    return is_own_turn(state, figure) and (figure.seat != MASTER or figure.id in activated)


def is_spent_turn(scene: Scene, figure: Figure, *, at_its_start: bool) -> bool:
    """Whether its turn is under way, with no use left in it for what the EW gives it now.

    With miniatures a turn stays open after the figure has acted, until somebody else does.
    """
    state = scene.state
    if figure.id not in state.figures or not is_own_turn(state, figure):
        return False
    finished = not figure.ap or figure.id in state.activated[:-1]
    return at_its_start or finished or (scene.miniatures and bool(figure.done))


def begin(scene: Scene, figure: Figure, points: int) -> None:
    """It is no turn of the adventurer's: nothing wears off, and nothing owed is paid."""
    state = scene.state
    paused: _Paused = state.move, state.activated, [each.id for each in scene.monsters()]
    PAUSED[state] = [json.encode(paused).decode()]
    state.turn, state.move, state.activated, figure.ap = figure.seat, None, [], points


async def end(referee: Referee) -> None:
    state = referee.state
    for figure in state.figures.values():
        if figure.seat == state.turn:
            if figure.done:
                lift_fumble_bans(figure)
            figure.ap, figure.moved, figure.done, figure.advantage = 0, False, [], None
            weapons.CHOSEN.pop(figure)
    move, state.activated, monsters = json.decode(PAUSED.pop(state)[0], type=_Paused)
    state.turn = MASTER
    state.move = move if move and _can_walk(referee, state.figures[move.figure]) else None
    referee.log(GOES_ON(), tone="turn")
    for monster in referee.monsters():
        if monster.id not in monsters:
            await refresh(referee, monster)


def _can_walk(scene: Scene, figure: Figure) -> bool:
    held = any("movement" in trait.bans for trait in scene.traits(figure))
    return figure.on_board and scene.can_act(figure) and not (held or figure.prone or figure.sunk)
