"""boardgame.io with file storage under the load client, if its folder is beside the checkout."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.bench.load import Table
from tests.support.server import ROOT

SOURCE = Path(os.environ.get("TQT_PEER", ROOT.parent / "shared" / "peer"))
INSTALLED = ROOT / ".venv" / "peer"
PLAYERS = 6
EVENT = "42/g,"
"""Socket.IO's prefix for an event in the game's namespace."""


def why_not():
    if not (SOURCE / "server.js").exists():
        return f"there is no {SOURCE / 'server.js'} (TQT_PEER names its folder)"
    return None if shutil.which("npm") else "npm is not installed"


@contextmanager
def serving():
    """Yields its port, or None where it is absent.

    Each measure starts its own: every two minutes its storage sweeps the files, and that sweep
    throws if it meets one that is half written.
    """
    if why_not():
        yield None
        return
    with tempfile.TemporaryDirectory() as folder, _running(folder) as port:
        yield port


@contextmanager
def _running(folder):
    INSTALLED.mkdir(parents=True, exist_ok=True)
    for name in ("package.json", "server.js"):
        shutil.copyfile(SOURCE / name, INSTALLED / name)
    if not (INSTALLED / "node_modules" / "boardgame.io").exists():
        subprocess.run(["npm", "install", "--silent"], cwd=INSTALLED, check=True, stdout=2)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {"PORT": str(port), "FLAT": str(Path(folder) / "flat"), "NODE_ENV": "production"}
    process = subprocess.Popen(
        ["node", "server.js"],
        cwd=INSTALLED,
        env=os.environ | settings,
        stdout=subprocess.DEVNULL,
    )
    try:
        _wait_for(port, process)
        yield port
    finally:
        process.kill()
        process.wait()


def _wait_for(port, process):
    for _attempt in range(600):
        assert process.poll() is None, "the peer did not start"
        with socket.socket() as probe:
            if not probe.connect_ex(("127.0.0.1", port)):
                return
        time.sleep(0.05)
    raise TimeoutError("the peer does not listen")


class Peer(Table):
    def __init__(self, port):
        super().__init__()
        self._port, self._match, self._moves = port, "", 0

    async def open(self):
        site = f"127.0.0.1:{self._port}"
        create = f"http://{site}/games/g/create"
        async with httpx.AsyncClient(trust_env=False, verify=False, timeout=60) as http:
            self._match = (await http.post(create, json={"numPlayers": PLAYERS})).json()["matchID"]
        for player in map(str, range(PLAYERS)):
            line = await self.dial(f"ws://{site}/socket.io/?EIO=4&transport=websocket")
            await line.recv()
            await line.send("40/g,")
            await line.recv()
            await line.send(EVENT + json.dumps(["sync", self._match, player, None, PLAYERS]))
            while not (await line.recv()).startswith(EVENT + '["sync"'):
                pass
            self.listen(player, line)
        return self

    def next_command(self):
        """Figure 1 steps to a free square, and back."""
        move = {"type": "move", "args": [1, 2 - self._moves % 2, 1], "playerID": "1"}
        event = ["update", {"type": "MAKE_MOVE", "payload": move}, self._moves, self._match, "1"]
        self._moves += 1
        return "step", "1", EVENT + json.dumps(event)

    async def is_news(self, socket, text):
        if text == "2":
            await socket.send("3")
        return text.startswith(EVENT + '["update"')

    def is_answer(self, name, text):
        return name == "1" and f'"_stateID":{self._moves}' in text[-2000:]
