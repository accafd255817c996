"""A table's stored history: commands, undo and redo."""

import secrets
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from django.db import connection, transaction
from django.utils import timezone
from msgspec import Struct, msgpack

from tqt.accounts.models import Account
from tqt.engine.events import Event
from tqt.engine.match import Match, Step
from tqt.engine.seats import MASTER, Viewer
from tqt.engine.words import Message
from tqt.tables.games import GAMES
from tqt.tables.models import Revision, Table, new_code, new_key
from tqt.tables.storage import story_cards
from tqt.tables.storage.database import WriteConflict

LOG_LINES = 150

# By hand, as the ORM takes several times as long to build it as the database takes to run it.
_INSERT = """
    INSERT INTO tables_revision
        (table_id, number, head, previous, redo, follows, label, events, snapshot, created)
    SELECT table_id, number + 1, %s, %s, %s, %s, %s, %s, %s, %s
    FROM tables_revision WHERE table_id = %s AND number = %s
    ON CONFLICT DO NOTHING
"""


@dataclass(frozen=True)
class Position:
    """Where a table stands in its history."""

    row: Revision
    undo: Message | None
    redo: Message | None
    cards: tuple[story_cards.Card, ...]
    """The story cards of every command that still stands."""

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last command that still stands added to the log."""
        return _events(self.row.events)


def open_table(
    owner: Account,
    game: str,
    title: str,
    scenario: Struct,
    *,
    automatic: bool = False,
    phones_act: bool = False,
    key: str = "",
    opening: tuple[Event, ...] = (),
) -> Table:
    """At an `automatic` table the app has the game master's seat. `opening` begins its log.

    It sounds as the owner's last table did, since that was most likely in the same room.
    """
    kind, stored = GAMES[game], msgpack.encode(scenario)
    match = Match.start(kind.load(stored), secrets.token_bytes(32))
    with transaction.atomic():
        table = Table.objects.create(
            key=key or new_key(),
            owner=owner,
            code=new_code(),
            game=game,
            title=title,
            scenario=stored,
            phones_act=phones_act or kind.phones_act,
            bots=[MASTER] if automatic else [],
            sound=owner.tables.order_by("pk").values_list("sound", flat=True).last() or {},
        )
        label, events = msgpack.encode(None), msgpack.encode(story_cards.with_ids(opening))
        table.revisions.create(number=0, head=0, snapshot=match.dump(), label=label, events=events)
    return table


def latest(table: Table) -> Position:
    return _position(table.revisions.latest("number"))


def since(position: Position) -> tuple[list[Revision], Position] | None:
    """The rows from this one on, and where they end. None if the history has been replaced."""
    known = position.row
    later = Revision.objects.filter(table_id=known.table_id, number__gte=known.number)
    rows = list(later.order_by("number"))
    if not rows or (rows[0].number, rows[0].created) != (known.number, known.created):
        return None
    if not rows[1:]:
        return rows, position
    if any(row.head != row.number or row.previous != last.head for last, row in pairwise(rows)):
        return rows, _position(rows[-1])
    told = story_cards.among(event for row in rows[1:] for event in events_of(row))
    return rows, _position(rows[-1], position.cards + told)


def events_of(row: Revision) -> tuple[Event, ...]:
    return _events(row.events)


def append(position: Position, step: Step[Any, Any], *, follows: bool = False) -> Position:
    position = after(position, step, follows=follows)
    insert(position.row)
    return position


def after(position: Position, step: Step[Any, Any], *, follows: bool = False) -> Position:
    """Where a step leads, once its row is inserted.

    One that `follows`, such as a bot's, is undone with the command before it and takes its name.
    """
    last, label = position.row, position.undo if follows else step.label
    events = story_cards.with_ids(step.events)
    row = Revision(
        table_id=last.table_id,
        number=last.number + 1,
        head=last.number + 1,
        previous=last.head,
        follows=follows,
        label=msgpack.encode(label),
        events=msgpack.encode(events),
        snapshot=step.match.dump(),
        created=timezone.now(),
    )
    return Position(row, label, None, position.cards + story_cards.among(events))


def insert(row: Revision) -> None:
    """Raises `WriteConflict` unless the row directly follows the latest. It is safe to repeat."""
    with connection.cursor() as cursor:
        created = cursor.db.ops.adapt_datetimefield_value(row.created)
        links = row.head, row.previous, row.redo, row.follows
        content = row.label, row.events, row.snapshot, created
        values: list[Any] = [*links, *content, row.table_id, row.number - 1]
        cursor.execute(_INSERT, values)
        if cursor.rowcount:
            return
    there = Revision.objects.filter(table_id=row.table_id, number=row.number)
    if not there.filter(created=row.created, snapshot=row.snapshot).exists():
        raise WriteConflict


def undo(position: Position) -> Position:
    first, undone = position.row, list(position.events)
    while first.follows:
        first = _row(position, first.previous)
        undone[:0] = _events(first.events)
    row = _row(position, first.previous)
    row.redo = position.row.number
    if kept := [event for event in undone if event.indelible]:
        # The earlier command gets a new link in the chain, which carries these lines on.
        row.head, row.events = (
            position.row.number + 1,
            msgpack.encode([*_events(row.events), *kept]),
        )
    return _repeat(position, row)


def redo(position: Position) -> Position:
    return _repeat(position, _row(position, position.row.redo))


def log(position: Position, viewer: Viewer, most: int | None = LOG_LINES) -> list[Event]:
    """The viewer's last lines. They are counted after filtering, so secrets leave no gap."""
    lines: list[Event] = []
    wanted: int | None = position.row.head
    rows = Revision.objects.filter(table_id=position.row.table_id).order_by("-number")
    while wanted is not None and (most is None or len(lines) < most):
        page = rows.filter(number__lte=wanted).values_list("number", "previous", "events")
        sought = wanted
        for number, previous, events in page[:LOG_LINES]:
            if number == wanted:
                lines[:0] = [event for event in _events(events) if event.reaches(viewer)]
                wanted = previous
        if wanted == sought:
            break  # Another worker has just deleted the table.
    return lines[-most:] if most else lines


def _row(position: Position, number: int | None) -> Revision:
    assert number is not None
    row = Revision.objects.filter(table_id=position.row.table_id, number=number).first()
    if row is None:
        raise WriteConflict
    return row


def _repeat(position: Position, row: Revision) -> Position:
    row.pk, row.number, row.created = None, position.row.number + 1, timezone.now()
    repeated = _position(row)
    insert(row)
    return repeated


def _position(row: Revision, cards: tuple[story_cards.Card, ...] | None = None) -> Position:
    labels = Revision.objects.filter(table_id=row.table_id).values_list("label", flat=True)
    undone = None if row.redo is None else labels.get(number=row.redo)
    cards = story_cards.standing(row) if cards is None else cards
    return Position(row, _label(row.label), _label(undone) if undone else None, cards)


def _label(stored: bytes | memoryview) -> Message | None:
    label: Message | None = msgpack.decode(stored, type=Message | None)
    return label


def _events(stored: bytes | memoryview) -> tuple[Event, ...]:
    return msgpack.decode(stored, type=tuple[Event, ...])
