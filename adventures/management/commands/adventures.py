"""`tqt adventures`: list the library."""

import json
from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from adventures.library import both_games
from adventures.management.terminal import say
from tqt.accounts.terminal import add_account_option, chosen_account
from tqt.cli import DataCommand


class Command(DataCommand):
    help = _("List the adventures in the library.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help=_("print the list as JSON"))
        add_account_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        entries = both_games.entries(chosen_account(options["account"]))
        if options["json"]:
            rows = [{"id": e.id, "title": e.adventure.title, "game": e.game} for e in entries]
            self.stdout.write(json.dumps(rows))
            return
        width = max((len(entry.id) for entry in entries), default=0)
        for entry in entries:
            say(self.stdout, f"{entry.id:{width}}  {entry.adventure.title}")
