"""Small quests to import, and a party that plays at random."""

import random
from pathlib import Path

from adventures import importers
from adventures.importers import Imported
from tqt.dungeon import content
from tqt.dungeon.game import Scenario, TseuQuesT
from tqt.dungeon.model.adventure import Adventure
from tqt.engine.commands import Command
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR

CELLAR = Path(__file__).parent / "samples" / "the-damp-cellar.xml"
WELL = Path(__file__).parent / "samples" / "the-dry-well.json"
FIRST = Path(__file__).parents[3] / "adventures" / "bundled" / "0-a.json"


def piece(id, left, top, rotation="downward"):
    return f'<object id="{id}" left="{left}" top="{top}" rotation="{rotation}"/>'


def dark(left, top, width=1, height=1):
    return f'<dark left="{left}" top="{top}" width="{width}" height="{height}"/>'


def xml(*board, after="", header='name="Test"') -> bytes:
    return f"<quest {header}><board>{''.join(board)}</board>{after}</quest>".encode()


def quest(*board, **parts) -> Imported:
    return importers.read(xml(*board, **parts), "test.xml")


def begin(adventure: Adventure) -> Match:
    """A game with all eight adventurers on the board, and their spells dealt."""
    match = Match.start(TseuQuesT(Scenario(adventure, content.bundled())), b"seed")
    for seat in match.game.seats(match.state):
        match = match.submit(GAME_MASTER, Command("join", seat.id)).match
    match = match.submit(GAME_MASTER, Command("begin")).match
    return match.submit(GAME_MASTER, Command("deal", stamp=match.stamp(MASTER))).match


def play(match: Match, commands: int, seed: int = 0) -> Match:
    """Take up random offers until the game ends. Having none before that is a failure."""
    dice = random.Random(seed)
    for _ in range(commands):
        if prompt := match.prompt:
            value = dice.choice(prompt.options).id
            command = Command("answer", prompt.key, match.stamp(prompt.seat), value=value)
        elif match.state.phase == "ended":
            break
        else:
            offers = [offer for offer in match.offers(GAME_MASTER) if _usable(offer)]
            assert offers, "nobody can do anything"
            weights = [{"end_turn": 0.3, "attack": 5, "open": 5}.get(o.verb, 1) for o in offers]
            offer = dice.choices(offers, weights)[0]
            square = dice.choice(list(offer.squares)) if offer.squares else None
            value = dice.choice(list(offer.values)) if offer.values else None
            command = Command(offer.verb, offer.subject, match.stamp(offer.seat), square, value)
        match = match.submit(GAME_MASTER, command).match
        match.view(GAME_MASTER)
        match.view(SPECTATOR)
    return match


def _usable(offer) -> bool:
    has_choice = all(choices is None or choices for choices in (offer.squares, offer.values))
    return has_choice and not (offer.tool or offer.barred or offer.verb == "leave")
