"""The live tables' way to the database: one thread, whose connection stays open."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import Error, connection

P = ParamSpec("P")
T = TypeVar("T")

_thread = ThreadPoolExecutor(1, "tables")


async def stored(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def attempt() -> T:
        try:
            return work(*args, **kwargs)
        except Error:
            connection.close()
            raise

    return await asyncio.get_running_loop().run_in_executor(_thread, attempt)
