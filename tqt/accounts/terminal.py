"""`--account`, for the commands that work on one account's things."""

from argparse import ArgumentParser

from django.core.management import CommandError
from django.utils.translation import gettext as _

from tqt.accounts import administration
from tqt.accounts.models import Account


def add_account_option(parser: ArgumentParser) -> None:
    parser.add_argument("--account", metavar="NAME", help=_("by default the first account"))


def chosen_account(name: str | None) -> Account:
    try:
        return Account.first() if name is None else administration.named(name)
    except administration.Refused as error:
        raise CommandError(error) from error
