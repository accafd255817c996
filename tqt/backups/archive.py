"""The backup file: a zip of a manifest and a SQLite database, whichever kind tqt runs on."""

import json
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import IO, Annotated
from zipfile import ZIP_DEFLATED, ZipFile, is_zipfile

import msgspec
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from django.utils.translation import gettext as _

from tqt import datadir, disk
from tqt.backups import contents, kinds, postgres, scratch, sqlite
from tqt.backups.errors import BadBackup as BadBackup
from tqt.backups.errors import DamagedDatabase

FORMAT, VERSION = kinds.BACKUP, 1
MANIFEST, ABOUT, DATABASE = "manifest.json", "about.json", datadir.DATABASE
MOST_JSON_BYTES = 16_384


class About(msgspec.Struct, frozen=True):
    """Enough to list a backup without unpacking it. A file restores without it."""

    made: Annotated[datetime, msgspec.Meta(tz=True)]
    moment: Annotated[datetime, msgspec.Meta(tz=True)]
    """Its place among the data folder's backups. It never goes back, whatever the clock does."""
    digest: str
    holds: contents.Contents


def write(path: Path, moment: datetime | None = None, unless: Path | None = None) -> bool:
    """The file appears only once it has been read back, and only its owner may open it.

    Returns False, and writes nothing, if the backup `unless` holds the same and is whole.
    """
    now = timezone.now()
    with scratch.folder_in(path.parent) as folder:
        copy, draft = folder / DATABASE, folder / "draft"
        _copy_live_database(copy)
        with sqlite.opened(copy) as database:
            _drop_sign_ins(database)
            digest, holds = contents.digest(database), contents.summarise(database)
        if unless and (last := about(unless)) and last.digest == digest and _is_whole(unless):
            return False
        _inspect(copy)
        draft.touch(mode=0o600)
        with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "version": VERSION}))
            described = About(now, moment or now, digest, holds)
            archive.writestr(ABOUT, msgspec.json.encode(described))
            archive.write(copy, DATABASE)
        if not _is_whole(draft):
            raise BadBackup(_("The disk did not give back what was written to it."))
        disk.publish(draft, path)
    return True


def _copy_live_database(target: Path) -> None:
    if postgres.in_use():
        postgres.dump(target)
    elif sqlite.is_sound(sqlite.live_path()):
        sqlite.copy_rows(sqlite.live_path(), target)
    else:
        raise DamagedDatabase(_("The database is damaged, so no backup of it could be restored."))


def _drop_sign_ins(database: sqlite3.Connection) -> None:
    """A session's key is the cookie itself, so its very bytes must go."""
    if "django_session" in sqlite.tables(database):
        database.executescript("PRAGMA secure_delete=ON; DELETE FROM django_session")


def _is_whole(path: Path) -> bool:
    with suppress(*kinds.ZIP_FAULTS), ZipFile(path) as archive:
        return archive.testzip() is None
    return False


def about(path: Path) -> About | None:
    with (
        suppress(*kinds.ZIP_FAULTS, KeyError, msgspec.DecodeError),
        ZipFile(path) as archive,
        archive.open(ABOUT) as entry,
    ):
        return msgspec.json.decode(entry.read(MOST_JSON_BYTES), type=About)
    return None


@contextmanager
def unpacked(file: IO[bytes]) -> Iterator[Path]:
    """The database inside a backup, once it is known to be sound and no newer than this tqt."""
    with scratch.folder_in(datadir.folder()) as folder:
        database = folder / DATABASE
        _extract(file, database)
        _inspect(database)
        yield database


def _extract(file: IO[bytes], target: Path) -> None:
    if (kind := kinds.recognise(file)) in (
        kinds.CAMPAIGN,
        kinds.ADVENTURE,
        kinds.PACK,
        kinds.SPREADSHEET,
    ):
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
                manifest = json.loads(entry.read(MOST_JSON_BYTES))
            if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
                raise foreign
            if manifest["version"] > VERSION:
                raise _newer()
            if archive.getinfo(DATABASE).file_size > shutil.disk_usage(target.parent).free:
                raise BadBackup(_("There is not enough free disk space to unpack that backup."))
            with archive.open(DATABASE) as packed, target.open("wb") as copy:
                shutil.copyfileobj(packed, copy)
    except OSError:
        # The disk's fault, and not the file's.
        raise
    except (*kinds.ZIP_FAULTS, KeyError, TypeError) as error:
        raise damaged from error


def _inspect(path: Path) -> None:
    try:
        with sqlite.opened(path) as database:
            intact, tables = sqlite.is_intact(database), sqlite.tables(database)
            applied = set(database.execute("SELECT app, name FROM django_migrations"))
    except (sqlite3.DatabaseError, UnicodeError):
        intact = False
    if not intact:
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
