"""A form counts once, however often it is sent: its nonce is stored with its change."""

import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from hashlib import sha256

from django.db import transaction
from django.db.models import QuerySet
from django.http import QueryDict

from campaigns.models import Campaign, SentForm
from tqt.accounts.models import Account

_NONCE = re.compile("[0-9a-f]{16}")

_sending: ContextVar[SentForm | None] = ContextVar("sending", default=None)


class Resent(Exception):
    """This form has had its effect, and nothing more is done."""

    def __init__(self, campaign: Campaign, *, unchanged: bool) -> None:
        self.campaign, self.unchanged = campaign, unchanged


def new_nonce() -> str:
    return secrets.token_hex(8)


def nonce_in(data: QueryDict) -> str:
    given = str(data.get("nonce", ""))
    return given if _NONCE.fullmatch(given) else ""


@contextmanager
def sending(campaign: Campaign, data: QueryDict) -> Iterator[None]:
    """Tie any change made in this block to the form's nonce. Raises `Resent` if it is used."""
    if form := _form_of(data):
        form.campaign = campaign
        _require_unsent(form, campaign.sent_forms.all())
    token = _sending.set(form)
    try:
        yield
    finally:
        _sending.reset(token)


def record() -> None:
    """Store the nonce in the change's own transaction, so that of two sendings only one counts."""
    form = _sending.get()
    if form and form.pk is None:
        _require_unsent(form, form.campaign.sent_forms.all())
        form.save()


@transaction.atomic
def found_once(owner: Account, data: QueryDict, found: Callable[[], Campaign]) -> Campaign:
    """Call `found` once for each nonce. There is no campaign to lock yet, so lock the account."""
    form = _form_of(data)
    if form is None:
        return found()
    Account.objects.select_for_update().get(pk=owner.pk)
    kept = SentForm.objects.filter(campaign__owner=owner, campaign__discarded=False)
    _require_unsent(form, kept)
    form.campaign = found()
    form.save()
    return form.campaign


def digest_of(data: QueryDict) -> str:
    fields = sorted(each for each in data.lists() if each[0] != "csrfmiddlewaretoken")
    return sha256(ascii(fields).encode()).hexdigest()


def _form_of(data: QueryDict) -> SentForm | None:
    nonce = nonce_in(data)
    return SentForm(nonce=nonce, digest=digest_of(data)) if nonce else None


def _require_unsent(form: SentForm, sent: QuerySet[SentForm]) -> None:
    if earlier := sent.filter(nonce=form.nonce).first():
        raise Resent(earlier.campaign, unchanged=earlier.digest == form.digest)
