"""Reading and storing an account's cards."""

from tqt.accounts.models import Account
from tqt.dungeon.content import Content, bundled


def content_of(owner: Account) -> Content:
    return bundled()
