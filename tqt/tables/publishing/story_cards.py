"""The story card that one screen shows, or else who is still reading."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from tqt.engine.events import Event
from tqt.engine.screen import Fragment, Role, Window
from tqt.engine.seats import MASTER
from tqt.engine.words import Message
from tqt.tables.live import reading

if TYPE_CHECKING:
    from tqt.tables.live.table import LiveTable

SLOT = "story-cards"


class Shown(Struct, frozen=True):
    id: str
    lines: tuple[Event, ...]
    more: int
    last: str
    """The id of the last one that waits behind it."""
    for_itself: bool
    for_all: bool
    leads: bool
    """Its main button is for everybody. A host who also plays is one reader among the others."""
    holds_bots: bool


class StillReading(Struct, frozen=True):
    last: str
    names: tuple[Message, ...]
    laptop: bool
    for_all: bool
    holds_bots: bool


def fragments(live: LiveTable, window: Window[Any], role: Role) -> Iterator[Fragment]:
    if not live.position.cards or window.view().phase == "gathering":
        return
    viewer = window.viewer
    for_all = role == "master" and (viewer.is_master or viewer.hosts)
    cards = reading.queue(live, viewer, reading.readers_of(role, viewer))
    # Only a laptop and a table with bots care what the others have yet to read.
    waiting = reading.on_the_table(live) if for_all or live.table.bots else []
    holds = bool(waiting and live.bots) and window.view().phase != "ended"
    if cards:
        first, more = cards[0], len({card.lines for card in cards}) - 1
        # With no phone in play there is nobody else to put it away for.
        for_others = for_all and first.is_public and bool(live.devices.claims or not viewer.seats)
        shown = Shown(
            first.id,
            first.lines,
            more,
            cards[-1].id if more else "",
            bool(viewer.seats),
            for_others,
            for_others and (viewer.is_master or not viewer.seats),
            holds and first in waiting,
        )
        yield Fragment(f"story-{first.id}", SLOT, "tables/story/card.html", shown)
    elif waiting and (for_all or holds) and viewer.seats:
        left = reading.awake(live)
        if all(card.id in live.table.unread for card in waiting):
            left &= {each for card in waiting for each in live.table.unread[card.id]}
        names = tuple(seat.name for seat in window.seats if seat.id in left)
        still = StillReading(waiting[-1].id, names, MASTER in left, for_all, holds)
        yield Fragment("still-reading", SLOT, "tables/story/still_reading.html", still)
