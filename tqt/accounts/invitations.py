"""The only way to a second account. A link is shown once, and only its hash is kept."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from tqt.accounts.models import Account, Invitation

USUAL_DAYS, MOST_DAYS = 7, 90


def invite(note: str, days: int) -> str:
    """Make an invitation, and return its link's path."""
    # The first account must exist, or the guest would become the keeper.
    Account.first()
    now, token = timezone.now(), secrets.token_urlsafe(24)
    Invitation.objects.filter(expires__lte=now).delete()
    Invitation.objects.create(token_hash=_hash(token), note=note, expires=now + timedelta(days))
    return reverse("invitation", args=[token])


def waiting() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires__gt=timezone.now()).order_by("pk")


def is_open(token: str) -> bool:
    return waiting().filter(token_hash=_hash(token)).exists()


def spend(token: str) -> bool:
    """Use the invitation up. Of two who try at once, only one succeeds."""
    return waiting().filter(token_hash=_hash(token)).delete()[0] > 0


def revoke(number: int | None) -> bool:
    return number is not None and waiting().filter(pk=number).delete()[0] > 0


def _hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
