"""The contract between a table and a game."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from tqt.engine.commands import Command, Offer
from tqt.engine.seats import Seat, Viewer

if TYPE_CHECKING:
    from tqt.engine.runner import Context

S = TypeVar("S")
V_co = TypeVar("V_co", covariant=True)

Memo = dict[Hashable, Any]
"""Answers about one state that will not change again. It lives and dies with its `Match`."""

JOIN = "join"
QUIT = "quit"
"""Verbs that the table sends, if they are on offer, when a phone takes or gives up a seat."""
EXCUSE = "excuse_player"
READMIT = "readmit"
"""The host's verbs for a player who leaves in the middle of a game, and comes back."""


class Game(Protocol[S, V_co]):
    """One game's rules, bound to the parts of a table that never change: its map and cards."""

    version: int
    """The format of the state. Raise it, and teach `upgrade`, when old states stop decoding."""
    state_type: type[S]

    @property
    def scenario(self) -> object:
        """Its map and cards, from which the same game can be made again."""

    def setup(self) -> S: ...

    def seats(self, state: S) -> list[Seat]: ...

    def offers(
        self, state: S, viewer: Viewer, subject: str | None, memo: Memo | None
    ) -> Iterable[Offer]:
        """What may be done with `subject`, or with anything if that is None.

        The engine drops the offers of seats that the viewer does not speak for. There is no
        memo while a procedure is changing the state.
        """

    async def run(self, context: Context[S], command: Command) -> None:
        """Carry out a command that fits an offer, by changing `context.state`.

        The verb `CANCEL` comes after an action is taken back. The overrides made during it stand,
        and may have left the turn with somebody who cannot act.
        """

    def view(self, state: S, viewer: Viewer, selected: str, memo: Memo) -> V_co:
        """All that the viewer may know, and nothing else."""

    def upgrade(self, state: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn a state of that version into one of the next."""
