"""Scrolls, blindness, Blood Spells and Counter-spell, by tapping."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.dungeon import cast_any

pytestmark = pytest.mark.slow

LIBRARY = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Reading Room",
    "map": ["AAAAAAA"] * 5,
    "starts": [[1, 2]],
    "monsters": [{"kind": "hexer", "at": [4, 2]}],
    "rules_on": ["incantamentum", "blood_spells", "training"],
}


@pytest.fixture
def table(room, server, tmp_path):
    path = tmp_path / "library.json"
    path.write_text(json.dumps(LIBRARY))
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.choose("Real dice")
    ew.choose("Play their turns")
    ana = room.phone(ew, "Ana", "Wizard")
    for verb in ("begin", "deal", "proceed"):
        ew.act(verb)
    ew.tap_square(1, 2)
    return ew, ana


def rule(ew, verb, value):
    ew(f'#inspector select[data-verb="{verb}"]').select_option(value)
    ew.settle()


def test_a_botched_scroll_darkens_the_readers_phone_until_it_wears_off(table):
    ew, ana = table
    rule(ew, "grant", "scroll_of_harsh_words")
    rule(ew, "grant", "lettered_ring")
    ana.tap('[data-menu="special"]')
    ana.act("read:scroll_of_harsh_words")
    ana.tap_square(4, 2)
    ana.roll("fumble", "fumble", *["kite"] * (ana("[data-slot]").count() - 2))
    expect(ana("#darkness")).to_be_visible()
    expect(ana("#floors > *, #figures > *")).to_have_count(0)
    ana.act("move")
    ana.roll("3", "3")
    ana.act("grope:N")
    ew.sees("wizard", 1, 1)
    for screen in (ana, ew, ana):
        screen.act("end_turn")
    expect(ana("#darkness")).to_have_count(0)
    ana.sees("m1", 4, 2)


def test_a_blood_spell_is_held_and_the_warlock_is_countered(table):
    ew, ana = table
    rule(ew, "deal_blood", "ignis")
    rule(ew, "teach", "equilibrium")
    ew.act("deal_equilibrium")
    expect(ana("#spellbooks .spell").filter(has_text="Blood Spell")).to_contain_text("LP")
    ana.act("end_turn")
    ew.tap_square(4, 2)
    ew.tap('[data-menu="magic"]')
    cast_any(ew, "#menus")
    expect(ana("#prompt")).to_contain_text("counter")
    ana.act("answer", "yes")
    expect(ew("#log")).to_contain_text("Counter-spell")
