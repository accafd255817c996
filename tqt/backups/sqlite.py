"""Whole SQLite files: checking one for damage, copying one, and giving its free space back."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from django.conf import settings

from tqt.backups import postgres
from tqt.backups.errors import is_damage

_ROW_ENDS = """
    SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND (c.type = 'datetime' OR c.name IN ('source', 'cards'))
"""


def live_path() -> Path:
    return Path(str(settings.DATABASES["default"]["NAME"]))


def live_is_empty() -> bool:
    return not live_path().is_file() or live_path().stat().st_size == 0


@contextmanager
def opened(path: Path, timeout: float = 5) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path, timeout=timeout, isolation_level=None)) as database:
        database.execute("PRAGMA fullfsync=ON")
        yield database


def tables(database: sqlite3.Connection) -> set[str]:
    rows = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name for [name] in rows}


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def is_intact(database: sqlite3.Connection) -> bool:
    """Whether it passes SQLite's own check."""
    return bool(database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))


def is_sound(path: Path) -> bool:
    """Raises if the file could not be read for another cause than damage."""
    try:
        with opened(path) as database:
            return is_intact(database) and _has_every_row_end(database)
    except UnicodeError:
        return False
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return False
        raise


def _has_every_row_end(database: sqlite3.Connection) -> bool:
    """SQLite cannot see that the last page of a long row is blank, since nothing follows it.

    Our long rows end in a date or in JSON, which hold no NUL. A picture is named by its digest.
    """
    for table, column in database.execute(_ROW_ENDS).fetchall():
        blank = f"SELECT 1 FROM {quoted(table)} WHERE instr(CAST({quoted(column)} AS BLOB), x'00')"
        if database.execute(blank).fetchone():
            return False
    if "adventures_picture" not in tables(database):
        return True
    pictures = database.execute("SELECT digest, CAST(data AS BLOB) FROM adventures_picture")
    return all(sha256(data).hexdigest()[:40] in name for name, data in pictures)


def copy_rows(source: Path, target: Path) -> None:
    """To a new file, as of one moment, and with nothing of the rows that were deleted."""
    with opened(source) as database:
        database.execute("VACUUM INTO ?", [str(target)])


def copy_pages(source: Path, target: Path) -> None:
    """All or nothing, even while either is in use. Damage is copied as it is."""
    with opened(source) as old, opened(target) as new:
        old.backup(new)


def make_shrinkable(path: Path) -> None:
    """Rebuild the file, if need be, as one that gets smaller when rows are deleted."""
    with opened(path, timeout=0) as database:
        if database.execute("PRAGMA auto_vacuum").fetchone() == (0,):
            database.executescript("PRAGMA auto_vacuum=FULL; VACUUM")


def match_page_size(draft: Path, live: Path) -> None:
    """A database that keeps a log can only be overwritten with pages of its own size."""
    with opened(live) as model, opened(draft) as database:
        [size] = model.execute("PRAGMA page_size").fetchone()
        if database.execute("PRAGMA page_size").fetchone() != (size,):
            database.executescript(f"PRAGMA journal_mode=OFF; PRAGMA page_size={size}; VACUUM")


def give_space_back() -> None:
    """After a large deletion. If a reader is in the way, SQLite does it a little later."""
    if not postgres.in_use():
        with suppress(sqlite3.Error), opened(live_path(), timeout=0) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def keep_damaged(stamp: str) -> bool:
    """Copy the live database, as it is, to `damaged_…`. False if it is too far gone for that."""
    live = live_path()
    aside = live.with_name(f"damaged_{stamp}_{live.name}")
    aside.touch(mode=0o600)
    try:
        copy_pages(live, aside)
    except sqlite3.DatabaseError as error:
        aside.unlink()
        if not is_damage(error):
            raise
        return False
    return True
