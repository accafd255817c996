"""Messages between workers. Any of them may be lost, so none holds what must be kept."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Collection
from typing import Any, Literal

from channels.layers import get_channel_layer
from django.conf import settings

logger = logging.getLogger(__name__)

Subject = Literal["changed", "replaced", "signed-out", "pinged"]

LAYER = "workers"
GROUP = "tables"
TIMEOUT = 2

_ME = secrets.token_hex(8)
_unpublished: set[str] = set()
_publishing: asyncio.Task[None] | None = None
_sending: set[asyncio.Task[None]] = set()
_down = False


def shared() -> bool:
    """Whether other processes may be serving the same tables."""
    return LAYER in settings.CHANNEL_LAYERS


def _layer() -> Any:
    return get_channel_layer(LAYER)


def publish_change(key: str) -> None:
    """Say that a table has changed, without holding up its own screens."""
    global _publishing
    if shared():
        _unpublished.add(key)
        if _publishing is None or _publishing.done():
            _publishing = asyncio.create_task(_publish_changes())


async def _publish_changes() -> None:
    while keys := list(_unpublished):
        _unpublished.clear()
        await publish("changed", keys)


def publish_soon(subject: Subject, names: Collection[str]) -> None:
    """For a caller that must not wait for Redis."""
    if shared():
        _sending.add(task := asyncio.create_task(publish(subject, names)))
        task.add_done_callback(_sending.discard)


async def publish(subject: Subject, names: Collection[str] | None) -> None:
    if not shared():
        return
    message = {"type": subject, "names": None if names is None else list(names), "from": _ME}
    try:
        async with asyncio.timeout(TIMEOUT):
            await _layer().group_send(GROUP, message)
    except Exception as error:
        _report(error)
    else:
        _report(None)


async def subscribe() -> AsyncIterator[tuple[Subject, list[str] | None]]:
    """What the other workers say. Once subscribed, the layer reconnects by itself."""
    layer = _layer()
    while True:
        try:
            channel = await layer.new_channel()
            await layer.group_add(GROUP, channel)
            break
        except Exception as error:
            _report(error)
            await layer.flush()
            await asyncio.sleep(TIMEOUT)
    while True:
        message = await layer.receive(channel)
        if message["from"] != _ME:
            yield message["type"], message["names"]


def _report(error: Exception | None) -> None:
    global _down
    if error and not _down:
        logger.warning("Redis does not answer, so screens may lag by a second: %r", error)
    elif _down and not error:
        logger.warning("Redis answers again.")
    _down = error is not None
