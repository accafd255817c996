"""tqt under the load client."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from time import perf_counter

from tests.bench.load import Table
from tests.support.server import ROOT, clean_environment

QUIET = 1.5
"""The page sends a ping after so many seconds without a message."""


def prepare(server, orders):
    environment = {"TQT_DATA": str(server.data), "DJANGO_SETTINGS_MODULE": "tqt.settings"}
    output = subprocess.check_output(
        [sys.executable, "-m", "tests.bench.prepare"],
        input=json.dumps(orders).encode(),
        cwd=ROOT,
        env=clean_environment() | environment,
    )
    return json.loads(output)


class Ours(Table):
    def __init__(self, server, prepared):
        super().__init__()
        self._server, self._prepared = server, prepared
        self._sender, self._last_heard = None, {}
        self.sent = 0

    async def open(self):
        key = self._prepared["key"]
        for name, (role, cookie) in self._prepared["screens"].items():
            address = f"ws://127.0.0.1:{self._server.port}/ws/{key}/{role}/"
            socket = await self.dial(address, {"Cookie": cookie})
            await socket.recv()
            self.listen(name, socket)
            self.start(self._heartbeat(socket))
        return self

    async def _heartbeat(self, socket):
        self._last_heard[socket] = perf_counter()
        while True:
            await asyncio.sleep(self._last_heard[socket] + QUIET - perf_counter())
            if perf_counter() - self._last_heard[socket] >= QUIET:
                self._last_heard[socket] = perf_counter()
                await socket.send('{"do":"ping"}')

    def next_command(self):
        self._sender, command, kind = self._prepared["script"][self.sent]
        self.sent += 1
        return kind, self._sender, json.dumps({"do": "play", "command": command})

    async def is_news(self, socket, text):
        self._last_heard[socket] = perf_counter()
        return text != "{}"

    def is_answer(self, name, text):
        done = name == self._sender and text.endswith('"done":true}')
        return done and not text.startswith('{"refused"')

    def unstored(self):
        """How many of the commands sent are not in the database."""
        with closing(sqlite3.connect(self._server.data / "tqt.sqlite3")) as database:
            [[latest]] = database.execute(
                "SELECT max(number) FROM tables_revision"
                " WHERE table_id = (SELECT id FROM tables_table WHERE key = ?)",
                [self._prepared["key"]],
            )
        return self._prepared["revision"] + self.sent - latest
