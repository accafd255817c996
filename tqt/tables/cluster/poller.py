"""Finding out that another worker has changed a table: from its messages, and by polling."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from contextvars import Context
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError

from tqt.tables.bots import pacing
from tqt.tables.cluster import leases, pubsub, sync
from tqt.tables.live.table import LiveTable
from tqt.tables.sockets import pings
from tqt.tables.sockets.protocol import RESTARTING, SERVER_ERROR, TURNED_AWAY
from tqt.tables.storage.database import in_database_thread

logger = logging.getLogger(__name__)

Tables = Callable[[], list[LiveTable]]

_tasks: set[asyncio.Task[None]] = set()
_due: set[LiveTable] = set()
_started = False


def start(tables: Tables) -> None:
    global _started
    if pubsub.shared() and not _started:
        _started = True
        _spawn(_listen(tables))
        _spawn(_poll(tables))


def _spawn(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(work, context=Context())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


def sync_soon(live: LiveTable) -> None:
    """In a task of its own, so that a table whose bot is thinking holds up no other."""
    if pubsub.shared() and live not in _due:
        _due.add(live)
        _spawn(_sync(live))


async def _sync(live: LiveTable) -> None:
    async with live.lock:
        _due.discard(live)
        try:
            with suppress(DatabaseError):
                await sync.catch_up(live)
                await sync.share(live)
        except Exception:
            logger.exception("Table %s could not catch up", live.table.key)
            live.retire(SERVER_ERROR)
    pacing.wake(live)


def fingerprint(session: str) -> str:
    """A sign-in's key is a credential, so a message does not carry it."""
    return sha256(session.encode()).hexdigest()


def handle_message(
    tables: list[LiveTable], subject: pubsub.Subject, names: list[str] | None
) -> None:
    for live in tables:
        if subject == "signed-out":
            for client in live.clients:
                if client.session and fingerprint(client.session) in (names or ()):
                    client.close(TURNED_AWAY)
        elif subject == "pinged":
            key, ping = names or ("", "")
            if key == live.table.key:
                pings.relay(live, ping)
        elif names is None or live.table.key in names:
            if subject == "replaced":
                live.retire(RESTARTING)
            sync_soon(live)


async def _listen(tables: Tables) -> None:
    async for subject, names in pubsub.subscribe():
        handle_message(tables(), subject, names)


async def _poll(tables: Tables) -> None:
    while True:
        await asyncio.sleep(settings.BEAT)
        if not (loaded := tables()):
            continue
        with suppress(DatabaseError):
            await in_database_thread(leases.renew, [live.token for live in loaded])
            versions = await in_database_thread(sync.versions, [live.table.key for live in loaded])
            for live in loaded:
                behind = versions.get(live.table.key) != sync.version_of(live)
                if behind or sync.unshared(live):
                    sync_soon(live)
