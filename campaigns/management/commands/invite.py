from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.utils.translation import gettext as _

from adventures.management.terminal import say
from tqt.accounts import invitations
from tqt.accounts.forms import ClubButtonForm, InvitationForm
from tqt.cli import DataCommand


class Command(DataCommand):
    help = _("Print a link with which one more Warlock can make an account.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("note", nargs="?", default="", metavar="NOTE", help=_("whom it is for"))
        add("--days", default=invitations.USUAL_DAYS, metavar="N", help=_("7 by default"))
        add("--revoke", metavar="NUMBER", help=_("as listed by tqt accounts"))

    def handle(self, *args: Any, revoke: str | None, **options: Any) -> None:
        if revoke is not None:
            button = ClubButtonForm({"revoke": revoke})
            if not (button.is_valid() and invitations.revoke(button.cleaned_data["revoke"])):
                raise CommandError(
                    _("There is no invitation %r. tqt accounts lists them.") % revoke
                )
            self.stdout.write(_("The invitation is revoked."))
            return
        form = InvitationForm(options)
        for name, errors in form.errors.items():
            raise CommandError(f"{name}: {errors[0]}")
        self.stdout.write(settings.SITE + invitations.invite(**form.cleaned_data))
        if not settings.SITE:
            say(self.stderr, _("TQT_SITE is not set, so put tqt's address in front of that."))
