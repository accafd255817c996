"""The websocket of a table's screen."""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qs, urlsplit

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation

from tqt.engine.screen import Selection
from tqt.site.guards.throttle import Throttle, throttle_of
from tqt.tables.access import Access, admit
from tqt.tables.live import registry
from tqt.tables.live.table import LiveTable
from tqt.tables.sockets import requests, routing, sign_ins
from tqt.tables.sockets.client import Client
from tqt.tables.sockets.protocol import TRY_LATER, TURNED_AWAY
from tqt.tables.storage.database import in_database_thread
from tqt.tables.tv import requests as tv_requests

MOST_SOCKETS = 8
"""Of one device at one table. The host may have twice as many, for a TV and spare tabs."""
CLOSE_TIMEOUT = 2
"""Seconds that a closed socket has to take what is queued for it."""


class TableConsumer(AsyncWebsocketConsumer):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """The socket's whole life.

        Channels' own loop would make a task and visit a thread for each message, pings included.
        """
        self.scope, self.base_send, self._receive = scope, send, receive
        await receive()
        if admitted := await self._admit(await _resolved(scope, receive, send)):
            await self._serve(*admitted)

    async def _admit(self, scope: Any) -> tuple[str, Client, Throttle] | None:
        """The table's key and what serves this screen, or None once the socket is closed."""
        route = scope["url_route"]["kwargs"]
        if not route or not _same_origin(dict(scope["headers"])):
            await self.close()
            return None
        access = await in_database_thread(
            admit, route["key"], route["role"], scope["user"].pk, scope["cookies"]
        )
        # Accepted even if turned away: a browser hides the reason for a refused handshake.
        await self.accept()
        if access is None:
            await self.close(TURNED_AWAY)
            return None
        client = _client(access, scope)
        throttle = throttle_of(route["key"], client.device)
        if not throttle.may_connect():
            await self.close(TRY_LATER)
            return None
        return route["key"], client, throttle

    async def _serve(self, key: str, client: Client, throttle: Throttle) -> None:
        report = tv_requests.introduce(client, self.scope["query_string"])
        with suppress(TimeoutError), sign_ins.watched(client), _running(self._write(client)):
            async with asyncio.timeout(None) as deadline, registry.attach(key, client) as live:
                _close_surplus(live, client.device)
                with _ended_when_closed(live, client, deadline):
                    if report:
                        await tv_requests.arrive(live, client, report)
                    await self._read(live, client, throttle)

    async def _read(self, live: LiveTable, client: Client, throttle: Throttle) -> None:
        while (message := await self._receive())["type"] == "websocket.receive":
            await throttle.run(partial(requests.handle, live, client, message.get("text")))
            # Messages that have piled up are read without waiting, and must not hog the loop.
            await asyncio.sleep(0)

    async def _write(self, client: Client) -> None:
        """A task of its own, so that a slow phone holds up nobody else."""
        with suppress(OSError, RuntimeError):
            while isinstance(message := await client.outbox.get(), str):
                await self.send(message)
            await self.close(message)
        # It may have gone while its flood is still waiting to be read.
        client.close(TRY_LATER)


async def _resolved(scope: Any, receive: Any, send: Any) -> Any:
    """In a task of its own, or every socket would keep a copy of each of Django's locals."""
    return await asyncio.create_task(routing.resolve(scope, receive, send))


@contextmanager
def _running(work: Coroutine[Any, Any, None]) -> Iterator[None]:
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        task.cancel()


@contextmanager
def _ended_when_closed(
    live: LiveTable, client: Client, deadline: asyncio.Timeout
) -> Iterator[None]:
    """A phone that has stopped reading would never take its closing, and so never leave.

    The task is made only then, since one that waited would take 3 KB for each socket.
    """
    with ExitStack() as tasks:
        client.on_close = lambda: tasks.enter_context(_running(_end_soon(live, deadline)))
        if client.closed:
            client.on_close()
        try:
            yield
        finally:
            client.on_close = None


async def _end_soon(live: LiveTable, deadline: asyncio.Timeout) -> None:
    await asyncio.sleep(CLOSE_TIMEOUT)
    # Under the lock, so that no request is cut off between being stored and being shown.
    async with live.lock:
        deadline.reschedule(0)


def _client(access: Access, scope: Any) -> Client:
    query = parse_qs(scope["query_string"].decode("latin-1"))
    device = access.device.pk if access.device else None
    client = Client(access.role, device, _language(query.get("lang", [""])[0]))
    client.preview = access.role == "master" and "preview" in query
    if access.role == "master":
        section, solo = query.get("section", [""])[0], "solo" in scope["url_route"]["kwargs"]
        client.selection = Selection("master", section=section, solo=solo)
    client.session = None if access.device else scope["session"].session_key
    return client


def _close_surplus(live: LiveTable, device: int | None) -> None:
    """The oldest go, since a phone that sleeps leaves dead sockets behind."""
    own = [each for each in live.clients if each.device == device and not each.closed]
    for old in own[: -2 * MOST_SOCKETS if device is None else -MOST_SOCKETS]:
        old.close(TRY_LATER)


def _same_origin(headers: dict[bytes, bytes]) -> bool:
    """Another site's page must not ride on this browser's cookies."""
    origin, host = (headers.get(name, b"").decode("latin-1") for name in (b"origin", b"host"))
    with suppress(ValueError):
        return not origin or urlsplit(origin).netloc.lower() == host.lower()
    return False


def _language(asked: str) -> str:
    with suppress(LookupError):
        return translation.get_supported_language_variant(asked)
    return settings.LANGUAGE_CODE
