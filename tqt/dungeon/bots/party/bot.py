"""An adventurer's decisions."""

from tqt.dungeon.primer import Primer
from tqt.dungeon.view import View
from tqt.engine.commands import Command
from tqt.engine.screen import Window


class Adventurer:
    def __init__(self, primer: Primer, seat: str) -> None:
        self._primer, self._seat = primer, seat

    def decide(self, window: Window[View]) -> Command | None:
        raise NotImplementedError
