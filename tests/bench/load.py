"""The load client, the same for tqt and for the peer: tables of six sockets, timed."""

import asyncio
import random
from contextlib import suppress
from time import perf_counter
from typing import NamedTuple

from websockets.asyncio.client import connect

PATIENCE = 10
GRACE = 0.25
"""How long to wait for the other sockets, once the sender has its answer. Some may get no news."""
REST = 0.01


class Sample(NamedTuple):
    verb: str
    """Or "reveal", for any command that brings squares to light."""
    ms: float | None
    """From sending to the last socket's update. None if the command was refused or not answered."""
    sizes: list[int]


class Table:
    """A subclass says how to open its sockets, what to send, and what the answers look like."""

    def __init__(self):
        self.sockets, self._tasks = {}, []
        self._heard, self._answered, self._all_heard = {}, asyncio.Event(), asyncio.Event()

    async def dial(self, address, headers=None):
        options = {"proxy": None, "compression": None, "ping_interval": None, "max_size": None}
        return await connect(address, additional_headers=headers, open_timeout=60, **options)

    def listen(self, name, socket):
        self.sockets[name] = socket
        self.start(self._read(name, socket))

    def start(self, coroutine):
        self._tasks.append(asyncio.create_task(coroutine))

    async def _read(self, name, socket):
        async for text in socket:
            now = perf_counter()
            if await self.is_news(socket, text):
                self._heard[name] = now, len(text.encode())
                if self.is_answer(name, text):
                    self._answered.set()
                if len(self._heard) == len(self.sockets):
                    self._all_heard.set()

    async def play(self, due=None):
        """A command that is held up by the last is timed from when it was due."""
        verb, sender, text = self.next_command()
        self._heard = {}
        self._answered.clear()
        self._all_heard.clear()
        start = due or perf_counter()
        await self.sockets[sender].send(text)
        try:
            await asyncio.wait_for(self._answered.wait(), PATIENCE)
        except TimeoutError:
            return Sample(verb, None, [])
        with suppress(TimeoutError):
            await asyncio.wait_for(self._all_heard.wait(), GRACE)
        times, sizes = zip(*self._heard.values(), strict=True)
        return Sample(verb, (max(times) - start) * 1000, list(sizes))

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*(socket.close() for socket in self.sockets.values()))


async def in_turn(tables, commands):
    """One command at a time, going round the tables, so that each meets the same machine."""
    samples = [[] for _table in tables]
    for _command in range(commands):
        for table, own in zip(tables, samples, strict=True):
            await asyncio.sleep(REST)
            own.append(await table.play())
    return samples


async def at_once(tables, commands, every):
    """Each table sends one command in each period, at a seeded random moment of it."""
    start = perf_counter() + 1

    async def keep_sending(number, table):
        rng, samples = random.Random(number), []
        for period in range(commands):
            due = start + (period + rng.random()) * every
            if (early := due - perf_counter()) > 0:
                await asyncio.sleep(early)
            # Waiting out `GRACE` for a screen with no news is not the server's doing.
            late = samples and (samples[-1].ms or 0) > every * 1000
            samples.append(await table.play(due if late and early < 0 else None))
        return samples

    each = await asyncio.gather(*(keep_sending(*pair) for pair in enumerate(tables)))
    return [sample for samples in each for sample in samples]
