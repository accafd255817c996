import pytest
from django.db import transaction

from tests.support.adventures.compendium import signed_in
from tests.support.campaigns.packs import fill, packed
from tqt.accounts.models import Account


@pytest.fixture
def guest(db):
    """The browser of an account that has nothing."""
    return signed_in("friend")


@pytest.fixture
def friend(guest):
    return guest.account


@pytest.fixture
def maker(db):
    fill(owner := Account.objects.create_user("maker"))
    return owner


@pytest.fixture(scope="session")
def box(django_db_setup, django_db_blocker):
    """A pack of everything, from an account that is gone."""
    with django_db_blocker.unblock(), transaction.atomic():
        fill(owner := Account.objects.create_user("gone"))
        file = packed(owner)
        transaction.set_rollback(True)
    return file
