"""The real `tqt serve`, on loopback and a data folder of its own."""

import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NO_PROXY = urllib.request.ProxyHandler({})
QUICK = {"DJANGO_SETTINGS_MODULE": "tests.support.quick_settings"}
OF_AN_INSTALL = {
    "DJANGO_SETTINGS_MODULE",
    "TQT_DATA",
    "TQT_SECRET_KEY",
    "DATABASE_URL",
    "REDIS_URL",
    "TQT_SITE",
    "TQT_PROXY",
}


def clean_environment():
    return {k: v for k, v in os.environ.items() if k not in OF_AN_INSTALL}


class Server:
    def __init__(
        self, folder, command=(sys.executable, "-m", "tqt"), cwd=ROOT, env=None, options=()
    ):
        self.env, self._options = dict(env or {}), options
        self.data = Path(folder) / "data"
        self.port = 0
        self._command, self._cwd = command, cwd
        self._output = Path(folder) / "server.log"
        self._process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self):
        return self._process.pid

    @property
    def output(self):
        return self._output.read_text()

    @property
    def welcome_path(self):
        return re.search(r"/welcome/\w+/", self.output)[0]

    def start(self):
        """Start it, or start it again on the same port."""
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        with self._output.open("a") as output:
            self._process = subprocess.Popen(
                [*self._command, "serve", "--no-browser", *options, *self._options],
                stdout=output,
                stderr=subprocess.STDOUT,
                cwd=self._cwd,
                env=clean_environment() | {"TQT_BOT_PAUSE": "0"} | self.env,
            )
        deadline = time.monotonic() + 60
        while not (found := re.search(r"http://127\.0\.0\.1:(\d+)", self.output)):
            assert self._process.poll() is None and time.monotonic() < deadline, self.output
            time.sleep(0.05)
        self.port = int(found[1])
        while not self._healthy():
            assert self._process.poll() is None and time.monotonic() < deadline, self.output
            time.sleep(0.05)
        return self

    def kill(self):
        self._process.kill()
        self._process.wait()

    def run(self, *arguments):
        """Another `tqt` command on the same data folder."""
        command = [*self._command, *map(str, arguments), "--data", str(self.data)]
        env = clean_environment() | self.env
        return subprocess.run(command, capture_output=True, text=True, cwd=self._cwd, env=env)

    def _healthy(self):
        try:
            with urllib.request.build_opener(NO_PROXY).open(f"{self.url}/healthz", timeout=30):
                return True
        except OSError:
            return False

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()


@cache
def _migrated():
    folder = tempfile.TemporaryDirectory(prefix="tqt-test-")
    assert Server(folder.name).run("accounts").returncode == 0
    return folder


def quick_server(folder, env=None, **options):
    """Spared the two slow steps of a new install: migrating, and hashing passwords properly."""
    env = QUICK | (env or {})
    server = Server(folder, env=env, **options)
    if "DATABASE_URL" not in env:
        # Each install makes a secret key of its own.
        keyless = shutil.ignore_patterns("secret-key")
        shutil.copytree(Path(_migrated().name) / "data", server.data, ignore=keyless)
    return server


@contextmanager
def full_disk(server):
    """The system refuses the server's every write to a file."""
    before = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    yield
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)
