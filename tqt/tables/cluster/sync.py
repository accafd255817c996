"""Updating a table in memory with what other workers have stored. Callers hold its lock."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from django.db import Error as DatabaseError
from django.db import connection

from tqt.tables import devices
from tqt.tables.bots.bot_status import ELSEWHERE, halt_of
from tqt.tables.cluster import leases, pubsub
from tqt.tables.cluster.leases import Presence, Workers
from tqt.tables.devices import TableDevices
from tqt.tables.live.table import LiveTable
from tqt.tables.models import Revision, Table
from tqt.tables.sockets.protocol import RESTARTING, TURNED_AWAY
from tqt.tables.storage import history
from tqt.tables.storage.database import in_database_thread
from tqt.tables.storage.history import Position

_VERSIONS = """
    SELECT t.key, t.id, t.edition, r.number, r.created
    FROM tables_table t JOIN tables_revision r ON r.table_id = t.id
        AND r.number = (SELECT MAX(number) FROM tables_revision WHERE table_id = t.id)
    WHERE t.key IN ({})
"""


class Version(NamedTuple):
    """Two copies of a table are the same if their versions are."""

    table: int
    edition: int
    number: int
    created: datetime
    """Tells two revisions of the same number apart after a backup is restored."""


def version_of(live: LiveTable) -> Version:
    row = live.position.row
    return Version(live.table.pk, live.table.edition, row.number, row.created.replace(tzinfo=None))


def versions(keys: Collection[str]) -> dict[str, Version]:
    with connection.cursor() as cursor:
        cursor.execute(_VERSIONS.format(", ".join(["%s"] * len(keys))), list(keys))
        return {
            key: Version(table, edition, number, created.replace(tzinfo=None))
            for key, table, edition, number, created in cursor.fetchall()
        }


@dataclass
class _Changes:
    rows: list[Revision]
    """From the one that is in memory, to the latest."""
    position: Position
    setting: tuple[Table, TableDevices, Workers] | None = None


async def catch_up(live: LiveTable) -> None:
    """Show what is new. If the table is gone or replaced, its screens are closed instead."""
    changes = None if live.retired else await in_database_thread(_read, live)
    if isinstance(changes, int):
        live.retire(changes)
    elif changes:
        await _show(live, changes)


def _read(live: LiveTable) -> _Changes | int | None:
    """A number is the code to close the screens with."""
    known, stored = version_of(live), versions([live.table.key]).get(live.table.key)
    if stored == known:
        return None
    if stored is None:
        return TURNED_AWAY
    stretch = history.since(live.position) if stored.table == known.table else None
    # Read after the rows, so that nothing is shown to a phone that had lost its seat by then.
    table = Table.objects.defer("scenario").filter(pk=known.table).first()
    if stretch is None or table is None:
        return RESTARTING
    if table.edition == known.edition:
        return _Changes(*stretch)
    return _Changes(*stretch, (table, devices.of_table(table), leases.workers_of(table)))


async def _show(live: LiveTable, changes: _Changes) -> None:
    viewers = {client: live.viewer(client) for client in live.clients}
    before, bots, steps = live.position, live.table.bots, list(pairwise(changes.rows))
    plain = all(row.head == row.number and row.previous == last.head for last, row in steps)
    names = live.names
    if steps and plain:
        live.follow(changes.position, changes.rows[1:])
    elif steps:
        live.go_to(changes.position)
    if changes.setting:
        _adopt(live, *changes.setting)
    live.bot_status.halt = halt_of(live.table, live.position)
    if live.table.bots != bots or live.names != names or (not plain and len(steps) > 1):
        await live.send_full_screens()
    elif plain:
        live.broadcast(None, [event for _last, row in steps for event in history.events_of(row)])
    else:
        await live.show_turn(None, before, back=live.position.row.redo == before.row.number)
    for client, viewer in viewers.items():
        # A seat's private lines go with it.
        if live.viewer(client).seats != viewer.seats and live.table.bots == bots:
            await live.send_full_screen(client)


def _adopt(live: LiveTable, table: Table, joined: TableDevices, workers: Workers) -> None:
    if table.bots != live.table.bots:
        live.bot_status.start_over()
    if workers.executor not in (live.workers.executor, live.token):
        live.bot_status.executor = ELSEWHERE if workers.executor else None
    live.table, live.devices, live.workers = table, joined, workers
    live.bot_status.idle_at = None
    for client in live.clients:
        if client.device is not None and client.device not in joined.by_id:
            client.close(TURNED_AWAY)


def _to_share(live: LiveTable) -> tuple[Presence | None, bool]:
    """This worker's presence, and whether the suggestion has been stopped here."""
    if live.retired or not live.clients:
        return None, False
    executor = live.bot_status.executor
    online = frozenset(client.device for client in live.clients if client.device is not None)
    dismissed = executor is None and live.workers.executor is not None
    return Presence(online, executor not in (None, ELSEWHERE)), dismissed


def unshared(live: LiveTable) -> bool:
    return pubsub.shared() and _to_share(live) != (live.workers.present.get(live.token), False)


async def share(live: LiveTable) -> None:
    """Tell the other workers who is online here, and whether a suggestion is being played."""
    if unshared(live):
        presence, dismiss = _to_share(live)
        # If this fails, the next poll tries again.
        with suppress(DatabaseError):
            await in_database_thread(
                leases.record, live.table.pk, live.token, presence, dismiss=dismiss
            )
            pubsub.publish_change(live.table.key)
            await catch_up(live)
