"""Django's own command of this name would leave the account's tables open."""

from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.utils.translation import gettext as _

from adventures.management.terminal import say
from tqt.accounts import administration
from tqt.accounts.terminal import chosen_account
from tqt.cli import DataCommand


class Command(DataCommand):
    help = _("Set a forgotten password, and sign that account out everywhere.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "name", nargs="?", metavar="NAME", help=_("by default the first account")
        )

    def handle(self, *args: Any, name: str | None, **options: Any) -> None:
        account = chosen_account(name)
        try:
            password = getpass(_("New password for %s: ") % account.username)
            validate_password(password, account)
            if getpass(_("The same again: ")) != password:
                raise CommandError(_("The two differ. Nothing has changed."))
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        except (EOFError, KeyboardInterrupt):
            raise CommandError(_("No password was given. Nothing has changed.")) from None
        administration.set_password(account, password)
        say(self.stdout, _("%s has a new password, and is signed out everywhere.") % account)
