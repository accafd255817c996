"""What a screen is sent of the things that have been shown and played."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from tqt.engine.media import Exhibit
from tqt.engine.screen import Fragment, Role, Window
from tqt.engine.seats import Viewer
from tqt.engine.words import Message
from tqt.tables.media import shown
from tqt.tables.media.shown import Shown

if TYPE_CHECKING:
    from tqt.tables.live.table import LiveTable


class Overlay(Struct, frozen=True):
    showing: str
    exhibit: Exhibit
    up: bool = False
    private: bool = False
    closes: bool = False
    """This screen can close it, and open it again."""
    hosts: bool = False
    """This screen can take it off all the others."""


class OnShow(Struct, frozen=True):
    """For the game master, who would otherwise not know that the TV is covered."""

    shown: tuple[tuple[str, Message], ...]


def fragments(live: LiveTable, role: Role, window: Window[Any]) -> list[Fragment]:
    known = shown.at(live)
    if known is None or live.kind.media is None:
        return []
    viewer = window.viewer
    key = role, viewer, viewer.is_master and live.kind.media.has_secrets(window.view())
    if key not in known.fragments:
        known.fragments[key] = list(_fragments(known, *key))
    return known.fragments[key]


def _fragments(known: Shown, role: Role, viewer: Viewer, secrets: bool) -> Iterator[Fragment]:
    for each in (*known.sounds, known.music):
        if each:
            yield _fragment("sound", each.id, Overlay(each.id, each.exhibit.public))
    if viewer.is_master:
        if secrets and (up := known.on_screens()):
            yield _fragment("on_show", "now", OnShow(tuple((s.id, s.exhibit.label) for s in up)))
        return
    seen, top = known.seen_by(shown.audiences_of(role, viewer))
    closes = role == "phone" or viewer.hosts
    for each in seen:
        if closes or each is top:
            private = each.cue.to.startswith("seat:")
            overlay = Overlay(
                each.id, each.exhibit.public, each is top, private, closes, viewer.hosts
            )
            yield _fragment("overlay", each.id, overlay)


def _fragment(template: str, id: str, data: Hashable) -> Fragment:
    return Fragment(f"media-{id}", "media-slot", f"tables/media/{template}.html", data)
