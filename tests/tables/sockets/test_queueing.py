import asyncio

import pytest

from tqt.tables.sockets import queueing
from tqt.tables.sockets.client import Outbox


@pytest.fixture(autouse=True)
def own_queue(monkeypatch):
    monkeypatch.setattr(queueing, "_queue", asyncio.Lock())


def test_each_command_is_sent_before_the_next_one_runs():
    happened, outbox = [], Outbox()

    async def write():
        for _update in range(3):
            happened.append(f"sent {await outbox.get()}")

    async def command(name):
        await queueing.wait_for_earlier_commands()
        happened.append(f"ran {name}")
        outbox.put_nowait(name)

    async def together():
        await asyncio.gather(write(), *map(command, "abc"))

    asyncio.run(together())
    assert happened == ["ran a", "sent a", "ran b", "sent b", "ran c", "sent c"]


def test_a_command_that_waits_for_the_disk_holds_up_no_other():
    finished = []

    async def command(name, wait):
        await queueing.wait_for_earlier_commands()
        await wait()
        finished.append(name)

    async def together():
        flushed = asyncio.Event()

        async def flush():
            flushed.set()

        both = asyncio.gather(command("slow", flushed.wait), command("quick", flush))
        await asyncio.wait_for(both, 10)

    asyncio.run(together())
    assert finished == ["quick", "slow"]
