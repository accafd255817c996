"""`tqt pack`: make a pack, or the next edition of one."""

from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import transaction
from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.formats.errors import BadFile
from adventures.management.terminal import cannot_write, say
from campaigns.models.packs import MAX_TITLE
from campaigns.packs import files, limits, making
from campaigns.packs.making import Choice
from tqt.accounts.models import Account
from tqt.accounts.terminal import add_account_option, chosen_account
from tqt.cli import DataCommand


class Command(DataCommand):
    help = _("Write your cards, boards, adventures and settings to a pack.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument(
            "--title", help=_("by default the file's name; a known one makes its next edition")
        )
        parser.add_argument("--campaign", metavar="NAME", help=_("add this campaign's diagram"))
        add_account_option(parser)

    @transaction.atomic
    def handle(self, *args: Any, **options: Any) -> None:
        path, owner = Path(options["file"]), chosen_account(options["account"])
        title = (options["title"] or path.stem).strip()
        if not 0 < len(title) <= MAX_TITLE:
            raise CommandError(_("A pack's name has from 1 to %s characters.") % MAX_TITLE)
        try:
            _refuse_to_overwrite(path)
            made = making.make(owner, title, _choice(owner, title, options["campaign"]))
            path.write_bytes(made.file)
        except BadFile as error:
            raise CommandError(str(error)) from error
        except OSError as error:
            raise cannot_write(path, error) from error
        message = _("Wrote edition %(edition)s of “%(title)s” to %(file)s.")
        say(self.stdout, message % {"edition": made.edition, "title": title, "file": path})


def _refuse_to_overwrite(path: Path) -> None:
    if path.is_file() and (size := path.stat().st_size):
        is_pack = size <= limits.MOST_BYTES and files.recognises(path.read_bytes())
        if not is_pack:
            raise CommandError(_("%s is not a pack, and would be lost. Give another name.") % path)


def _choice(owner: Account, title: str, campaign: str | None) -> Choice:
    """What was ticked for the pack of that title, or else everything."""
    if earlier := owner.made_packs.defer("file").filter(title=title).first():
        choice = making.choice_of(earlier)
    else:
        adventures = tuple(entry.id for entry in making.packable(owner))
        choice = replace(making.usual_choice(owner), adventures=adventures)
    if campaign is None:
        return choice
    found = list(owner.campaigns.filter(name=campaign, discarded=False))
    if len(found) != 1:
        raise CommandError(_("You have no campaign called “%s”, or more than one.") % campaign)
    return replace(choice, campaign=found[0].pk)
