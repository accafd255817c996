import pytest

from tests.support.saves.sample_campaign import play_sample
from tqt.accounts.models import Account


@pytest.fixture
def owner(transactional_db):
    return Account.objects.create_user("warlock")


@pytest.fixture
def campaign(owner):
    return play_sample(owner)
