import pytest

from tests.saves.story import tell
from tqt.accounts.models import Account


@pytest.fixture
def owner(transactional_db):
    return Account.objects.create_user("warlock")


@pytest.fixture
def campaign(owner):
    return tell(owner)
