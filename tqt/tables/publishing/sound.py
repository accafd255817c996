"""The one screen that speaks and plays, and the host's panel that says which and how loud."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal

from django.conf import settings
from msgspec import Struct

from tqt.engine.languages import NAMES
from tqt.engine.screen import Fragment, Window
from tqt.engine.words import Message
from tqt.tables.publishing.rendering import words
from tqt.tables.sockets.client import Client

if TYPE_CHECKING:
    from tqt.tables.live.table import LiveTable

LANGUAGES = tuple(NAMES.items())


class Settings(Struct, frozen=True):
    """`Table.sound` holds those that the host has changed."""

    screen: Literal["tv", "laptop", "none"] | int = "tv"
    """A number is a device's id."""
    volume: int = 70
    voice: bool = True
    ambience: bool = True
    captions: bool = True
    language: str = ""
    """That of an adventure which does not name its own."""


class Speaker(Struct, frozen=True):
    settings: Settings
    muted: bool
    mood: str
    language: str
    """The story's. If it is empty, the story is in the screen's language."""

    @property
    def volume(self) -> float:
        return 0 if self.muted else self.settings.volume / 100


class Panel(Struct, frozen=True):
    settings: Settings
    devices: tuple[tuple[int, str], ...]
    state: str
    """The speaker's own report, or "away". Empty if this worker cannot know."""
    named: str
    """The language that the adventure names."""
    bundled: bool

    @property
    def languages(self) -> tuple[tuple[str, str], ...]:
        return LANGUAGES


def settings_of(live: LiveTable) -> Settings:
    stored = live.table.sound
    if isinstance(screen := stored.get("screen"), int) and screen not in live.devices.by_id:
        stored = stored | {"screen": "tv"}
    return Settings(**stored)


def speaker(live: LiveTable, chosen: Settings, arriving: Client) -> Client | None:
    """The newest socket of the chosen screen, so that two tabs never speak over each other."""
    screen = chosen.screen
    if screen == "tv":
        online = live.online | {arriving.device}
        tvs = (id for id, each in live.devices.by_id.items() if each.is_tv and id in online)
        screen = next(tvs, screen)
    role = "master" if screen == "laptop" else screen
    clients = live.clients if arriving in live.clients else [*live.clients, arriving]
    return next(
        (c for c in reversed(clients) if screen == c.device or role == c.selection.role), None
    )


def fragments(live: LiveTable, client: Client, window: Window[Any]) -> Iterator[Fragment]:
    role, soundtrack = client.selection.role, live.kind.soundtrack
    if not soundtrack or (role == "phone" and live.table.sound.get("screen") != client.device):
        return
    chosen = settings_of(live)
    playing = speaker(live, chosen, client)
    if playing is not client and role != "master":
        return
    named, text = soundtrack.story(live.match.game)
    bundled = not named and _is_translated(text)
    if playing is client:
        language = named or ("" if bundled else chosen.language)
        data = Speaker(chosen, client.sound == "muted", soundtrack.mood(window.view()), language)
        yield Fragment("speaker", "status", "tables/panels/speaker.html", data)
    if role == "master":
        # The host's own TV view may be at another worker, which does not tell of it.
        state = playing.sound if playing else "away" if len(live.workers.present) < 2 else ""
        devices = tuple(live.devices.names.items())
        panel = Panel(chosen, devices, state, NAMES.get(named, ""), bundled)
        yield Fragment("sound", "sound-slot", "tables/panels/sound.html", panel)


@lru_cache(maxsize=64)
def _is_translated(text: Message) -> bool:
    """Only bundled texts are, and each screen shows those in its own language."""
    return len({words(text, code) for code, _name in settings.LANGUAGES}) > 1
