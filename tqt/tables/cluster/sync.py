"""Bringing a table in memory level with what other workers have stored. Hold its lock."""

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
from tqt.tables.devices import Roster
from tqt.tables.live.table import LiveTable
from tqt.tables.models import Revision, Table
from tqt.tables.sockets.protocol import RESTARTING, TURNED_AWAY
from tqt.tables.storage import history
from tqt.tables.storage.database import in_database_thread
from tqt.tables.storage.history import Position

_MARKS = """
    SELECT t.key, t.id, t.edition, r.number, r.created
    FROM tables_table t JOIN tables_revision r ON r.table_id = t.id
        AND r.number = (SELECT MAX(number) FROM tables_revision WHERE table_id = t.id)
    WHERE t.key IN ({})
"""


class Mark(NamedTuple):
    """Two copies of a table are the same if their marks are."""

    table: int
    edition: int
    number: int
    created: datetime
    """Tells a revision from its namesake after a backup is restored."""


def mark_of(live: LiveTable) -> Mark:
    row = live.position.row
    return Mark(live.table.pk, live.table.edition, row.number, row.created.replace(tzinfo=None))


def marks(keys: Collection[str]) -> dict[str, Mark]:
    with connection.cursor() as cursor:
        cursor.execute(_MARKS.format(", ".join(["%s"] * len(keys))), list(keys))
        return {
            key: Mark(table, edition, number, created.replace(tzinfo=None))
            for key, table, edition, number, created in cursor.fetchall()
        }


@dataclass
class _News:
    rows: list[Revision]
    """From the one that is in memory, to the latest."""
    position: Position
    setting: tuple[Table, Roster, Workers] | None = None


async def catch_up(live: LiveTable) -> None:
    """Show what is new. If the table is gone or replaced, its screens are closed instead."""
    news = None if live.retired else await in_database_thread(_read, live)
    if isinstance(news, int):
        live.retire(news)
    elif news:
        await _show(live, news)


def _read(live: LiveTable) -> _News | int | None:
    """A number is the code to close the screens with."""
    known, mark = mark_of(live), marks([live.table.key]).get(live.table.key)
    if mark == known:
        return None
    if mark is None:
        return TURNED_AWAY
    stretch = history.since(live.position) if mark.table == known.table else None
    # Read after the rows, so that nothing is shown to a phone that had lost its seat by then.
    table = Table.objects.defer("scenario").filter(pk=known.table).first()
    if stretch is None or table is None:
        return RESTARTING
    if table.edition == known.edition:
        return _News(*stretch)
    return _News(*stretch, (table, devices.roster(table), leases.company(table)))


async def _show(live: LiveTable, news: _News) -> None:
    viewers = {client: live.viewer(client) for client in live.clients}
    before, bots, steps = live.position, live.table.bots, list(pairwise(news.rows))
    plain = all(row.head == row.number and row.previous == last.head for last, row in steps)
    if steps and plain:
        live.follow(news.position, news.rows[1:])
    elif steps:
        live.go_to(news.position)
    if news.setting:
        _adopt(live, *news.setting)
    live.helm.halt = halt_of(live.table, live.position)
    if live.table.bots != bots or (not plain and len(steps) > 1):
        await live.send_full_screens()
    elif plain:
        live.broadcast(None, [event for _last, row in steps for event in history.events_of(row)])
    else:
        await live.show_turn(None, before, back=live.position.row.redo == before.row.number)
    for client, viewer in viewers.items():
        # A seat's private lines go with it.
        if live.viewer(client).seats != viewer.seats and live.table.bots == bots:
            await live.send_full_screen(client)


def _adopt(live: LiveTable, table: Table, roster: Roster, company: Workers) -> None:
    table.scenario = live.table.scenario
    if table.bots != live.table.bots:
        live.helm.start_over()
    if company.deputy not in (live.company.deputy, live.token):
        live.helm.deputy = ELSEWHERE if company.deputy else None
    live.table, live.roster, live.company = table, roster, company
    live.helm.idle_at = None
    for client in live.clients:
        if client.device is not None and client.device not in roster.devices:
            client.close(TURNED_AWAY)


def _to_share(live: LiveTable) -> tuple[Presence | None, bool]:
    """This worker's presence, and whether the deputy has been dismissed here."""
    if live.retired or not live.clients:
        return None, False
    deputy = live.helm.deputy
    online = frozenset(client.device for client in live.clients if client.device is not None)
    dismissed = deputy is None and live.company.deputy is not None
    return Presence(online, deputy not in (None, ELSEWHERE)), dismissed


def unshared(live: LiveTable) -> bool:
    return pubsub.shared() and _to_share(live) != (live.company.present.get(live.token), False)


async def share(live: LiveTable) -> None:
    """Tell the other workers who is online here, and about the deputy."""
    if unshared(live):
        presence, dismiss = _to_share(live)
        # If this fails, the next look at the tables tries again.
        with suppress(DatabaseError):
            await in_database_thread(
                leases.record, live.table.pk, live.token, presence, dismiss=dismiss
            )
            pubsub.tell(live.table.key)
            await catch_up(live)
