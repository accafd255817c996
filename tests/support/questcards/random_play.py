"""Games of the bundled adventures, and players who choose at random."""

from pathlib import Path

import msgspec

from tests.support.dungeon.stage import phone
from tqt.engine.commands import ANSWER, CANCEL, REAIM, STRIKE, Command
from tqt.engine.game import JOIN
from tqt.engine.match import Match
from tqt.engine.prompts import APP_ROLLS
from tqt.engine.seats import GAME_MASTER, SPECTATOR
from tqt.questcards.content import bundled
from tqt.questcards.game import QuestCards, Scenario
from tqt.questcards.quest import Quest

FOLDER = Path(__file__).parents[3] / "adventures/bundled/cards"
QUESTS = {
    name: msgspec.json.decode((FOLDER / f"{name}.json").read_bytes(), type=Quest)
    for name in ("mansion", "mountain")
}
WEIGHTS = {"turn": 8, "attack": 4, "press": 3, "invite": 5, "rescue": 5, "walk": 3, "stay": 0.3}
VERBS = ("turn", "walk", "exit", "use", "attack", "bypass", "tend:", "begin", "health", "fly")


def dealt(quest, players, switches, seed, veterans=None):
    game = QuestCards(Scenario(QUESTS[quest], bundled(), tuple(switches), veterans or {}))
    match = Match.start(game, seed.to_bytes(4))
    for seat in list(bundled().characters)[:players]:
        match = match.submit(phone(seat), Command(JOIN, seat)).match
    return match.submit(GAME_MASTER, Command("begin")).match


def moves(match):
    return [o for o in match.offers(GAME_MASTER) if not (o.barred or o.tool)]


def sensible(match, rng, homesick):
    """A viewer, and a command that must be accepted. `homesick` is the weight of an Exit."""
    prompt, luck = match.prompt, rng.random()
    tools = [offer for offer in match.offers(GAME_MASTER) if offer.tool]
    if luck < 0.02 and tools:
        return _take(match, rng.choice(tools), rng)
    if luck < 0.04 and prompt:
        return GAME_MASTER, Command(CANCEL, prompt.key)
    if prompt:
        value, faces = APP_ROLLS, None
        if not prompt.roll:
            value = rng.choice(prompt.options).id
        elif luck < 0.9:
            # Loaded, for more treasure and more double sixes.
            value, faces = None, tuple(rng.choices("12345666", k=prompt.roll.count))
        stamp = match.stamp(prompt.seat)
        return phone(prompt.seat), Command(ANSWER, prompt.key, stamp, None, value, faces)
    offers = moves(match)
    weights = [homesick if o.verb == "exit" else WEIGHTS.get(o.verb, 1) for o in offers]
    return _take(match, *rng.choices(offers, weights), rng)


def _take(match, offer, rng):
    squares, values = list(offer.squares or [None]), list(offer.values or [None])
    if offer.verb == "walk":
        # Most of the advanced rules need company.
        squares += [p.space for p in match.state.players.values() if p.space in squares] * 5
    stamp = match.stamp(offer.seat)
    command = Command(offer.verb, offer.subject, stamp, rng.choice(squares), rng.choice(values))
    return phone(offer.seat), command


def nonsense(match, rng):
    """A viewer, and a command that is most likely refused."""
    seat = rng.choice(match.state.party)
    return rng.choice([phone(seat), GAME_MASTER, SPECTATOR]), Command(
        rng.choice([*VERBS, ANSWER, ANSWER, STRIKE, REAIM]),
        rng.choice([seat, seat, "", "nobody", match.prompt.key if match.prompt else seat]),
        rng.choice([match.stamp(seat), match.stamp(seat), 0]),
        rng.choice([None, (rng.randint(-1, 9), rng.randint(-1, 9))]),
        rng.choice([None, None, 0, 7, "yes", seat]),
        rng.choice([None, None, ("7", "1"), ("6",)]),
    )
