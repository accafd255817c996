"""The websocket of a table's screen."""

import asyncio
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qs, urlsplit

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation

from tqt.site.guards.throttle import throttle_of
from tqt.tables.access import admit
from tqt.tables.live import registry
from tqt.tables.live.table import LiveTable
from tqt.tables.sockets import requests, sign_ins
from tqt.tables.sockets.client import Client
from tqt.tables.sockets.protocol import TRY_LATER, TURNED_AWAY
from tqt.tables.storage.database import in_database_thread

MOST_SOCKETS = 8
"""Of one device at one table. The host may have twice as many, for a TV and spare tabs."""
CLOSE_TIMEOUT = 2
"""Seconds that a closed socket has to take what is queued for it."""


class TableConsumer(AsyncWebsocketConsumer):
    _attached: tuple[LiveTable, Client] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        async with AsyncExitStack() as self._cleanup:
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._deadline:
                    await super().__call__(scope, receive, send)

    async def dispatch(self, message: Any) -> None:
        # Channels would first visit another thread to tidy connections that we do not use.
        if message["type"] == "websocket.receive":
            await self.receive(message.get("text"))
        else:
            await super().dispatch(message)

    async def connect(self) -> None:
        scope: Any = self.scope
        if not _same_origin(dict(scope["headers"])):
            await self.close()
            return
        route = scope["url_route"]["kwargs"]
        access = await in_database_thread(
            admit, route["key"], route["role"], scope["user"].pk, scope["cookies"]
        )
        # Accepted even if turned away: a browser hides the reason for a refused handshake.
        await self.accept()
        if access is None:
            await self.close(TURNED_AWAY)
            return
        device = access.device.pk if access.device else None
        self._throttle = throttle_of(access.table.key, device)
        if not self._throttle.may_connect():
            await self.close(TRY_LATER)
            return
        query = parse_qs(scope["query_string"].decode("latin-1"))
        client = Client(access.role, device, _language(query.get("lang", [""])[0]))
        client.preview = access.role == "master" and "preview" in query
        client.session = None if access.device else scope["session"].session_key
        self._cleanup.enter_context(sign_ins.watched(client))
        self._cleanup.callback(asyncio.create_task(self._write(client)).cancel)
        live = await self._cleanup.enter_async_context(registry.attach(access.table.key, client))
        self._attached = live, client
        self._cleanup.callback(asyncio.create_task(self._end_when_closed(live, client)).cancel)
        # The oldest go, since a phone that sleeps leaves dead sockets behind.
        own = [each for each in live.clients if each.device == device and not each.closed]
        for old in own[: -MOST_SOCKETS if access.device else -2 * MOST_SOCKETS]:
            old.close(TRY_LATER)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._attached:
            await self._throttle.run(partial(requests.handle, *self._attached, text_data))

    async def _write(self, client: Client) -> None:
        """A task of its own, so that a slow phone holds up nobody else."""
        with suppress(OSError, RuntimeError):
            while isinstance(message := await client.outbox.get(), str):
                await self.send(message)
            await self.close(message)
        # It may have gone while its flood is still waiting to be read.
        client.close(TRY_LATER)

    async def _end_when_closed(self, live: LiveTable, client: Client) -> None:
        """A phone that has stopped reading would never take its closing, and so never leave."""
        await client.closing.wait()
        await asyncio.sleep(CLOSE_TIMEOUT)
        # Under the lock, so that no request is cut off between being stored and being shown.
        async with live.lock:
            self._deadline.reschedule(0)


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
