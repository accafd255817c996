"""Database connections of a backup's own, which only the thread that opens them can see."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import load_backend


def to_site() -> AbstractContextManager[BaseDatabaseWrapper]:
    """Outside the pool, and outside any transaction of the caller's."""
    options = dict(connections[DEFAULT_DB_ALIAS].settings_dict["OPTIONS"])
    options.pop("pool", None)
    return _line("site", {"OPTIONS": options})


def to_file(path: Path, alias: str = "file") -> AbstractContextManager[BaseDatabaseWrapper]:
    """A SQLite file that is only a draft, so nothing waits for the disk."""
    options = {"init_command": "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF;"}
    return _line(alias, {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options})


@contextmanager
def _line(alias: str, changes: dict[str, Any]) -> Iterator[BaseDatabaseWrapper]:
    usual = connections[DEFAULT_DB_ALIAS]
    config = usual.settings_dict | changes
    connections[alias] = line = load_backend(config["ENGINE"]).DatabaseWrapper(config, alias)
    try:
        yield line
    finally:
        del connections[alias]
        connections[DEFAULT_DB_ALIAS] = usual
        line.close()
