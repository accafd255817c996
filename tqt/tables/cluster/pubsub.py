"""Notes between workers. Any of them may be lost, so a note only says where to look."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Collection
from typing import Any, Literal

from channels.layers import get_channel_layer
from django.conf import settings

logger = logging.getLogger(__name__)

Subject = Literal["changed", "replaced", "signed-out"]

LAYER = "workers"
GROUP = "tables"
PATIENCE = 2

_ME = secrets.token_hex(8)
_untold: set[str] = set()
_telling: asyncio.Task[None] | None = None
_down = False


def shared() -> bool:
    """Whether other processes may be serving the same tables."""
    return LAYER in settings.CHANNEL_LAYERS


def _layer() -> Any:
    return get_channel_layer(LAYER)


def tell(key: str) -> None:
    """Say that a table has changed, without holding up its own screens."""
    global _telling
    if shared():
        _untold.add(key)
        if _telling is None or _telling.done():
            _telling = asyncio.create_task(_tell_all())


async def _tell_all() -> None:
    while keys := list(_untold):
        _untold.clear()
        await say("changed", keys)


async def say(subject: Subject, names: Collection[str] | None) -> None:
    if not shared():
        return
    note = {"type": subject, "names": None if names is None else list(names), "from": _ME}
    try:
        async with asyncio.timeout(PATIENCE):
            await _layer().group_send(GROUP, note)
    except Exception as error:
        _report(error)
    else:
        _report(None)


async def notes() -> AsyncIterator[tuple[Subject, list[str] | None]]:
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
            await asyncio.sleep(PATIENCE)
    while True:
        note = await layer.receive(channel)
        if note["from"] != _ME:
            yield note["type"], note["names"]


def _report(error: Exception | None) -> None:
    global _down
    if error and not _down:
        logger.warning("Redis does not answer, so screens may lag by a second: %r", error)
    elif _down and not error:
        logger.warning("Redis answers again.")
    _down = error is not None
