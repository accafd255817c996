"""What the keeper can do to an account, from the page or the terminal."""

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils.translation import gettext as _

from tqt.accounts.models import Account


class Refused(Exception):
    """Its text names the cause."""


def named(name: str) -> Account:
    if account := Account.called(name):
        return account
    raise Refused(_("There is no account called %r. tqt accounts lists them.") % name)


@transaction.atomic
def suspend(account: Account) -> None:
    """All that it owns is kept."""
    if account.is_keeper:
        raise Refused(_("The keeper's account cannot be suspended."))
    Account.objects.filter(pk=account.pk).update(is_active=False)
    _end_sessions(account)


def reinstate(account: Account) -> None:
    Account.objects.filter(pk=account.pk).update(is_active=True)


@transaction.atomic
def set_password(account: Account, password: str) -> None:
    account.set_password(password)
    account.save(update_fields=["password"])
    _end_sessions(account)


def _end_sessions(account: Account) -> None:
    """Every server sees that the rows are gone, and closes the sockets opened under them."""
    owner, sessions = str(account.pk), Session.objects.all()
    theirs = [each.pk for each in sessions if each.get_decoded().get(SESSION_KEY) == owner]
    sessions.filter(pk__in=theirs).delete()
