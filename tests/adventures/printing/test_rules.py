"""The printed page explains every name that its rules use."""

import pytest
from msgspec.structs import replace

from adventures import library
from adventures.formats import files
from adventures.printing.key import key
from tests.support.adventures.documents import build
from tests.support.dungeon.special.cookbook import file_of
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled


@pytest.fixture
def printed(client, db):
    owner = Account.first()
    client.force_login(owner)

    def page(twist, change=lambda adventure: adventure):
        entry = library.add(owner, change(files.read(file_of(twist).read_text(encoding="utf-8"))))
        return client.get(f"/adventures/{entry.id}/print/").text

    return page


def test_an_area_is_drawn_with_its_name_and_a_named_rule_has_its_name(printed):
    page = printed("W9")
    map_ = page[page.index('class="atlas"') : page.index("<figcaption>")]
    assert 'class="area"' in map_ and ">Stairs</text>" in map_
    assert "<i>Orcs arrive.</i>" in page


def test_an_exit_beneath_a_monster_is_drawn_over_its_corner(printed):
    page = printed("W1", lambda it: replace(it, exits=(*it.exits, it.monsters[0].at)))
    map_ = page[page.index('class="atlas"') : page.index("<figcaption>")]
    above_the_monsters = map_[map_.rindex('href="#t-') :]
    assert above_the_monsters.count('scale(.7)"><circle class="way-out"') == 1


def test_a_group_lists_its_monsters(printed):
    assert "<b>wardens:</b> Goblin [" in printed("W16")


def test_a_secret_variable_has_its_first_value(printed):
    assert "Keep “knells” in secret. It starts at 0." in printed("W32")


def test_nested_steps_are_indented_and_stay_text(printed):
    def renamed(adventure):
        return replace(adventure, triggers=tuple(map(retold, adventure.triggers)))

    def retold(rule):
        return replace(rule, then=(replace(rule.then[0], text="<b>Boom"), *rule.then[1:]))

    assert '<span class="step-1">Read aloud: “&lt;b&gt;Boom”</span>' in printed("W32", renamed)


def test_a_room_with_a_letter_needs_no_number():
    note = {"letter": "K", "text": "The kitchen.", "at": [[0, 0]]}
    rule = {"when": "enter", "at": [1, 0], "then": [{"do": "wound", "lp": 1}]}
    with_rule = key(build(notes=[note], triggers=[rule]), bundled())
    assert with_rule.events[0][1] == "An adventurer enters room K"
    assert with_rule.marks == key(build(notes=[note]), bundled()).marks
