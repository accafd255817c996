"""Carrying every row between PostgreSQL and a SQLite file, which is what a backup holds."""

from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from django.utils.translation import gettext as _

from tqt.backups import own_connections
from tqt.backups.errors import BadBackup

ROWS_AT_ONCE = 100
PATIENCE = "20s"


def in_use() -> bool:
    return connection.vendor == "postgresql"


def dump(target: Path) -> None:
    """The database as it stands at one moment, even if it has not been upgraded yet."""
    with own_connections.to_site() as site, own_connections.to_file(target) as file:
        models = _models_of(site)
        with file.schema_editor() as editor:
            for model in models:
                if not model._meta.auto_created:
                    editor.create_model(model)
        with transaction.atomic(site.alias), transaction.atomic(file.alias):
            _run(site, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            # Before the snapshot is taken, as a restore's TRUNCATE would empty it.
            _lock(site, models, "ACCESS SHARE")
            for model in models:
                _copy(model, site, file)


def load(source: Path) -> None:
    """All or nothing. Both databases must be up to date."""
    models = apps.get_models(include_auto_created=True)
    tables = [model._meta.db_table for model in models]
    with (
        own_connections.to_site() as site,
        own_connections.to_file(source) as file,
        transaction.atomic(site.alias),
    ):
        _lock(site, models, "ACCESS EXCLUSIVE")
        # Restarting the sequences here makes `setval` below part of the transaction too.
        _run(site, *site.ops.sql_flush(no_style(), tables, reset_sequences=True))
        for model in models:
            try:
                _copy(model, file, site)
            except (DataError, IntegrityError, ValueError) as error:
                message = _("PostgreSQL cannot take a row of %(table)s in that backup: %(cause)s.")
                names = {"table": model._meta.db_table, "cause": str(error).partition("\n")[0]}
                raise BadBackup(message % names) from error
        _run(site, *site.ops.sequence_reset_sql(no_style(), models))


def has_other_users() -> bool:
    """Whether tqt is running on this database, on any machine."""
    with own_connections.to_site() as site, site.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
            "AND application_name = current_setting('application_name') AND pid <> pg_backend_pid()"
        )
        return cursor.fetchone() is not None


def _models_of(site: BaseDatabaseWrapper) -> list[type[Model]]:
    loader = MigrationLoader(site)
    applied, known = set(loader.applied_migrations), set(loader.disk_migrations)
    if not applied <= known:
        raise BadBackup(_("The database belongs to a newer version of tqt."))
    nodes: Any = sorted(applied)
    registry = apps if applied == known else loader.project_state(nodes).apps
    return [*registry.get_models(include_auto_created=True), MigrationRecorder.Migration]


def _lock(site: BaseDatabaseWrapper, models: list[type[Model]], mode: str) -> None:
    tables = ", ".join(sorted(site.ops.quote_name(model._meta.db_table) for model in models))
    _run(site, f"SET LOCAL lock_timeout = '{PATIENCE}'", f"LOCK {tables} IN {mode} MODE")


def _run(database: BaseDatabaseWrapper, *statements: str) -> None:
    with database.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)


def _copy(model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Not through `bulk_create`, which would stamp each row with today's date."""
    fields, quote = model._meta.concrete_fields, target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"
    rows = model._base_manager.using(source.alias).order_by("pk")
    values: Any = rows.values_list(*(field.attname for field in fields)).iterator(ROWS_AT_ONCE)
    with target.cursor() as cursor, closing(values):
        while batch := list(islice(values, ROWS_AT_ONCE)):
            prepared = [
                [
                    field.get_db_prep_save(value, target)
                    for field, value in zip(fields, row, strict=True)
                ]
                for row in batch
            ]
            cursor.executemany(insert, prepared)
