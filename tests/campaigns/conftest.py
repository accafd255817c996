import pytest

from campaigns.services import players, roster
from tqt.accounts.models import Account


@pytest.fixture
def campaign(db):
    return roster.found(
        Account.first(),
        "Fridays",
        ["barbarian", "dwarf", "wizard"],
        rules=["liquid_silver", "training"],
    )


@pytest.fixture
def ana(campaign):
    return players.add(campaign, "Ana", "barbarian")


@pytest.fixture
def ben(campaign):
    return players.add(campaign, "Ben", "dwarf")


@pytest.fixture
def ew(campaign, client):
    client.force_login(campaign.owner)
    return client
