import pytest

from tests.support.adventures.compendium import signed_in


@pytest.fixture
def ew(db):
    return signed_in("ew")
