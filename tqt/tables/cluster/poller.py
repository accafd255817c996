"""Keeping one worker's tables level with the others': by their notes, and by looking."""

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
        _spawn(_look(tables))


def _spawn(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(work, context=Context())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


def nudge(live: LiveTable) -> None:
    """In a task of its own, so that a table whose bot is thinking holds up no other."""
    if pubsub.shared() and live not in _due:
        _due.add(live)
        _spawn(_level(live))


async def _level(live: LiveTable) -> None:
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
    """A sign-in's key is a credential, so a note does not carry it."""
    return sha256(session.encode()).hexdigest()


def heed(tables: list[LiveTable], subject: pubsub.Subject, names: list[str] | None) -> None:
    for live in tables:
        if subject == "signed-out":
            for client in live.clients:
                if client.session and fingerprint(client.session) in (names or ()):
                    client.close(TURNED_AWAY)
        elif names is None or live.table.key in names:
            if subject == "replaced":
                live.retire(RESTARTING)
            nudge(live)


async def _listen(tables: Tables) -> None:
    async for subject, names in pubsub.notes():
        heed(tables(), subject, names)


async def _look(tables: Tables) -> None:
    while True:
        await asyncio.sleep(settings.BEAT)
        if not (watched := tables()):
            continue
        with suppress(DatabaseError):
            await in_database_thread(leases.call_the_roll, [live.token for live in watched])
            marks = await in_database_thread(sync.marks, [live.table.key for live in watched])
            for live in watched:
                behind = marks.get(live.table.key) != sync.mark_of(live)
                if behind or sync.unshared(live):
                    nudge(live)
