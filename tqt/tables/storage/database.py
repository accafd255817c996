"""The live tables' way to the database: one thread, whose connection stays open."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any, ParamSpec, TypeVar

from django.db import Error, connection, transaction

P = ParamSpec("P")
T = TypeVar("T")

UNCHECKED_SECONDS = 0.5
"""Seconds for which a connection that has just worked is used without a check."""

_thread = ThreadPoolExecutor(1, "tables")
_used = 0.0


class WriteConflict(Exception):
    """Another process has changed the table first, so nothing was written."""


async def in_database_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await _submit(partial(work, *args, **kwargs))


def _submit(work: Callable[[], T]) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(_thread, _connected, work)


def _connected(work: Callable[[], T]) -> T:
    global _used
    if monotonic() - _used > UNCHECKED_SECONDS:
        _drop_if_dead()
    try:
        return work()
    except Error:
        connection.close()
        raise
    finally:
        _used = monotonic()


def _drop_if_dead() -> bool:
    if dead := connection.connection is not None and not connection.is_usable():
        connection.close()
    return dead


@dataclass
class _Write:
    order: int
    work: Callable[[], None]
    done: bool = False
    error: Exception | None = None


_waiting: deque[_Write] = deque()


def committed(order: int, work: Callable[[], None]) -> Coroutine[Any, Any, None]:
    """Start a write at once. Awaiting the result waits until the write is durable.

    Writes that wait together share one flush of the disk. `work` must be one write that is safe to
    repeat. Every process takes its locks by `order`.
    """
    write = _Write(order, work)
    _waiting.append(write)
    flushed = _submit(partial(_flush, write))

    async def durable() -> None:
        # Waiting for one that is done would let other tables' commands go first.
        if not write.done:
            await asyncio.shield(flushed)
        if write.error:
            raise write.error

    return durable()


def _flush(own: _Write) -> None:
    if own.done:
        return
    batch = sorted((_waiting.popleft() for _ in range(len(_waiting))), key=lambda w: w.order)
    if len(batch) == 1 or not _commit_together(batch):
        for write in batch:
            _commit_alone(write)
    for write in batch:
        write.done = True


def _commit_together(batch: list[_Write]) -> bool:
    """False if one write may have failed the whole transaction, so each must be tried alone."""
    begun = False
    try:
        with transaction.atomic():
            begun = True
            for write in batch:
                try:
                    write.work()
                except WriteConflict as conflict:
                    write.error = conflict
    except Exception as error:
        for write in batch:
            write.error = error
        # If it is locked or out of reach, each would only wait to hear the same.
        return not (_drop_if_dead() or begun)
    return True


def _commit_alone(write: _Write) -> None:
    # A connection may be lost after the write has arrived. Only repeating it can tell.
    for _attempt in range(2):
        try:
            write.work()
            write.error = None
            return
        except Exception as error:
            write.error = error
            if not _drop_if_dead():
                return
