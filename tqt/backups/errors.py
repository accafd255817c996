import sqlite3

from django import db


class BadBackup(Exception):
    """Its text names the cause."""


class DamagedDatabase(BadBackup):
    """The database in use is not sound, so a backup of it would be worthless."""


FAULTS = (BadBackup, OSError, sqlite3.Error, db.Error)
"""All that making or restoring a backup can raise."""


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def sqlite_code(error: BaseException) -> int:
    """SQLite's primary result code, even under Django's wrapper. It is 0 for other errors."""
    original = error.__cause__ if isinstance(error, db.Error) else error
    return getattr(original, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    return sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
