"""A table's stored history: commands, undo and redo."""

import secrets
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from msgspec import Struct, msgpack

from tqt.accounts.models import Account
from tqt.engine.events import Event
from tqt.engine.match import Match, Step
from tqt.engine.seats import MASTER, Viewer
from tqt.engine.words import Message
from tqt.tables.games import GAMES
from tqt.tables.models import Revision, Table, new_code

LOG_LINES = 150


@dataclass(frozen=True)
class Position:
    """Where a table stands in its history."""

    row: Revision
    undo: Message | None
    redo: Message | None

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last command that still stands added to the log."""
        return _events(self.row.events)


def open_table(
    owner: Account, game: str, title: str, scenario: Struct, *, automatic: bool = False
) -> Table:
    """At an `automatic` table the app has the game master's seat."""
    kind, stored = GAMES[game], msgpack.encode(scenario)
    match = Match.start(kind.load(stored), secrets.token_bytes(32))
    with transaction.atomic():
        table = Table.objects.create(
            owner=owner,
            code=new_code(),
            game=game,
            title=title,
            scenario=stored,
            phones_act=kind.phones_act,
            bots=[MASTER] if automatic else [],
        )
        nothing = {"label": msgpack.encode(None), "events": msgpack.encode(())}
        table.revisions.create(number=0, head=0, snapshot=match.dump(), **nothing)
    return table


def latest(table: Table) -> Position:
    return _position(table.revisions.latest("number"))


def append(position: Position, step: Step[Any, Any], *, follows: bool = False) -> Position:
    """Store a step. If another writer got there first, the unique number refuses this one.

    One that `follows`, such as a bot's, is undone with the command before it and takes its name.
    """
    last, label = position.row, position.undo if follows else step.label
    row = Revision.objects.create(
        table_id=last.table_id,
        number=last.number + 1,
        head=last.number + 1,
        previous=last.head,
        follows=follows,
        label=msgpack.encode(label),
        events=msgpack.encode(step.events),
        snapshot=step.match.dump(),
    )
    return Position(row, label, None)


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


def log(position: Position, viewer: Viewer) -> list[Event]:
    """The viewer's last lines. They are counted after filtering, so secrets leave no gap."""
    lines: list[Event] = []
    wanted: int | None = position.row.head
    rows = Revision.objects.filter(table_id=position.row.table_id).order_by("-number")
    while wanted is not None and len(lines) < LOG_LINES:
        page = rows.filter(number__lte=wanted).values_list("number", "previous", "events")
        for number, previous, events in page[:LOG_LINES]:
            if number == wanted:
                lines[:0] = [event for event in _events(events) if event.reaches(viewer)]
                wanted = previous
    return lines[-LOG_LINES:]


def _row(position: Position, number: int | None) -> Revision:
    assert number is not None
    return Revision.objects.get(table_id=position.row.table_id, number=number)


def _repeat(position: Position, row: Revision) -> Position:
    row.pk, row.number = None, position.row.number + 1
    repeated = _position(row)
    row.save(force_insert=True)
    return repeated


def _position(row: Revision) -> Position:
    labels = Revision.objects.filter(table_id=row.table_id).values_list("label", flat=True)
    undone = None if row.redo is None else labels.get(number=row.redo)
    return Position(row, _label(row.label), _label(undone) if undone else None)


def _label(stored: bytes | memoryview) -> Message | None:
    label: Message | None = msgpack.decode(stored, type=Message | None)
    return label


def _events(stored: bytes | memoryview) -> tuple[Event, ...]:
    return msgpack.decode(stored, type=tuple[Event, ...])
