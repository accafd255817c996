"""Finds the offer that carries out a planned act, so that nothing else is ever sent."""

from typing import NamedTuple

from tqt.dungeon.bots.warlock.board_model import BoardModel
from tqt.dungeon.bots.warlock.proposal import Act
from tqt.dungeon.model.grid import Square
from tqt.engine.commands import Offer, Value


class Choice(NamedTuple):
    offer: Offer
    square: Square | None = None
    value: Value | None = None


def find_offer(board: BoardModel, subject: str, act: Act) -> Choice | None:
    offer = board.offers(subject).get(act.verb)
    if offer is None or offer.barred:
        return None
    if offer.values is not None:
        return Choice(offer, value=act.target) if act.target in offer.values else None
    if offer.squares is None:
        return Choice(offer)
    target = board.fighters.get(act.target)
    squares = target.token.squares if target else (act.square,)
    return next((Choice(offer, s) for s in squares if s and s in offer.squares), None)
