"""The order of the activations, and the plan for a whole turn."""

from collections.abc import Iterator

from tqt.dungeon.bots.warlock.activation import plan
from tqt.dungeon.bots.warlock.board_model import FAR, BoardModel
from tqt.dungeon.bots.warlock.proposal import Order, Proposal
from tqt.dungeon.model.primer import Primer
from tqt.dungeon.views.view import View
from tqt.engine.screen import Window
from tqt.engine.seats import MASTER


def propose(window: Window[View], primer: Primer, figure: str = "") -> Proposal:
    """That monster's activation, or with none the whole turn. It rolls nothing."""
    board = BoardModel(window, primer)
    if board.view.phase != "playing" or board.view.turn != MASTER:
        return Proposal((), ends_turn=False)
    return Proposal(tuple(orders(board, figure)), not figure, board.view.round)


def orders(board: BoardModel, figure: str = "") -> Iterator[Order]:
    """Whoever has begun must finish (13.4). Then archers, before friends get in their line of fire,
    and the rest from the front, so that each leaves its square to the next.
    """
    queue = sorted(
        (monster for monster in board.ready() if figure in ("", monster.id)),
        key=lambda monster: (
            monster.id != board.view.active,
            not monster.preferences.wary,
            board.to_foes.get(monster.square, FAR),
        ),
    )
    for monster in queue:
        yield plan(board, monster)
        board.planned.add(monster.id)
