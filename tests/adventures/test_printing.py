import pytest
from msgspec.structs import replace

from adventures import library
from adventures.printing.cards import DECKS
from adventures.printing.key import key
from tests.support.adventures.compendium import save, signed_in
from tests.support.dungeon.stage import draw
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled
from tqt.dungeon.model.adventure import Note
from tqt.dungeon.model.effects import EFFECTS, Effect, effects_for
from tqt.dungeon.model.triggers import TRIGGER_KINDS, trigger_kinds
from tqt.dungeon.rules.effects.magic.free_square import Conjure, Teleport
from tqt.dungeon.rules.effects.magic.rebound import Rebound
from tqt.dungeon.rules.effects.magic.summon import Summon

NASTY = "<script>{{ 7|add:7 }}\"'=🐀"


@pytest.fixture
def owner(client, db):
    account = Account.first()
    client.force_login(account)
    return account


def test_every_effect_and_trigger_of_an_adventure_has_words():
    for_cards = {Teleport, Conjure, Summon, Rebound}
    every = set(EFFECTS.all().values())
    worded = {kind for kind in every if kind.sentence or kind.wording is not Effect.wording}
    assert worded >= set(effects_for("adventure"))
    assert for_cards <= every - set(effects_for("adventure"))
    assert {kind.when for kind in trigger_kinds() if kind.sentence} == set(TRIGGER_KINDS.all())


def test_the_key_numbers_places_in_reading_order_and_refers_to_them():
    scenario, _party = draw(
        """
        H . .+. m
        L . . . C
        """,
        legend={"L": "lever", "C": "chest"},
        doors=[{"edge": [2, 0, "E"], "lever": [0, 1]}],
        traps=[{"kind": "pit", "at": [1, 0], "damage": 3}],
        treasures=[{"at": [4, 1], "then": [{"do": "gold", "coins": 40}]}],
        triggers=[
            {
                "when": "eliminated",
                "tag": "minion",
                "then": [{"do": "spawn", "kind": "orc", "at": [1, 0]}, {"do": "end", "won": False}],
            }
        ],
    )

    found = key(scenario.adventure, scenario.content)

    assert found.places == [
        (1, "Pit Trap, 3 LP."),
        (2, "Only the lever at [3] moves this gate."),
        (4, "In the chest: 40 gold."),
    ]
    assert found.events == [
        ("", "Minion is eliminated", "Orc appears at [1]. The adventure ends, lost.")
    ]
    assert [(face.name, count) for face, count in found.monsters] == [("Minion", 1), ("Orc", 0)]
    assert [number for number, _transform in found.marks] == [1, 2, 3, 4]


@pytest.mark.parametrize("entry", library.bundled(), ids=lambda entry: entry.id)
def test_a_book_page_draws_every_monster(client, owner, entry):
    page = client.get(f"/adventures/{entry.id}/print/").text
    map_ = page[page.index('class="atlas"') : page.index("<figcaption>")]
    assert map_.count('href="#t-') == len(entry.adventure.monsters)


@pytest.mark.rule("T13")
def test_an_authors_text_stays_text_in_print(client, owner):
    first = library.bundled()[0].adventure
    monsters = tuple(replace(monster, name=NASTY) for monster in first.monsters)
    notes = (Note(NASTY, "<b>", first.starts[:1]),)
    texts = dict.fromkeys(("title", "intro", "instructions"), NASTY)
    entry = library.add(owner, replace(first, notes=notes, monsters=monsters, **texts))

    page = client.get(f"/adventures/{entry.id}/print/").text

    assert "<script>" not in page
    assert page.count("&lt;script&gt;{{ 7|add:7 }}&quot;&#x27;=🐀") == 5 + len(monsters)


def test_the_decks_hold_every_card_once(client, owner):
    content = bundled()
    items = [item for item in content.items.values() if item.deck != "monster"]
    everything = (content.sheets, items, content.spells, content.treasure, content.fates)

    page = client.get("/adventures/print/cards/", {"deck": list(DECKS)}).text

    assert page.count("<article") == sum(map(len, everything))


@pytest.mark.parametrize("page", ["print/cards/?deck=monsters", "0-a/print/"])
def test_a_monster_with_gear_keeps_its_description_in_print(db, page):
    ew, kind = signed_in("ew"), library.bundled()[0].adventure.monsters[0].kind
    save(ew, f"sheets/{kind}", about="It smells of turnips.", items=["buckler"])

    printed = ew.get(f"/adventures/{page}").text

    assert "It smells of turnips." in printed
    assert "<b>Buckler.</b>" in printed
