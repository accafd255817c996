"""A seeded game of moves, door reveals and attacks, played through the engine.

A table with the same seed rolls the same dice, so the commands can be sent to it later.
"""

from random import Random

from tests.bench.arena import PARTY
from tqt.dungeon.model.grid import distance
from tqt.engine.bots import usable
from tqt.engine.commands import ANSWER, Command
from tqt.engine.prompts import APP_ROLLS
from tqt.engine.seats import GAME_MASTER, MASTER

MONSTERS_A_TURN = 3
FULL, LOW = 60, 10


def opening(match):
    """Yields the steps up to the first turn."""
    for verb, subject in (*(("join", seat) for seat in PARTY), ("begin", ""), ("deal", "")):
        step = match.submit(GAME_MASTER, Command(verb, subject, match.stamp(subject or MASTER)))
        match = step.match
        yield step


def commands(match, seed):
    """Yields a seat, its command and the step, for ever. A seat of None is the EW's upkeep."""
    rng = Random(seed)
    while True:
        seat, command = _upkeep(match) or _choose(match, rng)
        step = match.submit(GAME_MASTER, command)
        match = step.match
        yield seat, command, step


def _upkeep(match):
    """Nobody may die, or the board would not keep its 40 figures."""
    for figure in () if match.prompt else match.state.figures.values():
        if figure.lp < LOW:
            return None, Command("lp", figure.id, value=FULL)
    return None


def _choose(match, rng):
    state = match.state
    if prompt := match.prompt:
        value = prompt.options[0].id if prompt.options else APP_ROLLS
        return prompt.seat, Command(ANSWER, prompt.key, match.stamp(prompt.seat), value=value)
    actor = state.move.figure if state.move else state.turn
    if actor == MASTER and len(state.activated) < MONSTERS_A_TURN:
        actor = rng.choice([f.id for f in state.figures.values() if f.seat == MASTER and f.ap])
    offers = {o.verb: o for o in match.offers(GAME_MASTER, actor) if usable(o)}
    walked = bool(state.move and len(state.move.path) > 1)
    square = value = None
    if offer := offers.get("stop"):
        pass
    elif offer := (walked and offers.get("attack")) or _door(offers, actor, rng):
        value = rng.choice(list(offer.values))
    elif (offer := offers.get("step")) and not walked:
        square = _goal(state, state.figures[actor], offer.squares, rng)
    elif not (offer := offers.get("move")) and (offer := offers.get("attack")):
        value = rng.choice(list(offer.values))
    elif not (offer := offer or offers.get("end_turn")):
        offer = next(o for o in match.offers(GAME_MASTER, "") if o.verb == "end_turn")
    return offer.seat, Command(offer.verb, offer.subject, match.stamp(offer.seat), square, value)


def _door(offers, actor, rng):
    return "open" in offers and actor in PARTY and rng.random() < 0.5 and offers["open"]


def _goal(state, mover, squares, rng):
    foes = [f.square for f in state.figures.values() if f.friendly != mover.friendly]
    beside = [square for square in squares if any(distance(square, foe) == 1 for foe in foes)]
    return rng.choice(sorted(beside if beside and rng.random() < 0.5 else squares))
