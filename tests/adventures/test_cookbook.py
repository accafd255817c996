"""The cookbook's page, and the copies that it opens."""

import pytest

from adventures import library
from adventures.library.cookbook import examples
from tests.support.dungeon.cookbook import FOLDER
from tqt.accounts.models import Account


@pytest.fixture
def ew(db, client):
    client.force_login(Account.first())
    return client


def test_the_page_explains_every_example(ew):
    page = ew.get("/adventures/cookbook/").content.decode()
    assert page.count('name="example"') == len([*FOLDER.glob("*.json")])
    assert examples()["w27-gas"].instructions[:20] in page


@pytest.mark.parametrize("id", examples())
def test_a_copy_opens_in_the_editor_with_its_explanation_and_no_fault(ew, id):
    page = ew.post("/adventures/new/", {"example": id}, follow=True)
    data = page.context["data"]
    assert data["adventure"]["instructions"] == examples()[id].instructions != ""
    assert [each["text"] for each in data["findings"] if each["blocks"]] == []
    assert [text for text in data["sentences"].values() if "%" in text] == []


def test_an_unknown_example_makes_nothing(ew):
    assert ew.post("/adventures/new/", {"example": "../bundled/0-a"}).status_code == 404
    assert not library.rows(Account.first(), library.TSEUQUEST).exists()
