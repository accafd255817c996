"""Story cards are lines of the log. So they are stored with their command, and undone with it."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from uuid import uuid4

from msgspec import Struct, msgpack
from msgspec.structs import replace

from tqt.engine.events import Event
from tqt.tables.models import Revision
from tqt.tables.storage.chain import events_back_from

MOST_LINES = 3
"""On one card."""


class Card(Struct, frozen=True, cache_hash=True):
    id: str
    lines: tuple[Event, ...]
    """They have one audience."""

    @property
    def is_public(self) -> bool:
        return self.lines[0].audience is None


def with_ids(events: Sequence[Event]) -> Sequence[Event]:
    """A command's lines, as they are stored. Those that have the same id share a card.

    A villain and the text of its room then cost one tap. The ids are random, since a count would
    tell the party of private cards.
    """
    if not any(event.card for event in events):
        return events
    stamped, id, together = [], "", list[Event]()
    for event in events:
        if event.card:
            if not _fits(event, together):
                id, together = uuid4().hex[:12], []
            together.append(event)
        stamped.append(replace(event, card=replace(event.card, id=id)) if event.card else event)
    return stamped


def _fits(event: Event, together: list[Event]) -> bool:
    texts = sum(bool(each.card and each.card.is_long) for each in (*together, event))
    return 0 < len(together) < MOST_LINES and together[0].audience == event.audience and texts < 2


def among(events: Iterable[Event]) -> tuple[Card, ...]:
    lines = [(event.card.id, event) for event in events if event.card]
    return tuple(
        Card(id, tuple(replace(e, card=e.card and replace(e.card, id="")) for _id, e in group))
        for id, group in groupby(lines, lambda line: line[0])
    )


def standing(row: Revision) -> tuple[Card, ...]:
    """Those of this row's command and of all before it, oldest first. It need not be stored yet."""
    earlier = () if row.previous is None else events_back_from(row.table_id, row.previous)
    # Most rows have no card, and need not be decoded.
    found = [row.events, *(events for events in earlier if b"card" in events)]
    decoded = (msgpack.decode(each, type=tuple[Event, ...]) for each in reversed(found))
    return among(event for events in decoded for event in events)
