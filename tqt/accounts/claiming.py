"""The one-time link that makes its holder the Warlock. Only the terminal ever shows it."""

from django.urls import reverse
from django.utils.crypto import salted_hmac

from tqt.accounts.models import Account


def claim_token() -> str | None:
    """None once the account is claimed. Made from the secret key, so nobody can guess it."""
    account = Account.first()
    if account.has_usable_password():
        return None
    return salted_hmac("tqt.claim", account.password, algorithm="sha256").hexdigest()[:32]


def claim_path() -> str | None:
    token = claim_token()
    return reverse("welcome", args=[token]) if token else None
