"""Whether a table's bots are playing, and why they wait if they are not."""

import asyncio
from dataclasses import dataclass
from typing import Any, Literal, cast

from tqt.engine.bots import Bot
from tqt.engine.match import Match
from tqt.engine.screen import Window
from tqt.tables.bots.bot_runner import BotRunner
from tqt.tables.models import Table
from tqt.tables.storage.history import Position

HaltReason = Literal["", "undone", "paused", "stuck"]
"""Why the bots wait. A person's next command ends any of these but a pause."""


def halt_of(table: Table, position: Position) -> HaltReason:
    if table.halt == "paused" or table.halt_at == position.row.number:
        return cast(HaltReason, table.halt)
    return "undone" if position.redo else ""


class _Elsewhere:
    def decide(self, window: Window[Any]) -> None:
        return None


ELSEWHERE: Bot = _Elsewhere()
"""A placeholder for a plan executor that is at work in another process."""


@dataclass
class BotStatus:
    halt: HaltReason = ""
    runner: BotRunner | None = None
    executor: Bot | None = None
    """Carries out a suggestion that the game master has accepted."""
    idle_at: Match[Any, Any] | None = None
    """Where no bot had anything to do."""
    task: asyncio.Task[None] | None = None

    def after_human_action(self) -> None:
        """A person has done something."""
        self.halt = "paused" if self.halt == "paused" else ""
        self.idle_at = None
        if self.runner:
            self.runner.reset_limits()

    def start_over(self, *, undone: bool = False) -> None:
        self.after_human_action()
        self.halt, self.executor = self.halt or ("undone" if undone else ""), None
        if self.runner:
            self.runner.forget()
