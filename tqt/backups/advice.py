"""What to tell somebody at the terminal whose database is damaged or lost."""

from django.utils.translation import gettext as _

from tqt.backups.store import Backup
from tqt.invocation import command_line


def way_back(sound: Backup | None) -> str:
    if sound is None:
        return _("The data folder holds no sound backup. If you have one, use tqt restore FILE.")
    message = _("To go back to the last sound backup, of %(date)s, stop tqt and run:\n%(command)s")
    date = f"{sound.made.astimezone():%Y-%m-%d %H:%M}"
    return message % {"date": date, "command": command_line("restore", str(sound.path))}
