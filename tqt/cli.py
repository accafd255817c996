"""The `tqt` command, which is also `manage.py`."""

import argparse
import os
import sqlite3
import sys
from collections.abc import Sequence
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError
from django.core.management import execute_from_command_line as django_main
from django.db import DatabaseError
from django.utils.translation import gettext as _

from tqt import datadir, deployment
from tqt.backups import shelf

USAGE = """\
tqt, the Evil Warlock's table

  tqt serve [--host H] [--port N] [--no-browser]   run the table
  tqt serve --workers N                            in N processes, with REDIS_URL
  tqt adventures [--json]                          list the library
  tqt import FILE [--out FILE] [--json]            add a quest to the library
  tqt simulate ID [--games N] [--json]             have bots play an adventure
  tqt backup [FILE]                                write everything to one file
  tqt restore FILE                                 go back to a backup
  tqt changepassword NAME                          set a forgotten password
  tqt invite [NOTE] [--days N]                     invite another Warlock
  tqt accounts [--suspend NAME]                    list the Warlocks

Each takes --data DIR, the folder that holds your games.
With several Warlocks, adventures, import and simulate take --account NAME.
"""


class DataCommand(BaseCommand):
    """A command that needs the data folder, and sets it up or upgrades it first."""

    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            shelf.migrate()
        except (DatabaseError, sqlite3.Error, OSError) as error:
            message = _("The database in %(folder)s cannot be opened: %(cause)s")
            raise CommandError(message % {"folder": datadir.folder(), "cause": error}) from error
        return super().execute(*args, **options)


def main(argv: Sequence[str] | None = None) -> None:
    # The settings depend on --data, so it is read before Django starts.
    parser = argparse.ArgumentParser(prog="tqt", add_help=False, allow_abbrev=False)
    parser.add_argument("--data")
    known, rest = parser.parse_known_args(argv)
    if not rest or rest[0] in ("-h", "--help"):
        sys.stdout.write(USAGE)
        return
    if known.data:
        os.environ[datadir.ENV] = known.data
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tqt.settings")
    try:
        if deployment.site():
            deployment.proxies()
        deployment.check_services()
        datadir.secret_key()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"tqt cannot use {datadir.folder()} as its data folder: {error.strerror}")
    django_main(["tqt", *rest])
