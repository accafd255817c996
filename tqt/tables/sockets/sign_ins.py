"""Closing the screens of a sign-in that has been ended elsewhere, as from the terminal."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.contrib.sessions.models import Session
from django.db import Error

from tqt.tables.sockets.client import Client
from tqt.tables.sockets.protocol import TURNED_AWAY
from tqt.tables.storage.database import in_database_thread

EVERY = 2.0
"""Seconds. One query serves all of this process's screens."""

_clients: set[Client] = set()
_watch: asyncio.Task[None] | None = None


@contextmanager
def watched(client: Client) -> Iterator[None]:
    global _watch
    if client.session:
        _clients.add(client)
        _watch = _watch or asyncio.create_task(_keep_watch())
    try:
        yield
    finally:
        _clients.discard(client)
        if _watch and not _clients:
            _watch.cancel()
            _watch = None


async def _keep_watch() -> None:
    while True:
        await asyncio.sleep(EVERY)
        clients = list(_clients)
        with suppress(Error):
            standing = await in_database_thread(_standing, {client.session for client in clients})
            for client in clients:
                if client.session not in standing:
                    client.close(TURNED_AWAY)


def _standing(keys: set[str | None]) -> set[str]:
    return set(Session.objects.filter(pk__in=keys).values_list("pk", flat=True))
