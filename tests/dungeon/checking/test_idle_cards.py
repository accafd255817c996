"""What a card may hold that would do nothing."""

import json

import pytest
from msgspec.structs import replace

from adventures import importers
from adventures.content import checks, store
from tests.support.adventures.compendium import send, signed_in
from tests.support.adventures.documents import SOUND
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import Power
from tqt.dungeon.rules.effects.figures.fall import Fall
from tqt.dungeon.rules.effects.figures.loot import Gold
from tqt.dungeon.rules.effects.figures.points import Heal
from tqt.dungeon.rules.heroic.states.anxiety import Anxiety

DREAD = Anxiety(2, (Fall(),))


@pytest.mark.parametrize(
    ("element", "power", "paths"),
    [
        ("aer", Power((DREAD,), "enemy"), ["power.effects.0"]),
        ("aer", Power((Gold(5),), "self", area=2, affects="enemies"), ["power.effects.0"]),
        ("chaos", Power((DREAD,), "self"), ["power.effects.0"]),
        ("chaos", Power((DREAD,), "enemy"), []),
        ("aer", Power((replace(DREAD, everyone=True),), "enemy"), []),
        ("aer", Power((Heal(1),), "self", range=3), ["power.range"]),
        ("aer", Power((Heal(1),), "figure", affects="friends"), ["power.area"]),
    ],
)
def test_a_spell_is_faulted_where_it_would_do_nothing(element, power, paths):
    spell = replace(bundled().spells["spark"], element=element, power=power)
    assert [path for path, _fault in checks.ineffective(spell)] == paths


def test_no_bundled_card_holds_anything_idle():
    assert [
        ref for ref, card in store.every(bundled()).items() if any(checks.ineffective(card))
    ] == []


@pytest.mark.django_db
def test_the_compendium_says_so_and_a_file_may_still_bring_such_a_card():
    response = send(signed_in("warlock"), "spells/spark", {"power.affects": "friends"})
    assert "Give it an area" in response.text
    power = {"effects": [{"do": "heal", "lp": 1}], "affects": "friends"}
    packed = {"section": "spells", "key": "spark", "version": 1, "fields": {"power": power}}
    file = json.dumps(SOUND | {"cards": [packed]}).encode()
    assert importers.read(file, "file.json").adventure.cards
