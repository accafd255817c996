"""The tables that are in memory. A table is there for as long as it has a socket."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import TypeVar

from django.http import HttpRequest

from tqt.tables import devices, pacing
from tqt.tables.client import Client
from tqt.tables.database import stored
from tqt.tables.live import LiveTable
from tqt.tables.models import Table
from tqt.tables.protocol import TURNED_AWAY

T = TypeVar("T")

RESTARTING = 1012


@dataclass
class _Stand:
    loading: asyncio.Future[LiveTable]
    guests: int = 0

    @property
    def loaded(self) -> LiveTable | None:
        ready = self.loading.done() and not self.loading.exception()
        return self.loading.result() if ready else None


_stands: dict[str, _Stand] = {}


@asynccontextmanager
async def visit(key: str, client: Client) -> AsyncIterator[LiveTable]:
    if key not in _stands:
        load = stored(lambda: LiveTable(Table.objects.get(key=key)))
        _stands[key] = _Stand(asyncio.ensure_future(load))
    stand = _stands[key]
    stand.guests += 1
    try:
        live = await asyncio.shield(stand.loading)
        async with live.lock:
            # A phone joins over HTTP, so it may be new to the roster.
            live.roster = await stored(devices.roster, live.table)
            if client.device is not None and client.device not in live.roster.devices:
                client.close(TURNED_AWAY)
            await live.greet(client)
            if _stands.get(key) is not stand:
                client.close(RESTARTING)
            live.clients.append(client)
            live.broadcast(None)
            pacing.wake(live)
        try:
            yield live
        finally:
            live.clients.remove(client)
            live.broadcast(None)
    finally:
        stand.guests -= 1
        if not stand.guests and _stands.get(key) is stand:
            del _stands[key]


def in_memory(key: str) -> LiveTable | None:
    return _stands[key].loaded if key in _stands else None


async def clear_away(table: Table) -> None:
    """Delete a table and send its screens home."""
    await stored(Table.objects.filter(pk=table.pk).delete)
    if stand := _stands.get(table.key):
        for client in (await asyncio.shield(stand.loading)).clients:
            client.close(TURNED_AWAY)


async def sign_out(request: HttpRequest, **signal: object) -> None:
    """Close the screens that were opened under a sign-in which has just ended."""
    for stand in list(_stands.values()):
        for client in (await asyncio.shield(stand.loading)).clients:
            if client.session and client.session == request.session.session_key:
                client.close(TURNED_AWAY)


async def reopen_after(change: Callable[[], T], keys: Collection[str] | None = None) -> T:
    """Change the database under the tables of these keys, or under all of them.

    Their screens reconnect, and find them loaded anew.
    """

    def concerned() -> list[str]:
        return sorted(key for key in _stands if keys is None or key in keys)

    async with AsyncExitStack() as locks:
        # A request that writes twice must not straddle the change.
        for live in [live for key in concerned() if (live := _stands[key].loaded)]:
            await locks.enter_async_context(live.lock)
        for key in concerned():
            if loaded := _stands.pop(key).loaded:
                for client in loaded.clients:
                    client.close(RESTARTING)
        # The one database thread runs this after every pending write and before any new load.
        return await stored(change)
