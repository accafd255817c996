"""Telling failures of the disk or the database from bugs, and putting them in words."""

import errno
import logging
import sqlite3

from django import db
from django.utils.translation import gettext as _

from tqt.backups.errors import cause_of, is_damage, sqlite_code

_OF_THE_DISK = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EACCES, errno.EIO}
_OF_SQLITES_DISK = {
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
}


def explain(error: BaseException | None) -> str:
    """In words for the person at the page, or "" if storage is not to blame."""
    while error is not None:
        if isinstance(error, OSError | db.Error | sqlite3.Error) and (words := _words_for(error)):
            return words % cause_of(error)
        # Django turns a sign-in that could not be stored into an error of its own.
        error = error.__cause__ or error.__context__
    return ""


def _words_for(error: OSError | db.Error | sqlite3.Error) -> str:
    disk = _("tqt cannot write to its disk, which may be full or read-only (%s).")
    if isinstance(error, OSError):
        # `tempfile` reports a full disk as a missing folder.
        no_room = error.errno == errno.ENOENT and "temporary directory" in str(error)
        return disk if no_room or error.errno in _OF_THE_DISK else ""
    if is_damage(error):
        return _("The database is damaged (%s). Backups, or else tqt's terminal, has a way back.")
    if sqlite_code(error) in _OF_SQLITES_DISK:
        return disk
    # SQLite counts a mistake in a query among its operational errors.
    ours = sqlite_code(error) == sqlite3.SQLITE_ERROR
    if isinstance(error, db.OperationalError) and not ours:
        return _("The database is busy or out of reach (%s).")
    return ""


class BriefLog(logging.Filter):
    """A traceback would bury the one line that the person at the terminal can act on."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if record.name == "django.request" and (cause := explain(error)):
            record.msg, record.args, record.exc_info = "%s %s", (record.getMessage(), cause), None
        return True
