import re

import pytest
from msgspec.structs import replace

from adventures import library
from adventures.formats import files
from adventures.formats.errors import BadFile
from tests.support.adventures.quests import FIRST
from tqt.accounts.models import Account


@pytest.mark.parametrize("entry", library.bundled(), ids=lambda entry: entry.id)
def test_a_bundled_file_is_laid_out_as_it_would_be_written(entry):
    written = files.write(entry.adventure)
    assert written == (FIRST.parent / f"{entry.id}.json").read_text(encoding="utf-8")


def test_the_example_in_the_manual_can_be_played():
    manual = (FIRST.parents[2] / "docs" / "adventures.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```json\n(.*?)```", manual, re.DOTALL)
    assert files.write(files.checked(files.read(example))) == example


@pytest.mark.django_db
def test_each_addition_gets_an_id_of_its_own_and_belongs_to_its_owner():
    owner, stranger = Account.first(), Account.objects.create_user("stranger")
    adventure = replace(library.bundled()[0].adventure, title="0-A")
    assert [library.add(owner, adventure).id for _ in range(2)] == ["0-a-2", "0-a-3"]
    assert library.find(owner, "0-a-2").adventure == adventure
    assert library.find(stranger, "0-a-2") is None


@pytest.mark.django_db
def test_an_unplayable_adventure_is_not_stored():
    owner = Account.first()
    with pytest.raises(BadFile, match="no square to start on"):
        library.add(owner, replace(library.bundled()[0].adventure, starts=()))
    assert library.entries(owner) == list(library.bundled())
