"""What a screen is sent of the things that have been shown and played."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from tqt.engine.media import EVERYBODY, TV, Exhibit, to_seat
from tqt.engine.screen import Fragment, Role, Window
from tqt.engine.seats import Viewer
from tqt.engine.words import Message, term, verbatim
from tqt.engine.words import gettext_noop as _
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

    shown: tuple[tuple[str, Message, Message], ...]
    """Each with its id, its label and who sees it."""


def fragments(live: LiveTable, role: Role, window: Window[Any]) -> list[Fragment]:
    known = shown.at(live)
    if known is None or live.kind.media is None:
        return []
    viewer = window.viewer
    key = role, viewer, viewer.is_master and live.kind.media.has_secrets(window.view())
    if key not in known.fragments:
        known.fragments[key] = list(_fragments(live, known, *key))
    return known.fragments[key]


def _fragments(
    live: LiveTable, known: Shown, role: Role, viewer: Viewer, secrets: bool
) -> Iterator[Fragment]:
    for each in (*known.sounds, known.music):
        if each:
            yield _fragment("sound", each.id, Overlay(each.id, each.exhibit.public))
    if viewer.is_master:
        if secrets and (up := known.on_screens()):
            names = {to_seat(seat.id): seat.name for seat in live.match.seats}
            names |= {EVERYBODY: term(_("Everybody")), TV: term(_("The TV"))}
            listed = ((s.id, s.exhibit.label, names.get(s.cue.to, verbatim(""))) for s in up)
            yield _fragment("on_show", "now", OnShow(tuple(listed)))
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
