"""The turn of an adventurer whom the Warlock plays. It closes in and strikes, and uses no card."""

from tqt.dungeon.bots.warlock.board_model import FAR, BoardModel, Fighter
from tqt.dungeon.bots.warlock.offer_lookup import Choice, find_offer
from tqt.dungeon.bots.warlock.proposal import Act
from tqt.engine.bots import usable


def play(board: BoardModel) -> Choice | None:
    view = board.view
    if view.passed:
        return find_offer(board, view.passed, Act("take_back"))
    me = board.fighters[view.turn]
    victims = sorted((foe for foe in board.foes if not foe.helpless), key=lambda foe: foe.lp)
    blows = (Act(verb, target=each.id) for verb in ("attack", "shoot") for each in victims)
    return (
        next(filter(None, (find_offer(board, me.id, act) for act in blows)), None)
        or _close_in(board, me, victims)
        or find_offer(board, view.active, Act("stop"))
        or find_offer(board, me.id, Act("end_turn"))
        or _obey_urge(board, me)
    )


def _close_in(board: BoardModel, me: Fighter, victims: list[Fighter]) -> Choice | None:
    distances = board.distances(victims, traps=True)
    gap, step = distances.get(me.square, FAR), board.offers(me.id).get("step")
    if not 1 < gap < FAR:
        return None
    if step and usable(step) and step.squares:
        nearest = min(sorted(step.squares), key=lambda square: distances.get(square, FAR))
        if distances.get(nearest, FAR) < gap:
            return Choice(step, nearest)
    return find_offer(board, me.id, Act("move")) if board.view.points is None else None


def _obey_urge(board: BoardModel, me: Fighter) -> Choice | None:
    """One who is High cannot end the turn until it has gone there (P4.11)."""
    for verb in ("step", "open", "move"):
        if (offer := board.offers(me.id).get(verb)) and usable(offer):
            square = min(offer.squares) if offer.squares else None
            return Choice(offer, square, min(offer.values) if offer.values else None)
    return None
