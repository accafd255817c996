"""Getting the database ready for a command: setting it up, upgrading it, or saying why not."""

import logging
import sqlite3
from contextlib import suppress

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.utils.translation import gettext as _

from tqt import datadir
from tqt.backups import advice, postgres, sqlite, store
from tqt.backups.errors import BadBackup, DamagedDatabase, is_damage

logger = logging.getLogger(__name__)


def prepare() -> None:
    """Raises `BadBackup` rather than start afresh where a database has been lost."""
    if not postgres.in_use():
        _prepare_file()
    try:
        if not MigrationRecorder(connection).applied_migrations() and store.backups():
            _stop_a_new_install()
        migrate()
    except (DatabaseError, sqlite3.Error) as error:
        if not is_damage(error):
            raise
        raise unusable(error) from error
    if not postgres.in_use():
        # It needs a sound file, free space and no other writer, and the next start tries again.
        with suppress(sqlite3.Error):
            sqlite.make_shrinkable(sqlite.live_path())


def cannot_open(cause: Exception | str) -> str:
    message = _("The database in %(folder)s cannot be opened: %(cause)s")
    return message % {"folder": datadir.folder(), "cause": cause}


def unusable(error: Exception) -> DamagedDatabase:
    return DamagedDatabase(f"{cannot_open(error)}\n{_way_back()}")


def _prepare_file() -> None:
    if sqlite.live_is_empty():
        # Before SQLite sees it, as it would throw the file's log away.
        if store.backups():
            _stop_a_new_install()
        sqlite.live_path().touch(mode=0o600)
    datadir.make_private()


def _stop_a_new_install() -> None:
    lost = _("The database is empty or missing, but %s holds backups.") % store.folder()
    if postgres.in_use():
        # Somebody chose this database, perhaps for that very reason.
        logger.warning("%s\n%s", lost, _way_back())
        return
    afresh = _("To start with nothing instead, move that folder somewhere else.")
    raise BadBackup(f"{lost}\n{_way_back()}\n{afresh}")


def _way_back() -> str:
    return advice.way_back(store.last_sound())


def run_migrations() -> None:
    call_command("migrate", verbosity=0, skip_checks=True)


def migrate() -> None:
    """Set the database up or upgrade it, keeping a copy from before any upgrade."""
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    try:
        if executor.loader.applied_migrations:
            store.make("upgrade")
    except DamagedDatabase:
        sqlite.keep_damaged(store.stamp())
        _migrate_despite_damage()
    else:
        run_migrations()


def _migrate_despite_damage() -> None:
    """Most of it can still be exported, and the hall can offer a way back only if tqt starts."""
    # After each step Django would read every table to check its keys, and stop at the damage.
    wrapper = vars(connections[DEFAULT_DB_ALIAS])
    wrapper["check_constraints"] = lambda table_names=None: None
    try:
        run_migrations()
    except (DatabaseError, ValueError) as error:
        raise unusable(error) from error
    finally:
        del wrapper["check_constraints"]
