"""Searching each room for treasure once more, from inside it, before the party gives up.

An adventure may keep a find until something has happened, or for a searcher in the room itself.
"""

from tqt.dungeon.bots.party import searching
from tqt.dungeon.bots.party.situation import Situation
from tqt.dungeon.model.grid import Square
from tqt.engine.commands import Command


class SecondSearch:
    def __init__(self) -> None:
        self.covered: frozenset[Square] | None = None
        """None until it has begun."""

    def begin(self, now: Situation) -> bool:
        """Says whether it has, which it does only once."""
        if self.covered is not None:
            return False
        self.covered = now.searched_again = now.map.impassable.union(now.routes.trap_on)
        return True

    def record(self, now: Situation, command: Command | None) -> None:
        is_search = command and (command.verb, command.value) == ("search", "treasure")
        if is_search and self.covered is not None:
            self.covered |= searching.at_hand(now)
