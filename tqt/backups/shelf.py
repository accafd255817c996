"""The backups that tqt keeps in the data folder, and putting one in the database's place."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, get_args

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.utils.translation import gettext as _

from tqt import datadir
from tqt.backups import archive, lines, postgres
from tqt.backups.errors import BadBackup

Occasion = Literal["start", "upgrade", "restore", "adventure", "asked"]

KEPT = 10
"""Of each automatic kind, so that many restarts cannot push out the copy from before an upgrade."""
_TIME = "%Y-%m-%d_%H-%M-%S-%f"
_NAME = re.compile(
    rf"(\d{{4}}-\d\d-\d\d_\d\d-\d\d-\d\d-\d{{6}})_({'|'.join(get_args(Occasion))})\.tqt"
)


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime
    occasion: str


def _folder() -> Path:
    folder = datadir.folder() / "backups"
    folder.mkdir(exist_ok=True)
    return folder


def backups() -> list[Backup]:
    """The newest first."""
    named = (
        (path, _NAME.fullmatch(path.name)) for path in sorted(_folder().iterdir(), reverse=True)
    )
    return [
        Backup(path, datetime.strptime(name[1], _TIME).replace(tzinfo=UTC), name[2])
        for path, name in named
        if name
    ]


def make(occasion: Occasion) -> Path:
    path = _folder() / f"{datetime.now(UTC):{_TIME}}_{occasion}.tqt"
    archive.write(path)
    alike = [backup for backup in backups() if backup.occasion == occasion != "asked"]
    for old in alike[KEPT:]:
        old.path.unlink()
    return path


def migrate() -> None:
    """Set the database up or upgrade it, keeping a copy from before any upgrade."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        if executor.loader.applied_migrations:
            make("upgrade")
        call_command("migrate", verbosity=0, skip_checks=True)


def put_back(database: Path) -> None:
    """Replace the live database with one from `archive.unpacked`. What it held is kept."""
    # Upgraded while it is still a draft, so that a failure changes nothing.
    with lines.to_file(database, DEFAULT_DB_ALIAS):
        call_command("migrate", verbosity=0, skip_checks=True)
    if postgres.in_use():
        _fill_postgres(database)
    else:
        _replace_file(database)


def _fill_postgres(database: Path) -> None:
    if MigrationRecorder(connection).applied_migrations():
        make("restore")
    migrate()
    postgres.load(database)


def _replace_file(database: Path) -> None:
    live = archive.database_path()
    connection.close()
    if live.exists():
        try:
            make("restore")
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            # Too damaged to read, which is the very time for a restore.
            stamp = f"{datetime.now(UTC):{_TIME}}"
            for part in list(live.parent.glob(f"{live.name}*")):
                part.rename(part.with_name(f"damaged_{stamp}_{part.name}"))
    archive.copy_database(database, live)


@contextmanager
def hold_folder(*, alone: bool) -> Iterator[None]:
    """Servers share the data folder, and a restore from the terminal needs it to itself.

    SQLite's own file locks serve, as they work everywhere and end with their process.
    """
    path = datadir.folder() / "in-use"
    busy = _("tqt is running. Stop it first, or restore from its Backups page.")
    with closing(sqlite3.connect(path, timeout=0.2, isolation_level=None)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            lock.execute("SELECT count(*) FROM sqlite_master")
        except sqlite3.OperationalError as error:
            raise BadBackup(busy if alone else _("A backup is being restored.")) from error
        if alone and postgres.in_use() and postgres.has_other_users():
            raise BadBackup(busy)
        yield
