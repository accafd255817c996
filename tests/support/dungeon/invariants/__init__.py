"""What must hold after every command of a random game.

Each function named `assert_...` in a module of this package is given every `Change`.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command
from tqt.engine.events import Event
from tqt.engine.match import Match


class Change(NamedTuple):
    before: Match
    command: Command
    match: Match
    """After the command. It may be waiting at a prompt, in the middle of an action."""
    events: tuple[Event, ...]

    @property
    def scene(self):
        return Scene(self.match.game._setting, self.match.state, self.match.memo)


def invariants():
    modules = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
    return [
        check
        for module in modules
        for name, check in vars(module).items()
        if name.startswith("assert_")
    ]
