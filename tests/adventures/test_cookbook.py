"""The cookbook's page, and the copies that it opens."""

import pytest

from adventures import library
from adventures.editor.sentences import sentences
from adventures.library.cookbook import examples
from adventures.library.findings import faults
from tests.support.dungeon.special.cookbook import FOLDER
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled


@pytest.fixture
def ew(db, client):
    client.force_login(Account.first())
    return client


def test_the_page_explains_every_example(ew):
    page = ew.get("/adventures/cookbook/").content.decode()
    assert page.count('name="example"') == len([*FOLDER.glob("*.json")])
    assert examples()["w27-gas"].instructions[:20] in page


def test_a_copy_opens_in_the_editor_with_its_explanation(ew):
    data = ew.post("/adventures/new/", {"example": "w05-statue"}, follow=True).context["data"]
    assert data["adventure"]["instructions"] == examples()["w05-statue"].instructions
    assert data["sentences"]["standing[0]"].startswith("For Statue, while “awake” is 0")


@pytest.mark.parametrize("id", examples())
def test_each_example_has_an_explanation_no_fault_and_words_for_its_rules(id):
    example = examples()[id]
    assert example.instructions
    assert faults(example, bundled()) == []
    assert [text for text in sentences(example, bundled()).values() if "%" in text] == []


def test_an_unknown_example_makes_nothing(ew):
    assert ew.post("/adventures/new/", {"example": "../bundled/0-a"}).status_code == 404
    assert not library.rows(Account.first(), library.TSEUQUEST).exists()
