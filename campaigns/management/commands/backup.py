from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from tqt.backups import archive, automatic
from tqt.backups.errors import FAULTS, cause_of
from tqt.cli import DataCommand


class Command(DataCommand):
    help = "Write everything that is stored to one file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="default: in the data folder")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if file and not file.parent.is_dir():
            raise CommandError(_("There is no folder %s.") % file.parent)
        if file and file.exists():
            raise CommandError(_("%s exists already. Pick another name.") % file)
        try:
            if file:
                archive.write(file)
            self.stdout.write(str(file or automatic.back_up("asked")))
        except FAULTS as error:
            raise CommandError(
                _("The backup could not be written: %s") % cause_of(error)
            ) from error
