"""The Warlock's decisions."""

from tqt.dungeon.bots import riddles
from tqt.dungeon.bots.warlock import answers, button_presses, card_plays, controlled
from tqt.dungeon.bots.warlock.board_model import BoardModel
from tqt.dungeon.bots.warlock.offer_lookup import Choice, find_offer
from tqt.dungeon.bots.warlock.planner import orders
from tqt.dungeon.bots.warlock.proposal import Act
from tqt.dungeon.model.primer import Primer
from tqt.dungeon.views.view import View
from tqt.engine.commands import Command
from tqt.engine.prompts import APP_ROLLS
from tqt.engine.screen import Window
from tqt.engine.seats import MASTER

ROUNDS_OF_GRACE = 2
"""How long a stranded party has to find a spell or a potion that gets it out."""


class Warlock:
    """It plans afresh for each command, so the dice can never leave it with a stale plan."""

    def __init__(self, primer: Primer) -> None:
        self._primer = primer
        self._stranded_since: int | None = None

    def decide(self, window: Window[View]) -> Command | None:
        if window.waiting_for not in (None, MASTER):
            return None
        if (prompt := window.prompt) and prompt.roll:
            return window.answer(APP_ROLLS)
        board = BoardModel(window, self._primer)
        if prompt and prompt.letters:
            return riddles.attempt(window, prompt)
        if prompt:
            return window.answer(answers.choose(board, prompt))
        if board.view.phase != "playing" or board.view.prologue:
            return None
        play = _in_turn if board.view.turn == MASTER else _between
        choice = self._give_up(board) or button_presses.press(board) or play(board)
        return window.take_up(*choice) if choice else None

    def _give_up(self, board: BoardModel) -> Choice | None:
        view = board.view
        # Those who cannot get to a pit may still finish the adventure.
        is_stuck = view.stranded or view.controlled
        if not is_stuck or not all(foe.token.prone or foe.token.sunk for foe in board.foes):
            self._stranded_since = None
            return None
        since = view.round if self._stranded_since is None else self._stranded_since
        self._stranded_since = min(since, view.round)
        # One who lies senseless may yet wake, and one whom the Warlock plays may be set free.
        is_hopeless = not view.controlled and all(foe.token.sunk for foe in board.foes)
        grace = ROUNDS_OF_GRACE * (1 if is_hopeless else 5)
        return card_plays.finish(board) if view.round >= since + grace else None


def _between(board: BoardModel) -> Choice | None:
    if board.view.turn in board.view.controlled:
        return controlled.play(board)
    return card_plays.lead_astray(board) or card_plays.place(board)


def _in_turn(board: BoardModel) -> Choice | None:
    view = board.view
    if view.passed:
        return find_offer(board, view.passed, Act("take_back"))
    if not (board.ready() or view.points is not None):
        # A Warlock with nobody to move gets the turn only when the party cannot act either.
        return card_plays.finish(board)
    if not view.active and (
        choice := card_plays.play_card(board) or card_plays.take_extra_turn(board)
    ):
        return choice
    for order in orders(board):
        if order.acts and (choice := find_offer(board, order.figure, order.acts[0])):
            return choice
        if order.figure == view.active and (choice := find_offer(board, order.figure, Act("stop"))):
            return choice
    return find_offer(board, "", Act("end_turn"))
