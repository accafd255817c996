"""Closing the screens of a sign-in that has been ended elsewhere, as from the terminal."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.contrib.sessions.models import Session
from django.db import Error

from tqt.tables.sockets.client import Client
from tqt.tables.sockets.protocol import TURNED_AWAY
from tqt.tables.storage.database import in_database_thread

POLL_INTERVAL = 2.0
"""Seconds. One query serves all of this process's screens."""

_clients: set[Client] = set()
_poller: asyncio.Task[None] | None = None


@contextmanager
def watched(client: Client) -> Iterator[None]:
    global _poller
    if client.session:
        _clients.add(client)
        _poller = _poller or asyncio.create_task(_poll())
    try:
        yield
    finally:
        _clients.discard(client)
        if _poller and not _clients:
            _poller.cancel()
            _poller = None


async def _poll() -> None:
    while True:
        await asyncio.sleep(POLL_INTERVAL)
        clients = list(_clients)
        with suppress(Error):
            existing = await in_database_thread(_existing, {client.session for client in clients})
            for client in clients:
                if client.session not in existing:
                    client.close(TURNED_AWAY)


def _existing(keys: set[str | None]) -> set[str]:
    return set(Session.objects.filter(pk__in=keys).values_list("pk", flat=True))
