"""The tables that are in memory. A table is there for as long as it has a socket."""

import asyncio
import gc
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import TypeVar

from django.contrib.auth import user_logged_out
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest

from tqt.backups import sqlite
from tqt.tables import devices
from tqt.tables.bots import pacing
from tqt.tables.cluster import poller, pubsub, sync
from tqt.tables.live.table import LiveTable
from tqt.tables.models import Table
from tqt.tables.sockets.client import Client
from tqt.tables.sockets.protocol import RESTARTING, TURNED_AWAY
from tqt.tables.storage.database import in_database_thread

T = TypeVar("T")


@dataclass
class _Entry:
    loading: asyncio.Future[LiveTable]
    clients: int = 0

    @property
    def loaded(self) -> LiveTable | None:
        ready = self.loading.done() and not self.loading.exception()
        return self.loading.result() if ready else None


_entries: dict[str, _Entry] = {}


def _tables() -> list[LiveTable]:
    return [live for entry in _entries.values() if (live := entry.loaded) and not live.retired]


def _loaded(key: str) -> LiveTable | None:
    return _entries[key].loaded if key in _entries else None


@asynccontextmanager
async def attach(key: str, client: Client) -> AsyncIterator[LiveTable]:
    poller.start(_tables)
    if key not in _entries or ((kept := _loaded(key)) and kept.retired):
        load = in_database_thread(lambda: LiveTable(Table.objects.get(key=key)))
        _entries[key] = _Entry(asyncio.ensure_future(load))
    entry = _entries[key]
    entry.clients += 1
    try:
        live = await asyncio.shield(entry.loading)
        async with live.lock:
            await _reload_devices(live)
            if client.device is not None and client.device not in live.devices.by_id:
                client.close(TURNED_AWAY)
            await live.send_full_screen(client)
            if live.retired or _entries.get(key) is not entry:
                client.close(RESTARTING)
            live.clients.append(client)
            live.broadcast(None)
            pacing.wake(live)
            poller.sync_soon(live)
        try:
            yield live
        finally:
            live.clients.remove(client)
            live.broadcast(None)
            poller.sync_soon(live)
    finally:
        entry.clients -= 1
        if not entry.clients and _entries.get(key) is entry:
            del _entries[key]
            if not _entries:
                # A game is full of reference cycles, and just now a long collection stops nobody.
                asyncio.get_running_loop().call_later(1, gc.collect)


async def _reload_devices(live: LiveTable) -> None:
    """A phone joins over HTTP, so it may be new to the table in memory."""
    if pubsub.shared():
        # No stored edition is this one, so all is read again.
        live.table.edition = -1
        await sync.catch_up(live)
    else:
        live.devices = await in_database_thread(devices.of_table, live.table)


async def in_memory(key: str) -> LiveTable | None:
    """As it is stored: the screen that asks may be served by a worker that is further on."""
    live = _loaded(key)
    if live and pubsub.shared():
        async with live.lock:
            await sync.catch_up(live)
        pacing.wake(live)
    return None if live is None or live.retired else live


async def refresh(key: str) -> None:
    """Show the screens what a page has just stored."""
    if entry := _entries.get(key):
        await asyncio.wait([entry.loading])
        if live := entry.loaded:
            async with live.lock:
                await sync.catch_up(live)
            pacing.wake(live)
    await pubsub.publish("changed", [key])


async def delete_table(table: Table) -> None:
    """Delete a table and send its screens home."""

    @transaction.atomic
    def delete() -> None:
        # Locked first, or another worker could add a revision that the cascade would miss.
        if row := Table.objects.select_for_update().filter(pk=table.pk).only("pk").first():
            row.delete()

    await in_database_thread(delete)
    await in_database_thread(sqlite.give_space_back)
    if entry := _entries.get(table.key):
        (await asyncio.shield(entry.loading)).retire(TURNED_AWAY)
    await pubsub.publish("changed", [table.key])


@receiver(user_logged_out)
async def sign_out(request: HttpRequest, **signal: object) -> None:
    """Close the screens that were opened under a sign-in which has just ended."""
    if session := request.session.session_key:
        names = [poller.fingerprint(session)]
        poller.handle_message(_tables(), "signed-out", names)
        await pubsub.publish("signed-out", names)


async def reopen_after(change: Callable[[], T], keys: Collection[str] | None = None) -> T:
    """Change the database under the tables of these keys, or under all of them.

    Their screens reconnect, and find them loaded anew.
    """

    def concerned() -> list[str]:
        return sorted(key for key in _entries if keys is None or key in keys)

    async with AsyncExitStack() as locks:
        # A request that writes twice must not straddle the change.
        for live in [live for key in concerned() if (live := _entries[key].loaded)]:
            await locks.enter_async_context(live.lock)
        for key in concerned():
            if loaded := _entries.pop(key).loaded:
                loaded.retire(RESTARTING)
        # The one database thread runs this after every pending write and before any new load.
        result = await in_database_thread(change)
    await pubsub.publish("replaced", keys)
    return result
