"""Folders for a backup's work in progress, and clearing those that a killed process left."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tqt import datadir
from tqt.backups import locks

PREFIX, LOCK = "tqt-unfinished-", "lock"


@contextmanager
def folder_in(parent: Path) -> Iterator[Path]:
    sweep(parent)
    with (
        TemporaryDirectory(dir=parent, prefix=PREFIX) as folder,
        locks.hold(Path(folder, LOCK), alone=True),
    ):
        yield Path(folder)


def sweep(parent: Path) -> None:
    for folder in [*parent.glob(f"{PREFIX}*"), *parent.glob(".tqt-*")]:
        with suppress(locks.Busy, OSError, sqlite3.Error):
            # Its maker takes the lock before it writes the database, so one without may be new.
            if (folder / datadir.DATABASE).exists():
                with locks.hold(folder / LOCK, alone=True):
                    pass
                shutil.rmtree(folder)
