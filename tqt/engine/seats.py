"""Who is looking, and for whom they may act."""

from msgspec import Struct

from tqt.engine.words import Message

MASTER = "ew"
"""The game master's seat. A game without one simply never gives it out."""


class Viewer(Struct, frozen=True, cache_hash=True):
    seats: frozenset[str] = frozenset()
    acts: bool = True
    """False on a phone at a watch-only table."""
    hosts: bool = False
    """May start the game in the game master's place, where a bot has that seat."""

    @property
    def is_master(self) -> bool:
        return MASTER in self.seats

    def speaks_for(self, seat: str) -> bool:
        return seat in self.seats or MASTER in self.seats


GAME_MASTER = Viewer(frozenset({MASTER}))
SPECTATOR = Viewer(acts=False)


class Seat(Struct, frozen=True):
    """A place that a phone can take."""

    id: str
    name: Message
    about: Message
    token: str
    playing: bool
    open: bool
    """Whether it can be taken now."""
    fixed: bool = False
    """Whether it plays was settled before the table opened."""
    private: bool = False
    """Whether its holder is shown what the others are not, such as a hand of cards."""
    late: bool = False
    """The game has begun without it, and it joins if the host agrees."""
    may_leave: bool = False
    excused: bool = False
    """Its player has left for now, and may come back."""
    may_return: bool = False
