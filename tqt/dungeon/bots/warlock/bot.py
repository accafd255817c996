"""The Warlock's decisions."""

from tqt.dungeon.bots.warlock.proposal import Proposal
from tqt.dungeon.primer import Primer
from tqt.dungeon.view import View
from tqt.engine.commands import Command
from tqt.engine.screen import Window


def propose(window: Window[View], primer: Primer, figure: str = "") -> Proposal:
    """That monster's activation, or with none the whole turn. It rolls nothing."""
    raise NotImplementedError


class Warlock:
    def __init__(self, primer: Primer) -> None:
        self._primer = primer

    def decide(self, window: Window[View]) -> Command | None:
        raise NotImplementedError


class Deputy:
    """Carries out one proposal, and then has nothing more to do."""

    def __init__(self, primer: Primer, proposal: Proposal) -> None:
        self._primer = primer

    def decide(self, window: Window[View]) -> Command | None:
        raise NotImplementedError
