from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from tqt.backups import archive, shelf
from tqt.backups.errors import FAULTS
from tqt.cli import DataCommand


class Command(DataCommand):
    help = "Write everything that is stored to one file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="default: in the data folder")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if file and file.exists():
            raise CommandError(_("%s exists already. Pick another name.") % file)
        try:
            if file:
                archive.write(file)
            self.stdout.write(str(file or shelf.make("asked")))
        except FAULTS as error:
            cause = getattr(error, "strerror", None) or error
            raise CommandError(_("The backup could not be written: %s") % cause) from error
