"""Putting a backup in the database's place."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.migrations.recorder import MigrationRecorder

from tqt import datadir
from tqt.backups import automatic, own_connections, postgres, sqlite, startup, store
from tqt.backups.errors import FAULTS, BadBackup


def replace_database(database: Path, amend: Callable[[Path], None]) -> None:
    """Replace the live database with one from `archive.unpacked`. What it held is kept.

    `amend` may change the file first. Both databases are then up to date, if they can be.
    """
    with store.lock:
        # Upgraded while it is still a draft, so that a failure changes nothing.
        upgrade(database)
        if postgres.in_use():
            _fill_postgres(database, amend)
        else:
            _replace_file(database, amend)
        automatic.forget_trouble()


def upgrade(database: Path) -> None:
    with own_connections.to_file(database, DEFAULT_DB_ALIAS):
        startup.run_migrations()


def _fill_postgres(database: Path, amend: Callable[[Path], None]) -> None:
    if MigrationRecorder(connection).applied_migrations():
        store.make("restore")
    startup.migrate()
    amend(database)
    postgres.load(database)


def _replace_file(database: Path, amend: Callable[[Path], None]) -> None:
    live = sqlite.live_path()
    if not sqlite.live_is_empty() and _keep_what_is_there():
        with suppress(*FAULTS):
            startup.run_migrations()
    else:
        connection.close()
        _move_aside(live)
        live.touch(mode=0o600)
    amend(database)
    connection.close()
    sqlite.make_shrinkable(database)
    sqlite.match_page_size(database, live)
    sqlite.copy_pages(database, live)
    datadir.make_private()
    sqlite.give_space_back()


def _keep_what_is_there() -> bool:
    """False if SQLite cannot read it at all."""
    try:
        store.make("restore")
    except BadBackup:
        # No backup can be made of it, which is the very time for a restore.
        return sqlite.keep_damaged(store.stamp())
    return True


def _move_aside(live: Path) -> None:
    stamp = store.stamp()
    for part in list(live.parent.glob(f"{live.name}*")):
        part.rename(part.with_name(f"damaged_{stamp}_{part.name}"))
