import sqlite3

from django import db


class BadBackup(Exception):
    """Its text names the cause."""


FAULTS = (BadBackup, OSError, sqlite3.Error, db.Error)
"""All that making or restoring a backup can raise."""
