"""Who may use the data folder at once.

SQLite's own file locks serve, as they work everywhere and end with their process.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from django.utils.translation import gettext as _

from tqt import datadir
from tqt.backups import postgres
from tqt.backups.errors import BadBackup, sqlite_code

_ADDRESS = "serving-at"


class Busy(BadBackup):
    """Another process holds the lock."""


@contextmanager
def hold(path: Path, *, alone: bool, refusal: str = "") -> Iterator[None]:
    with closing(sqlite3.connect(path, timeout=0.2, isolation_level=None)) as lock:
        try:
            # With no journal it writes nothing, so it can be taken on a full disk.
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            lock.execute("SELECT count(*) FROM sqlite_master")
        except sqlite3.OperationalError as error:
            if sqlite_code(error) != sqlite3.SQLITE_BUSY:
                raise
            raise Busy(refusal) from error
        yield


@contextmanager
def serving(*, shared: bool) -> Iterator[None]:
    """Servers can be `shared` only if they hear of each other's changes, which takes Redis."""
    folder = datadir.folder()
    with ExitStack() as locks:
        restoring = _("A backup is being restored.")
        locks.enter_context(hold(folder / "in-use", alone=False, refusal=restoring))
        locks.enter_context(hold(folder / "serving", alone=not shared, refusal=_already_serving()))
        yield


def record_address(address: str) -> None:
    """For the refusal of a second server."""
    with suppress(OSError):
        (datadir.folder() / _ADDRESS).write_text(address, encoding="utf-8")


def _already_serving() -> str:
    folder, address = datadir.folder(), _("an address that it has not given yet")
    with suppress(OSError):
        address = (folder / _ADDRESS).read_text(encoding="utf-8", errors="replace") or address
    message = _("tqt is already serving %(folder)s, at %(address)s. Use that one, or stop it.")
    return message % {"folder": folder, "address": address}


@contextmanager
def restoring() -> Iterator[None]:
    """A restore from the terminal needs the database to itself."""
    running = _("tqt is running. Stop it first, or restore from its Backups page.")
    with hold(datadir.folder() / "in-use", alone=True, refusal=running):
        if postgres.in_use() and postgres.has_other_users():
            raise Busy(running)
        yield
