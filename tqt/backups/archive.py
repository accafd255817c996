"""The backup file: a zip of a manifest and a SQLite database, whichever kind tqt runs on."""

import json
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from django.conf import settings
from django.db.migrations.loader import MigrationLoader
from django.utils.translation import gettext as _

from tqt import datadir
from tqt.backups import kinds, postgres
from tqt.backups.errors import BadBackup as BadBackup

FORMAT, VERSION = kinds.BACKUP, 1
MANIFEST, DATABASE = "manifest.json", "tqt.sqlite3"
MOST_MANIFEST_BYTES = 4096


def database_path() -> Path:
    return Path(str(settings.DATABASES["default"]["NAME"]))


def copy_database(source: Path, target: Path) -> None:
    """Whole and consistent, even while either is in use."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def write(path: Path) -> None:
    """The file appears only once it is complete, and only its owner may read its secrets."""
    with TemporaryDirectory(dir=path.parent, prefix=".tqt-") as folder:
        copy, draft = Path(folder, DATABASE), Path(folder, "draft")
        if postgres.in_use():
            postgres.dump(copy)
        else:
            copy_database(database_path(), copy)
        draft.touch(mode=0o600)
        with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "version": VERSION}))
            archive.write(copy, DATABASE)
        draft.replace(path)


@contextmanager
def unpacked(file: IO[bytes]) -> Iterator[Path]:
    """The database inside a backup, once it is known to be sound and no newer than this tqt."""
    with TemporaryDirectory(dir=datadir.folder(), prefix=".tqt-") as folder:
        database = Path(folder, DATABASE)
        _extract(file, database)
        _inspect(database)
        yield database


def _extract(file: IO[bytes], target: Path) -> None:
    if (kind := kinds.recognise(file)) in (kinds.CAMPAIGN, kinds.ADVENTURE):
        raise BadBackup(kinds.directions(kind))
    foreign = BadBackup(_("That is not a tqt backup."))
    damaged = BadBackup(_("That backup is cut off or damaged."))
    began_as_zip = file.read(2) == b"PK"
    if not is_zipfile(file):
        raise damaged if began_as_zip else foreign
    try:
        with ZipFile(file) as archive:
            if MANIFEST not in archive.namelist():
                raise foreign
            with archive.open(MANIFEST) as entry:
                manifest = json.loads(entry.read(MOST_MANIFEST_BYTES))
            if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
                raise foreign
            if manifest["version"] > VERSION:
                raise _newer()
            if archive.getinfo(DATABASE).file_size > shutil.disk_usage(target.parent).free:
                raise BadBackup(_("There is not enough free disk space to unpack that backup."))
            with archive.open(DATABASE) as packed, target.open("wb") as copy:
                shutil.copyfileobj(packed, copy)
    except (
        BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        RuntimeError,
        TypeError,
        ValueError,
    ) as error:
        raise damaged from error


def _inspect(database: Path) -> None:
    try:
        with closing(sqlite3.connect(database)) as connection:
            sound = connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            applied = set(connection.execute("SELECT app, name FROM django_migrations"))
            tables = {name for [name] in connection.execute("SELECT name FROM sqlite_master")}
    except (sqlite3.DatabaseError, UnicodeError):
        sound = False
    if not sound:
        raise BadBackup(_("The database in that backup is damaged."))
    loader = MigrationLoader(None)
    if not applied <= loader.disk_migrations.keys():
        raise _newer()
    for model in loader.graph.make_state(sorted(applied)).apps.get_models(
        include_auto_created=True
    ):
        if (table := model._meta.db_table) not in tables:
            raise BadBackup(_("The database in that backup lacks its table “%s”.") % table)


def _newer() -> BadBackup:
    return BadBackup(_("That backup was made by a newer version of tqt. Upgrade first."))
