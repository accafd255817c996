from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from adventures.management.terminal import say
from tqt.accounts import administration, invitations
from tqt.accounts.models import Account
from tqt.cli import DataCommand


class Command(DataCommand):
    help = _("List the accounts and the open invitations, or suspend an account.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        change = parser.add_mutually_exclusive_group()
        change.add_argument("--suspend", metavar="NAME", help=_("sign it out and keep it out"))
        change.add_argument("--reinstate", metavar="NAME", help=_("let it sign in again"))

    def handle(self, *args: Any, suspend: str | None, reinstate: str | None, **more: Any) -> None:
        try:
            if suspend is not None:
                administration.suspend(administration.named(suspend))
            if reinstate is not None:
                administration.reinstate(administration.named(reinstate))
        except administration.Refused as error:
            raise CommandError(error) from error
        for account in Account.objects.order_by("pk"):
            mark = _("keeper") if account.is_keeper else "" if account.is_active else _("suspended")
            say(self.stdout, f"{account.username}  {mark}".strip())
        line = _("Invitation %(number)s, until %(date)s  %(note)s")
        for each in invitations.waiting():
            facts = {"number": each.pk, "date": each.expires.date(), "note": each.note}
            say(self.stdout, (line % facts).strip())
