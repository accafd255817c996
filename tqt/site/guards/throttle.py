"""Limits a device's use of the server. Past the limit its messages wait, and none is dropped."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import lru_cache
from time import monotonic, thread_time

MESSAGES_A_SECOND = 100
SHARE = 0.5
"""A device's share of the event loop's time, which limits requests that are few but slow."""
BURST = 10.0
"""Seconds of work that an idle device may ask for at once."""
CONNECTING = 0.25
MOST_CHARGED = 0.25
"""The loop also works for others while a request waits, and that is not the sender's doing."""


class Throttle:
    def __init__(self) -> None:
        self._paid_off = 0.0

    def _charge(self, seconds: float) -> None:
        self._paid_off = max(self._paid_off, monotonic()) + seconds

    def _overdrawn(self) -> float:
        return self._paid_off - BURST - monotonic()

    def may_connect(self) -> bool:
        if self._overdrawn() > 0:
            return False
        self._charge(CONNECTING)
        return True

    async def run(self, work: Callable[[], Awaitable[None]]) -> None:
        self._charge(least := 1 / MESSAGES_A_SECOND)
        if (wait := self._overdrawn()) > 0:
            await asyncio.sleep(wait)
        began = thread_time()
        await work()
        self._charge(max(min((thread_time() - began) / SHARE, MOST_CHARGED) - least, 0))


@lru_cache(maxsize=4096)
def throttle_of(table: str, device: int | None) -> Throttle:
    """One for all of a device's sockets, and kept between them. The host's screens are `None`."""
    return Throttle()
