"""Real PostgreSQL and Redis for the tests, on loopback and in folders of their own."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

PATIENCE = 60


def program(name):
    """Debian keeps PostgreSQL's servers off the PATH."""
    kept = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    if found := shutil.which(name) or (kept and kept[-1]):
        return str(found)
    message = f"{name} is not installed"
    return pytest.fail(message) if os.environ.get("CI") == "true" else pytest.skip(message)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Service:
    """A server that can be stopped, and started again on the same port."""

    stop_signal = signal.SIGKILL
    user = {}

    def __init__(self):
        self.port = free_port()
        self.folder = None
        self._process = None

    def start(self):
        log = self.folder / "log"
        with log.open("a") as output:
            self._process = subprocess.Popen(
                self._command(), stdout=output, stderr=output, cwd=self.folder, **self.user
            )
        deadline = time.monotonic() + PATIENCE
        while not self._answers():
            assert self._process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)
        return self

    def stop(self):
        if self._process:
            self._process.send_signal(self.stop_signal)
            self._process.wait()

    def _prepare(self):
        pass

    def __enter__(self):
        # Not under pytest's folder, which another user could not enter.
        self.folder = Path(tempfile.mkdtemp(prefix="tqt-service-"))
        try:
            self._prepare()
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def _command(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return [program("redis-server"), *options]

    def _answers(self):
        try:
            with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as line:
                line.sendall(b"PING\r\n")
                return line.recv(16).startswith(b"+PONG")
        except OSError:
            return False


class Postgres(Service):
    stop_signal = signal.SIGINT

    def __init__(self):
        super().__init__()
        # PostgreSQL refuses to run as root.
        if os.geteuid() == 0:
            self.user = {"user": "nobody", "group": 65534, "extra_groups": []}

    def url(self, database="postgres"):
        return f"postgres://tqt@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty database."""
        return new_database(self.url())

    def _prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user["user"])
        options = ["--username=tqt", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        command = [program("initdb"), *options, "data"]
        made = subprocess.run(command, capture_output=True, cwd=self.folder, **self.user)
        assert made.returncode == 0, made.stderr

    def _command(self):
        return [program("postgres"), "-D", "data", "-h", "127.0.0.1", f"-p{self.port}", "-k", ""]

    def _answers(self):
        import psycopg

        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True


def sql(url, statement, parameters=None):
    """Run one statement, and return its rows."""
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, parameters)
        return cursor.fetchall() if cursor.description else []


def new_database(beside):
    name = f"tqt_{secrets.token_hex(4)}"
    sql(beside, f"CREATE DATABASE {name}")
    return f"{beside.rpartition('/')[0]}/{name}"
