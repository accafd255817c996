from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from campaigns.restore import restorer
from tqt.backups import archive, automatic, locks
from tqt.backups.errors import FAULTS


class Command(BaseCommand):
    """Not a `DataCommand`, since it must work when the database cannot be opened."""

    help = "Replace everything that is stored with a backup."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with (
                locks.restoring(),
                file.open("rb") as backup,
                archive.unpacked(backup) as database,
            ):
                warning = restorer.restore(database)
        except FAULTS as error:
            raise CommandError(error) from error
        self.stdout.write(_("Restored from %s.") % file)
        if warning:
            self.stdout.write(warning)
        # The hall says so if it fails.
        with suppress(*FAULTS):
            automatic.back_up("restored")
