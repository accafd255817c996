"""`make bench`: how long a move takes to reach the last of six sockets, and its size.

It drives the real server over real websockets on loopback, with durable commits.
"""

import argparse
import asyncio
import json
import os
import platform
import statistics
import tempfile
import time

from websockets.asyncio.client import connect

from tests.bench.arena import PARTY, adventure, paces
from tests.clients import Mirror, Visitor
from tests.server import Server

WARM_UP_ROUNDS = 2


class Line(Mirror):
    """One socket. It notes when each message came before doing anything with it."""

    async def open(self, visitor, key, role):
        address = visitor.socket_address(key, role)
        self.socket = await connect(address, additional_headers=visitor.cookie_header, proxy=None)
        self.apply(json.loads(await self.socket.recv()))
        return self

    async def hear(self):
        text = await self.socket.recv()
        return time.perf_counter(), text

    async def drain(self, request, last):
        await self.socket.send(json.dumps(request))
        while True:
            update = json.loads(await self.socket.recv())
            assert "refused" not in update, update
            self.apply(update)
            if last(update):
                return

    async def ask(self, request):
        await self.drain(request, lambda update: update.get("done"))

    async def catch_up(self):
        await self.drain({"do": "ping"}, lambda update: not update)


async def timed(lines, sender, request):
    """Milliseconds from sending to the last socket's update, and each update's bytes."""
    for line in lines:
        await line.catch_up()
    text = json.dumps(request)
    hearing = asyncio.gather(*(line.hear() for line in lines))
    start = time.perf_counter()
    await sender.socket.send(text)
    heard = await asyncio.wait_for(hearing, 30)
    for line, (_when, message) in zip(lines, heard, strict=True):
        update = json.loads(message)
        assert "refused" not in update, update
        line.apply(update)
    return (max(when for when, _ in heard) - start) * 1000, [len(m.encode()) for _, m in heard]


async def one_table(server, rounds):
    warlock = Visitor(server).claim()
    key = warlock.open_table(adventure())
    ew = await Line().open(warlock, key, "master")
    phones = {
        seat: await Line().open(Visitor(server).join(ew.code), key, "phone") for seat in PARTY
    }
    lines = [ew, *phones.values(), await Line().open(warlock, key, "tv")]
    for seat, phone in phones.items():
        await phone.ask({"do": "take", "seat": seat})
    await ew.ask({"do": "options", "dice": "real", "phones_act": True})
    await ew.ask(ew.command("begin", seat="ew"))
    await ew.ask(ew.command("deal", seat="ew"))

    moves = []
    for number in range(WARM_UP_ROUNDS + rounds):
        for seat, phone in phones.items():
            faces, square = paces(seat, number)
            await phone.catch_up()
            await phone.ask(phone.command("move", seat))
            await phone.ask(phone.command("answer", "move", seat, faces=faces))
            step = phone.command("step", seat, square=square)
            moves.append(await timed(lines, phone, step))
            await phone.ask(phone.command("end_turn", seat))
        await ew.catch_up()
        await ew.ask(ew.command("end_turn", seat="ew"))
    for line in lines:
        await line.socket.close()
    return moves[WARM_UP_ROUNDS * len(PARTY) :]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer moves")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        moves = asyncio.run(one_table(server, 10 if options.quick else 100))
    times = [ms for ms, _sizes in moves]
    figures = {
        "moves": len(moves),
        "one_table_p50_ms": round(statistics.median(times), 2),
        "one_table_p99_ms": round(statistics.quantiles(times, n=100, method="inclusive")[98], 2),
        "move_bytes": round(statistics.mean(size for _ms, sizes in moves for size in sizes)),
        "move_bytes_max": max(size for _ms, sizes in moves for size in sizes),
    }
    if options.json:
        print(json.dumps(figures))
        return
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print(
        "{moves} moves at one table of six sockets\n"
        "command to last socket: median {one_table_p50_ms} ms, p99 {one_table_p99_ms} ms\n"
        "bytes a viewer, uncompressed: mean {move_bytes}, largest {move_bytes_max}".format(
            **figures
        )
    )


if __name__ == "__main__":
    main()
