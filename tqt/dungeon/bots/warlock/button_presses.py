"""When to press a button of the adventure's author's making."""

from tqt.dungeon.bots.warlock.board_model import BoardModel
from tqt.dungeon.bots.warlock.offer_lookup import Choice, find_offer
from tqt.dungeon.bots.warlock.proposal import Act
from tqt.dungeon.model.grid import distance
from tqt.dungeon.rules.hooks import aside
from tqt.dungeon.views.things import ButtonView
from tqt.engine.seats import MASTER

NEAR = 5
ROUNDS_BETWEEN = 2
PATIENCE = 10
"""After so many rounds, a use is better spent than saved."""


def press(board: BoardModel) -> Choice | None:
    """Never in the middle of somebody's move."""
    view = board.view
    for button in view.things.buttons if view.things and view.points is None else ():
        if _is_due(board, button):
            return find_offer(board, aside(MASTER), Act(button.verb))
    return None


def _is_due(board: BoardModel, button: ButtonView) -> bool:
    """When the party is near the places that it names, or with none near a monster."""
    view, waited = board.view, board.view.round - button.last_round
    if button.last_round and waited < ROUNDS_BETWEEN:
        return False
    monsters = [t.square for t in view.tokens if not (t.friendly or t.neutral or t.unseen)]
    places = button.squares or monsters
    is_near = any(distance(foe.square, at) <= NEAR for foe in board.foes for at in places)
    return is_near or waited >= PATIENCE
