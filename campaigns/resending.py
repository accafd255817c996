"""A form counts once, however often it is sent: its nonce is stored with its change."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from hashlib import sha256

from django.http import QueryDict

from campaigns.models import Campaign, SentForm

_NONCE = re.compile("[0-9a-f]{16}")

_sending: ContextVar[SentForm | None] = ContextVar("sending", default=None)


class Resent(Exception):
    """This form has had its effect, and nothing more is done."""

    def __init__(self, *, unchanged: bool) -> None:
        self.unchanged = unchanged


def new_nonce() -> str:
    return secrets.token_hex(8)


def nonce_in(data: QueryDict) -> str:
    given = str(data.get("nonce", ""))
    return given if _NONCE.fullmatch(given) else ""


@contextmanager
def sending(campaign: Campaign, data: QueryDict) -> Iterator[None]:
    """Any change that is made in this block is that form's. Raises `Resent` if it has made one."""
    form = None
    if nonce := nonce_in(data):
        fields = sorted(each for each in data.lists() if each[0] != "csrfmiddlewaretoken")
        digest = sha256(ascii(fields).encode()).hexdigest()
        form = SentForm(campaign=campaign, nonce=nonce, digest=digest)
        _require_unsent(form)
    token = _sending.set(form)
    try:
        yield
    finally:
        _sending.reset(token)


def record() -> None:
    """In the change's own transaction, so that of two sendings at once only one gets through."""
    form = _sending.get()
    if form and form.pk is None:
        _require_unsent(form)
        form.save()


def _require_unsent(form: SentForm) -> None:
    if earlier := form.campaign.sent_forms.filter(nonce=form.nonce).first():
        raise Resent(unchanged=earlier.digest == form.digest)
