"""Carrying out a proposal that the Warlock has accepted."""

from tqt.dungeon.bots.warlock import answers
from tqt.dungeon.bots.warlock.board_model import FAR, BoardModel, Fighter
from tqt.dungeon.bots.warlock.end_squares import Spot, end_squares
from tqt.dungeon.bots.warlock.offer_lookup import Choice, find_offer
from tqt.dungeon.bots.warlock.proposal import Act, Proposal
from tqt.dungeon.model.primer import Primer
from tqt.dungeon.views.view import View
from tqt.engine.commands import Command
from tqt.engine.prompts import APP_ROLLS
from tqt.engine.screen import Window
from tqt.engine.seats import MASTER


class PlanExecutor:
    """Carries out one proposal, and then has nothing more to do."""

    def __init__(self, primer: Primer, proposal: Proposal) -> None:
        self._primer, self._proposal = primer, proposal
        self._acts = [(order.figure, act) for order in proposal.orders for act in order.acts]
        self._next = 0
        self._sent: tuple[int, int] | None = None
        """The stamp and the act of its last command, to retry it if the stamp has not moved."""

    def decide(self, window: Window[View]) -> Command | None:
        board, stamp = BoardModel(window, self._primer), window.stamps.get(MASTER, 0)
        view, prompt = board.view, window.prompt
        if view.phase != "playing" or view.round != self._proposal.round:
            return None
        if prompt and prompt.seat == MASTER:
            if prompt.roll:
                return window.answer(APP_ROLLS)
            # The Warlock's cards are no part of what was accepted.
            keeps = answers.topic(prompt) == "fate"
            return window.answer("no" if keeps else answers.choose(board, prompt))
        if window.waiting_for or view.turn != MASTER:
            return None
        if self._sent and self._sent[0] == stamp:
            self._next = self._sent[1]
        self._sent = stamp, self._next
        choice = self._carry_on(board)
        return window.take_up(*choice) if choice else None

    def _carry_on(self, board: BoardModel) -> Choice | None:
        while self._next < len(self._acts):
            id, act = self._acts[self._next]
            monster = board.fighters.get(id)
            # A step is repeated until it gains nothing, since an interruption may cut it short.
            if monster and act.verb == "step" and (choice := self._walk(board, monster, act)):
                return choice
            if choice := _stop(board):
                return choice
            self._next += 1
            if monster and act.verb != "step" and (choice := _do(board, monster, act)):
                return choice
        ending = find_offer(board, "", Act("end_turn")) if self._proposal.ends_turn else None
        return _stop(board) or ending

    def _walk(self, board: BoardModel, monster: Fighter, act: Act) -> Choice | None:
        """To the planned square, or else to another beside its target, or as near as it can."""
        offer = board.offers(monster.id).get("step")
        if not act.square or act.square == monster.square or offer is None or offer.barred:
            return None
        survey = board.look_at(monster.id).survey
        assert survey
        ahead = (each for id, each in self._acts[self._next :] if id == monster.id)
        struck = (board.fighters.get(each.target) for each in ahead if each.verb == "attack")
        beside = {square for foe in struck if foe for square in board.map.beside(foe.square)}
        distances = board.map.distances([act.square], traps=True)

        def fault(spot: Spot) -> tuple[bool, int]:
            return beside.isdisjoint(spot.squares), distances.get(spot.squares[0], FAR)

        here = Spot(monster.squares, 0)
        best = min([here, *end_squares(board, monster, survey.reach, FAR).spots], key=fault)
        return None if best is here else find_offer(board, monster.id, Act("step", best.squares[0]))


def _stop(board: BoardModel) -> Choice | None:
    """Nobody else can act while a monster is lost (6.14)."""
    walking = board.view.points is not None
    return find_offer(board, board.view.active, Act("stop")) if walking else None


def _do(board: BoardModel, monster: Fighter, act: Act) -> Choice | None:
    """A blow or a shot whose target has gone falls on the weakest that is left."""
    if (choice := find_offer(board, monster.id, act)) or act.verb not in ("attack", "shoot"):
        return choice
    foes = sorted(board.foes, key=lambda foe: (foe.helpless, foe.lp))
    others = (find_offer(board, monster.id, Act(act.verb, target=foe.id)) for foe in foes)
    return next(filter(None, others), None)
