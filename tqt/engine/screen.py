"""How a game describes a screen to the table: named regions, each built for one audience."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tqt.engine.commands import ANSWER, Command, Offer, Square, Value
from tqt.engine.events import Event
from tqt.engine.match import Match
from tqt.engine.prompts import TYPED, Prompt
from tqt.engine.seats import GAME_MASTER, SPECTATOR, Seat, Viewer
from tqt.engine.words import Message

V = TypeVar("V")
T = TypeVar("T", bound=Hashable)

Role = Literal["master", "phone", "tv"]


class Fragment(Struct, frozen=True):
    """One element of a page. It is rendered and sent again only when its data changes."""

    id: str
    parent: str
    template: str
    data: Hashable


class Selection(Struct, frozen=True, cache_hash=True):
    """What one screen has chosen to look at. Never stored."""

    role: Role
    selected: str = ""
    menu: str = ""
    """The menu that is open. The others are not sent."""
    section: str = ""
    """The open section of a drawer. Unlike the rest, it stays open as play goes on."""
    solo: bool = False
    """The host of an automatic game master is on a phone, and has the phone's page."""

    @property
    def on_phone(self) -> bool:
        """Whether the page is the phone's, which a screen with the role "master" may have too."""
        return self.role == "phone" or self.solo

    def cleared(self, selected: str = "", menu: str = "") -> Selection:
        return Selection(self.role, selected, menu, self.section, self.solo)


class PublicQuestion(Struct, frozen=True):
    text: Message
    answers: tuple[Message, ...]


class Audience(Struct, frozen=True, cache_hash=True):
    """The screens that are shown one and the same region. It is all that the region is told."""

    viewer: Viewer
    selection: Selection


EVERYBODY = Audience(SPECTATOR, Selection("tv"))
"""Holds no seat, so it knows only what every phone and TV may know."""
MASTER_ALONE = Audience(GAME_MASTER, Selection("master"))


@dataclass(frozen=True, eq=False)
class Region(Generic[V, T]):
    """A part of a screen, such as the doors or the controls."""

    name: str
    contents: Callable[[Window[V], Selection], Iterable[T]]
    """The things in it just now. This runs after every command, so it should be quick."""
    draw: Callable[[T], Iterable[Fragment]]
    """The fragments of one thing. This runs only when the thing has changed."""

    @staticmethod
    def of_fragments(
        name: str, fragments: Callable[[Window[V], Selection], Iterable[Fragment]]
    ) -> Region[V, Fragment]:
        return Region(name, fragments, lambda fragment: (fragment,))


class Screen(NamedTuple):
    window: Window[Any]
    selection: Selection
    regions: list[tuple[Region[Any, Any], Audience]]
    moment: str
    """A selection lasts only as long as this stays the same, such as for one turn."""

    @property
    def fragments(self) -> list[Fragment]:
        """All of it, built for this one viewer. Sharing a region must give the same result."""
        return [
            fragment
            for region, _audience in self.regions
            for thing in region.contents(self.window, self.selection)
            for fragment in region.draw(thing)
        ]


class Window(Generic[V]):
    """A match as one viewer knows it. Screens and bots get this and never the state."""

    def __init__(self, match: Match[Any, V], viewer: Viewer) -> None:
        self._match = match
        self.viewer = viewer
        self._views: dict[str, V] = {}
        self._offers: dict[str | None, list[Offer]] = {}

    def view(self, selected: str = "") -> V:
        if selected not in self._views:
            self._views[selected] = self._match.view(self.viewer, selected)
        return self._views[selected]

    def offers(self, subject: str | None) -> list[Offer]:
        if not self.viewer.seats:
            return []
        if subject not in self._offers:
            self._offers[subject] = self._match.offers(self.viewer, subject)
        return self._offers[subject]

    def take_up(
        self, offer: Offer, square: Square | None = None, value: Value | None = None
    ) -> Command:
        return Command(offer.verb, offer.subject, self._match.stamp(offer.seat), square, value)

    def answer(self, value: Value) -> Command:
        prompt = self.prompt
        assert prompt
        return Command(ANSWER, prompt.key, self._match.stamp(prompt.seat), value=value)

    def typed(self, text: str) -> Command:
        return replace(self.answer(""), value=None, fields=((TYPED, text),))

    def odds(self) -> object:
        """What the game gives this viewer to ask chances of, if it has such a thing."""
        odds = getattr(self._match.game, "odds", None)
        return odds and odds(self._match.state, self.viewer, self._match.memo)

    @property
    def seats(self) -> list[Seat]:
        return self._match.seats

    @property
    def prompt(self) -> Prompt | None:
        """The waiting question, if it is this viewer's to see."""
        prompt = self._match.prompt
        return prompt if prompt and self.viewer.speaks_for(prompt.seat) else None

    @property
    def read_aloud(self) -> PublicQuestion | None:
        """The waiting question, if it is everybody's to read."""
        prompt = self._match.prompt
        if not (prompt and prompt.public):
            return None
        answers = tuple(option.label for option in (*prompt.options, *prompt.barred))
        return PublicQuestion(prompt.text, answers)

    @property
    def waiting_for(self) -> str | None:
        return self._match.prompt.seat if self._match.prompt else None

    @property
    def other_aims(self) -> tuple[Value, ...]:
        return self._match.other_aims if self.viewer.is_master else ()

    @property
    def tray(self) -> tuple[Event, ...]:
        """The latest loose dice take the place of an action's, unless those still matter."""
        save, viewer = self._match.save, self.viewer
        rolls = tuple(event for event in save.tray if event.reaches(viewer))
        loose = [event for event in save.loose if event.reaches(viewer)]
        if not loose:
            return rolls
        matter = save.pending or (save.last and viewer.is_master)
        return (*(rolls if matter else ()), loose[-1])

    @property
    def stamps(self) -> dict[str, int]:
        stamps = self._match.save.stamps
        return {seat: stamp for seat, stamp in stamps.items() if self.viewer.speaks_for(seat)}
