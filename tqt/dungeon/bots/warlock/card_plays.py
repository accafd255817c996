"""What the Warlock does besides activating monsters."""

from tqt.dungeon.bots.warlock import valuation
from tqt.dungeon.bots.warlock.activation import STAND_OFF
from tqt.dungeon.bots.warlock.board_model import FAR, BoardModel
from tqt.dungeon.bots.warlock.offer_lookup import Choice, find_offer
from tqt.dungeon.bots.warlock.proposal import Act
from tqt.dungeon.model.grid import Square
from tqt.dungeon.rules.hooks import aside
from tqt.engine.seats import MASTER

KEPT_CARD_VALUE = 0.55
"""What an Ill-Fated card is worth if it is kept for a roll."""
MOB_SIZE = 3


def lead_astray(board: BoardModel) -> Choice | None:
    """One of the party is lost, and the Warlock spends its move (6.14)."""
    victim = board.fighters.get(board.view.active)
    if victim is None or board.view.points is None or "stop" not in board.offers(victim.id):
        return None
    squares = [victim.square, *(board.offers(victim.id)["step"].squares or ())]
    worst = max(squares, key=lambda square: valuation.of_danger(board, victim, square))
    return find_offer(
        board, victim.id, Act("stop") if worst == victim.square else Act("step", worst)
    )


def place(board: BoardModel) -> Choice | None:
    """A skirmisher found too near the party is stood back (14.7). The rest stay as drawn."""
    if not any(token.fresh for token in board.view.tokens):
        return None

    def gap(square: Square) -> int:
        return min(STAND_OFF, board.to_foes.get(square, FAR))

    for monster in board.monsters:
        near = monster.token.fresh and monster.preferences.wary and gap(monster.square) < STAND_OFF
        if near and (offer := board.offers(monster.id).get("shift")):
            blockers = board.blockers(monster)
            for square in sorted(offer.squares or (), key=lambda square: -gap(square)):
                if gap(square) <= gap(monster.square):
                    break
                in_sight = (board.map.sees(square, foe.square, blockers) for foe in board.foes)
                if square not in board.map.traps and any(in_sight):
                    return Choice(offer, square)
    return None


def play_card(board: BoardModel) -> Choice | None:
    """An Ill-Fated card whose own effect beats the face that it could add (H29)."""
    best, most = None, KEPT_CARD_VALUE
    for verb in board.offers(aside(MASTER)):
        card = board.content.fates.get(verb.removeprefix("fate:"))
        if not (card and card.power):
            continue
        for target in (*board.foes, *board.monsters):
            value = valuation.of_effects(board, card.power.effects, target)
            if value > most and (
                choice := find_offer(board, aside(MASTER), Act(verb, target=target.id))
            ):
                best, most = choice, value
    return best


def take_extra_turn(board: BoardModel) -> Choice | None:
    """There is only one, so it is kept until a mob or an antagonist can reach the party."""
    if not board.facts.extra_turn:
        return None
    near = [m for m in board.monsters if board.to_foes.get(m.square, FAR) <= m.sheet.max_move]
    if len(near) >= MOB_SIZE or any(monster.token.rank == "antagonist" for monster in near):
        return find_offer(board, aside(MASTER), Act(board.facts.extra_turn))
    return None


def finish(board: BoardModel) -> Choice | None:
    """End the adventure as if those who cannot go on had been taken off the board (17.6)."""
    view = board.view
    goals = view.story.objectives if view.story else ()
    needed = [goal for goal in goals if not goal.optional]
    by_deeds = any(goal.standing == "achieved" for goal in needed)
    got_out = any(sheet.status == "left" for sheet in view.party)
    won = all(goal.on_course for goal in needed) and (by_deeds or got_out)
    return find_offer(board, "", Act("finish", target="won" if won else "lost"))
