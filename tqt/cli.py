"""The `tqt` command, which is also `manage.py`."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError
from django.core.management import execute_from_command_line as django_main
from django.db import DatabaseError

from tqt import datadir
from tqt.backups import startup
from tqt.backups.errors import FAULTS, BadBackup, is_damage
from tqt.engine.garbage import YOUNG_OBJECTS
from tqt.site import deployment
from tqt.site.storage_faults.causes import explain

USAGE = """\
tqt, the Evil Warlock's table

  tqt serve [--host H] [--port N] [--no-browser]   run the table
  tqt serve --workers N                            in N processes, with REDIS_URL
  tqt adventures [--json]                          list the library
  tqt import FILE [--out FILE] [--json]            add a quest to the library
  tqt import PICTURE [--page N] [--json]           make a draft from a photograph or PDF
  tqt import PACK [--replace] [--json]             install or update a pack
  tqt pack FILE [--title T] [--campaign NAME]      make a pack to give away
  tqt cards export FILE                            write the cards as .xlsx or .csv
  tqt cards import FILE [--dry-run] [--json]       add and change cards from one
  tqt cards list [--json]                          list the compendium
  tqt simulate ID [--games N] [--json]             have bots play an adventure
  tqt simulate --campaign [--games N] [--json]     or the whole bundled campaign
  tqt backup [FILE]                                write everything to one file
  tqt restore FILE                                 go back to a backup
  tqt changepassword NAME                          set a forgotten password
  tqt invite [NOTE] [--days N]                     invite another Warlock
  tqt accounts [--suspend NAME]                    list the Warlocks

Each takes --data DIR, the folder that holds your games.
With several Warlocks, adventures, import, pack, cards and simulate take --account NAME.
"""


class DataCommand(BaseCommand):
    """A command that needs the data folder, and sets it up or upgrades it first."""

    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        with ExitStack() as held:
            try:
                held.enter_context(self.lock())
                startup.prepare()
            except BadBackup as error:
                raise CommandError(error) from error
            except FAULTS as error:
                raise CommandError(startup.cannot_open(explain(error) or error)) from error
            try:
                return super().execute(*args, **options)
            except DatabaseError as error:
                if not is_damage(error):
                    raise
                raise CommandError(startup.unusable(error)) from error

    def lock(self) -> AbstractContextManager[None]:
        """Held while the command runs, and taken before the database is touched."""
        return nullcontext()


def _refuse_a_wrong_folder(arguments: list[str]) -> None:
    """These commands mean nothing on a new install, so the folder must have been mistyped."""
    needs_install = arguments[0] in ("backup", "changepassword")
    exempt = os.environ.get("DATABASE_URL") or {"-h", "--help"}.intersection(arguments)
    if needs_install and not exempt and not datadir.holds_install():
        raise ImproperlyConfigured(
            f"There is no tqt database in {datadir.folder()}. "
            "Give --data the folder that tqt serve prints when it starts."
        )


def main(argv: Sequence[str] | None = None) -> None:
    # Importing makes no garbage, and Python would spend a tenth of the start looking for some.
    gc.set_threshold(YOUNG_OBJECTS)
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
        _refuse_a_wrong_folder(rest)
        datadir.secret_key()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"tqt cannot use {datadir.folder()} as its data folder: {error.strerror}")
    django_main(["tqt", *rest])
