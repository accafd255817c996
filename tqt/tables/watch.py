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

from tqt.tables import catching_up, pacing, sittings, wire
from tqt.tables.database import stored
from tqt.tables.live import LiveTable
from tqt.tables.protocol import RESTARTING, SERVER_ERROR, TURNED_AWAY

logger = logging.getLogger(__name__)

Tables = Callable[[], list[LiveTable]]

_tasks: set[asyncio.Task[None]] = set()
_due: set[LiveTable] = set()
_started = False


def start(tables: Tables) -> None:
    global _started
    if wire.shared() and not _started:
        _started = True
        _spawn(_listen(tables))
        _spawn(_look(tables))


def _spawn(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(work, context=Context())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


def nudge(live: LiveTable) -> None:
    """In a task of its own, so that a table whose bot is thinking holds up no other."""
    if wire.shared() and live not in _due:
        _due.add(live)
        _spawn(_level(live))


async def _level(live: LiveTable) -> None:
    async with live.lock:
        _due.discard(live)
        try:
            with suppress(DatabaseError):
                await catching_up.catch_up(live)
                await catching_up.share(live)
        except Exception:
            logger.exception("Table %s could not catch up", live.table.key)
            live.retire(SERVER_ERROR)
    pacing.wake(live)


def fingerprint(session: str) -> str:
    """A sign-in's key is a credential, so a note does not carry it."""
    return sha256(session.encode()).hexdigest()


def heed(tables: list[LiveTable], subject: wire.Subject, names: list[str] | None) -> None:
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
    async for subject, names in wire.notes():
        heed(tables(), subject, names)


async def _look(tables: Tables) -> None:
    while True:
        await asyncio.sleep(settings.BEAT)
        if not (watched := tables()):
            continue
        with suppress(DatabaseError):
            await stored(sittings.call_the_roll, [live.token for live in watched])
            marks = await stored(catching_up.marks, [live.table.key for live in watched])
            for live in watched:
                behind = marks.get(live.table.key) != catching_up.mark_of(live)
                if behind or catching_up.unshared(live):
                    nudge(live)
