"""The house rules for running out of LP or MP, by tapping."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import lay_the_table, look
from tests.support.browser.dungeon import roll, select

pytestmark = pytest.mark.slow

CRYPT = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Crypt",
    "map": ["AAAAAAAA"] * 5,
    "starts": [[1, 1], [2, 2]],
    "monsters": [{"kind": "skeleton", "at": [3, 2]}],
    "rules_on": ["unconscious", "in_shock", "downed", "holy_water"],
}


@pytest.mark.rule("house/unconscious", "house/carrying", "house/downed", "house/holy-water")
def test_a_friend_is_carried_and_a_skeleton_rises(room, server, tmp_path):
    path = tmp_path / "crypt.json"
    path.write_text(json.dumps(CRYPT))
    ew = room.warlock(server)
    ew.upload(path)
    ew.page.goto(ew('form:has-text("Play it")').get_attribute("action"))
    lay_the_table(ew)
    ew.choose("Real dice")
    ana, ben = room.phone(ew, "Ana", "Knight"), room.phone(ew, "Ben", "Dwarf")
    ew.begin()
    select(ew, "knight")
    ew.page.get_by_label("Give an item").select_option("holy_water")
    for mp in (2, 1, 0):
        ew.act("mp", mp)
    select(ew, "dwarf")
    for lp in reversed(range(7)):
        ew.act("lp", lp)
    expect(ew("#f-dwarf.prone .mark")).to_have_count(1)
    expect(ben("#sheet-0")).to_contain_text("Unconscious until back at 1 LP")
    expect(ana("#sheet-0")).to_contain_text("In Shock")
    look(ew, "zero-unconscious")
    ew.page.keyboard.press("Escape")

    ana.act("move")
    ana.roll(2, 2)
    ana.tap_square(2, 2)
    ew.sees("knight", 2, 2)
    ana.tap('[data-menu="special"]')
    ana.act("use:holy_water")
    ana.tap_square(3, 2)
    roll(ana, "Holy Water on", "skull")
    roll(ana, "How badly", 2)
    expect(ew("#f-m1.prone .mark")).to_have_count(1)
    look(ew, "zero-downed")
    roll(ew, "rises", "kite")
    expect(ew("#f-m1.prone")).to_have_count(0)

    look(ana, "zero-over")
    ana.act("shoulder")
    ana.act("move")
    ana.roll(2, 2)
    look(ana, "zero-laden")
    ana.tap_square(0, 2)
    ew.sees("dwarf", 0, 2)
    ben.tab("sheet")
    look(ben, "zero-sheet")
    select(ew, "dwarf")
    ew.act("lp", -1)
    expect(ben("#sheet-0")).to_contain_text("Eliminated")
    look(ew, "zero-dead")
