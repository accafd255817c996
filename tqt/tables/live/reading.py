"""Who has yet to put each story card away.

A card's readers are the seats that phones hold, the laptop, and `TABLE`, which stands for the TV
and the bots. `Table.unread` has those that are left, for each card that somebody has put away.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from tqt.engine.screen import Role
from tqt.engine.seats import MASTER, Viewer
from tqt.tables.storage.story_cards import Card

if TYPE_CHECKING:
    from tqt.tables.live.table import LiveTable

TABLE = ""


def readers_of(role: Role, viewer: Viewer) -> Collection[str]:
    """A screen with no seat shows what the TV does."""
    if not viewer.seats:
        return (TABLE,)
    return (MASTER,) if role == "master" else viewer.seats


def queue(live: LiveTable, viewer: Viewer, readers: Collection[str]) -> list[Card]:
    """What these readers have yet to put away, oldest first."""
    unread = live.table.unread
    return [
        card
        for card in live.position.cards
        if ((left := unread.get(card.id)) is None or any(each in readers for each in left))
        and card.lines[0].reaches(viewer)
    ]


def on_the_table(live: LiveTable) -> list[Card]:
    """What the TV shows. A private card is never among them, or the wait would tell of it."""
    unread = live.table.unread
    return [c for c in live.position.cards if TABLE in unread.get(c.id, (TABLE,)) and c.is_public]


def holds_bots(live: LiveTable) -> bool:
    """They still answer questions, or they would hold up the action of a person."""
    return not live.match.prompt and bool(on_the_table(live))


def awake(live: LiveTable) -> set[str]:
    """The readers that the table waits for. A phone that sleeps keeps its cards for later."""
    online, claims = live.online, live.devices.claims
    return {each for each in _readers(live) if each == MASTER or claims[each] in online}


def _readers(live: LiveTable) -> set[str]:
    laptop = {MASTER} if live.viewer_as("master", None).seats else set()
    return {*live.devices.claims, *laptop}.difference(set(live.table.bots) - {MASTER})


def after_putting_away(
    live: LiveTable, cards: list[Card], readers: Collection[str], *, for_all: bool
) -> dict[str, list[str]]:
    """What `Table.unread` becomes. Nobody puts a private card away for its other hearers."""
    unread, waited_for = dict(live.table.unread), awake(live)
    for card in cards:
        left = set(unread.get(card.id, {TABLE, *_readers(live)})).difference(readers)
        if for_all and card.is_public:
            left.clear()
        if waited_for.isdisjoint(left):
            left.discard(TABLE)
        unread[card.id] = sorted(left)
    return unread
