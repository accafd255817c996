"""The order of the seats in a round (4.1, 4.4, 6.12), which a rule may fix for that round alone."""

from msgspec import Struct

from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import State
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds import interlude
from tqt.dungeon.rules.hooks.turns import Arrangement
from tqt.dungeon.rules.scene import Scene
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, term

TITLE, SEATS, SCORES = Names("lineup_title"), Names("lineup"), Names("lineup_scores")
NEXT = Names("next_seat")
"""The seat that a special rule has put before all the others that are waiting (17.3)."""


class Place(Struct, frozen=True):
    token: str
    name: Message
    score: str
    now: bool
    played: bool
    face: str = ""
    delayed: bool = False


class Lineup(Struct, frozen=True):
    """The order of this round. Everybody may know it."""

    title: Message | None = None
    places: tuple[Place, ...] = ()
    """These two are only for a round that departs from the usual."""
    interlude: bool = False
    seats: tuple[str, ...] = ()
    played: tuple[str, ...] = ()


def fix(state: State, title: str, scores: dict[str, int]) -> None:
    """These seats go in this order, whoever provides `TURN_ORDER`, and any others after them."""
    TITLE[state], SEATS[state], SCORES[state] = [title], scores, map(str, scores.values())


def clear(state: State) -> None:
    for mark in (TITLE, SEATS, SCORES):
        mark.pop(state)


def is_fixed(state: State) -> bool:
    return bool(SEATS[state])


def seats(scene: Scene) -> list[str]:
    """All who have a turn this round, in order."""
    return _arranged(scene).seats


def waiting(scene: Scene) -> list[str]:
    return [seat for seat in seats(scene) if seat not in scene.state.played]


def _arranged(scene: Scene) -> Arrangement:
    order = _queue(scene)
    if is_fixed(scene.state):
        return Arrangement(TITLE[scene.state][0], order)
    if scene.rules.provides(hooks.turns.ROUND_ORDER):
        return scene.rules.provider(hooks.turns.ROUND_ORDER)(scene, order)
    return Arrangement("", order)


def _queue(scene: Scene) -> list[str]:
    present, fixed = [*(figure.id for figure in scene.adventurers()), MASTER], SEATS[scene.state]
    order = [seat for seat in dict.fromkeys([*fixed, *present]) if seat in present]
    for seat, first in scene.state.order:
        if seat in order:
            order.remove(seat)
            party = [n + 1 for n, other in enumerate(order) if other != MASTER]
            order.insert(0 if first else max(party, default=0), seat)
    return order


def shown(scene: Scene) -> Lineup:
    state, arranged = scene.state, _arranged(scene)
    order, played = tuple(arranged.seats), tuple(state.played)
    if not arranged.title:
        return Lineup(None, (), interlude.is_on(state), order, played)
    scores = dict(zip(SEATS[state], SCORES[state], strict=True))
    turn = MASTER if interlude.is_on(state) else state.turn
    places = tuple(
        Place(
            "warlock" if seat == MASTER else seat,
            scene.seat_name(seat),
            scores.get(seat, ""),
            now=seat == turn,
            played=seat in state.played and seat != turn,
            face=arranged.faces.get(seat, ""),
            delayed=seat in arranged.delayed,
        )
        for seat in arranged.seats
    )
    return Lineup(term(arranged.title), places, interlude.is_on(state), order, played)
