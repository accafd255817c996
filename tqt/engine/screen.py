"""How a game describes a screen to the table: a list of fragments, built from a viewer's window."""

from collections.abc import Hashable
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from tqt.engine.commands import ANSWER, Command, Offer, Square, Value
from tqt.engine.events import Event
from tqt.engine.match import Match
from tqt.engine.prompts import Prompt
from tqt.engine.seats import Seat, Viewer

V = TypeVar("V")

Role = Literal["master", "phone", "tv"]


class Fragment(NamedTuple):
    """One element of a page. It is rendered and sent again only when its data changes."""

    id: str
    parent: str
    template: str
    data: Hashable


class Screen(NamedTuple):
    fragments: list[Fragment]
    moment: str
    """A selection lasts only as long as this stays the same, such as for one turn."""


class Selection(Struct, frozen=True):
    """What one screen has chosen to look at. Never stored."""

    role: Role
    selected: str = ""
    menu: str = ""
    """The menu that is open. The others are not sent."""


class Window(Generic[V]):
    """A match as one viewer knows it. Screens get this and never the state."""

    def __init__(self, match: Match[Any, V], viewer: Viewer) -> None:
        self._match = match
        self.viewer = viewer

    def view(self, selected: str = "") -> V:
        return self._match.view(self.viewer, selected)

    def offers(self, subject: str | None) -> list[Offer]:
        return self._match.offers(self.viewer, subject) if self.viewer.seats else []

    def take_up(
        self, offer: Offer, square: Square | None = None, value: Value | None = None
    ) -> Command:
        return Command(offer.verb, offer.subject, self._match.stamp(offer.seat), square, value)

    def answer(self, value: Value) -> Command:
        prompt = self.prompt
        assert prompt
        return Command(ANSWER, prompt.key, self._match.stamp(prompt.seat), value=value)

    def odds(self) -> object:
        """What the game gives this viewer to ask chances of, if it has such a thing."""
        odds = getattr(self._match.game, "odds", None)
        return odds and odds(self._match.state, self.viewer, self._match.memo)

    @property
    def seats(self) -> list[Seat]:
        return self._match.game.seats(self._match.state)

    @property
    def prompt(self) -> Prompt | None:
        """The waiting question, if it is this viewer's to see."""
        prompt = self._match.prompt
        return prompt if prompt and self.viewer.speaks_for(prompt.seat) else None

    @property
    def waiting_for(self) -> str | None:
        return self._match.prompt.seat if self._match.prompt else None

    @property
    def other_aims(self) -> tuple[Value, ...]:
        return self._match.other_aims if self.viewer.is_master else ()

    @property
    def tray(self) -> tuple[Event, ...]:
        return tuple(event for event in self._match.save.tray if event.reaches(self.viewer))

    @property
    def stamps(self) -> dict[str, int]:
        stamps = self._match.save.stamps
        return {seat: stamp for seat, stamp in stamps.items() if self.viewer.speaks_for(seat)}
