"""The Heroic Rules and Supernatural Training, by tapping."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import (
    end_as_won,
    lay_the_table,
    look,
    press,
    set_out,
    start_playing,
)
from tests.support.browser.dungeon import assert_fits, enlist, roll, select

pytestmark = pytest.mark.slow

GUARD_ROOM = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Guard Room",
    "map": ["AAAAAAAAAAAA"] * 7,
    "starts": [[1, 1], [1, 4], [1, 5]],
    "monsters": [
        {"kind": "goblin", "at": [6, 1]},
        {"kind": "orc", "at": [5, 4]},
        {"kind": "gargoyle", "at": [10, 5]},
    ],
}


@pytest.fixture
def rules_page(room, server, tmp_path):
    path = tmp_path / "guard-room.json"
    path.write_text(json.dumps(GUARD_ROOM))
    ew = room.warlock(server)
    ew.upload(path)
    ew.page.goto(ew('form:has-text("Play it")').get_attribute("action"))
    ew.page.get_by_role("button", name="Veteran").click()
    return ew


def heroic(screen, verb):
    screen.tap('[data-menu="heroic"]')
    screen.act(verb)


@pytest.mark.rule("H4.8", "H12.9", "S30.3")
def test_a_malicious_round_with_an_interruption_and_a_life_saved(room, rules_page):
    ew = rules_page
    lay_the_table(ew)
    ew.choose("Real dice")
    ana, ben = room.phone(ew, "Ana", "Barbarian"), room.phone(ew, "Ben", "Dwarf", "Knight")
    ew.begin()
    select(ew, "knight")
    ew.page.get_by_label("Give an item").select_option("healing_draught")
    select(ew, "dwarf")
    for lp in reversed(range(1, 7)):
        ew.act("lp", lp)
    ew.page.keyboard.press("Escape")

    # Each adds MP to the die: 2 + 4 for the Warlock's gargoyle, then 6 + 2, 1 + 3 and 3 + 3.
    heroic(ew, "malicious")
    roll(ew, "The Evil Warlock rolls", 2)
    roll(ana, "Barbarian rolls", 6)
    roll(ben, "Dwarf Delver rolls", 1)
    roll(ben, "Oath Knight rolls", 3)
    for screen in room.screens:
        expect(screen("#lineup")).to_contain_text("Malicious Turn")
        expect(screen("#lineup li")).to_have_text(["8", "6", "6", "4"])
    expect(ben("#sheet-0")).to_contain_text("loses this round's turn")
    expect(ben("#sheet-1")).to_contain_text("only 1 action point")
    assert_fits(ew, "lineup")

    heroic(ana, "on_guard")
    expect(ana("#sheet-0")).to_contain_text("On guard until its next turn")
    expect(ew("#turn")).to_contain_text("The Evil Warlock")
    ew.tap_square(6, 1)
    ew.tap_square(2, 1)
    expect(ana("#prompt")).to_contain_text("Goblin 1 moves in sight")
    expect(ben("#turn")).to_contain_text("Waiting for Barbarian")
    assert_fits(ana, "guard-asked")
    ana.act("answer", "beside")
    expect(ana("#prompt")).to_contain_text("Goblin 1 comes alongside")
    ana.act("answer", "yes")
    expect(ana("#hint")).to_contain_text("One action")
    assert_fits(ana, "guard-acts")
    ana.tap_square(2, 1)
    roll(ana, "Barbarian attacks Goblin 1", "skull", rest="kite")
    roll(ew, "Goblin 1 defends", rest="skull")
    expect(ben("#log")).to_contain_text("Goblin 1 is eliminated")
    expect(ben("#log")).to_contain_text("The Warlock's turn goes on")

    # Two wounds take the Dwarf from 1 LP, past red A, to the skull.
    ew.tap_square(5, 4)
    ew.tap_square(2, 4)
    ew.act("attack", "dwarf")
    roll(ew, "Orc 1 attacks Dwarf Delver", "skull", "skull", rest="kite")
    roll(ben, "Dwarf Delver defends", rest="skull")
    roll(ben, "How many turns does Dwarf Delver last?", 2)
    expect(ew('[data-select="dwarf"] .lp')).to_have_attribute("aria-label", "LP skull/7")
    expect(ana('#f-dwarf .mark [href="#i-skull"]')).to_have_count(1)
    ana.tap_square(1, 4)
    expect(ana("#glance")).to_contain_text("Dying: 2 turns left")
    assert_fits(ana, "dying")
    ew.act("end_turn")

    expect(ben("#turn")).to_contain_text("Oath Knight")
    expect(ben("#turn .points i")).to_have_count(1)
    assert_fits(ben, "first-aid")
    ben.act("dose:healing_draught", "dwarf")
    look(ben, "veteran-dosed")
    expect(ana("#log")).to_contain_text("Dwarf Delver is no longer dying")
    expect(ben("#sheet-0")).to_contain_text("rolls for convalescence")
    expect(ew("#turn")).to_contain_text("Round 2")
    expect(ana("#lineup")).to_have_count(0)


@pytest.mark.rule("H6.8", "S32.2")
def test_with_every_heroic_switch_on_play_stays_short_and_the_ew_can_overrule(room, rules_page):
    ew = rules_page
    for switch in ew('#switches section:not(#book-house) [name="switches"]').all():
        switch.check()
    lay_the_table(ew)
    ew.choose("Real dice")
    ana = room.phone(ew, "Ana", "Barbarian")
    enlist(ew, "dwarf")
    ew.begin()
    expect(ana('#actions [data-verb="run"]')).to_be_visible()
    assert ana("#actions button").count() <= 8
    assert_fits(ana, "everything")
    assert_fits(ew, "everything-ew")

    select(ew, "barbarian")
    ew('select[data-verb="teach"]').select_option("neutralize")
    ana.tab("sheet")
    ana.act("reflex:neutralize", "always")
    ana.tab("board")

    # Besides the dice, a move is two taps and an attack is one.
    ana.act("move")
    roll(ana, "rolls to move", 2, 3)
    ana.tap_square(5, 1)
    ana.sees("barbarian", 5, 1)
    ana.tap_square(6, 1)
    roll(ana, "attacks Goblin 1", "crown", "fumble", rest="skull")
    roll(ew, "Goblin 1 defends", rest="skull")
    expect(ana("#f-m1")).to_have_count(0)
    expect(ana('#tray [href="#die-blank"]')).to_have_count(2)
    expect(ana("symbol#die-blank")).to_have_count(1)
    assert_fits(ana, "neutralized")

    select(ew, "dwarf")
    for lp in reversed(range(-1, 7)):
        ew.act("lp", lp)
    roll(ew, "How many turns", 2)
    expect(ew("#turn")).to_contain_text("The Evil Warlock")
    select(ew, "dwarf")
    ew('select[data-verb="countdown"]').select_option("5")
    expect(ew("#inspect")).to_contain_text("Dying: 5 turns left")
    assert_fits(ew, "countdown")

    ew.tap_square(10, 5)
    ew.act("swing")
    ew.tap_square(11, 5)
    gargoyle = ana("#figures [data-tail]")
    expect(gargoyle).to_have_attribute("data-tail", "11,5")


@pytest.mark.rule("H24", "S30.3")
def test_a_captive_and_a_convalescent_come_home_to_the_campaign(room, server):
    ew = room.warlock(server)
    ew.page.goto("/")
    press(ew, "New campaign")
    ew.page.get_by_label("Name of the campaign").fill("The Hard Road")
    press(ew, "Begin the campaign")
    press(ew, "Rules")
    ew.page.get_by_role("button", name="Veteran").click()
    look(ew, "veteran-rules")
    press(ew, "Save")
    press(ew, "Next adventure")
    press(ew, "Change for this adventure")
    ew('[name="switches"][value="running"]').uncheck()
    press(ew, "Save")
    expect(ew("#rules")).to_contain_text("Running is off just this once")
    look(ew, "veteran-muster")
    set_out(ew)
    ew.choose("Real dice")
    start_playing(ew)
    expect(ew('#actions [data-verb="move"]')).to_be_visible()
    expect(ew('#actions [data-verb="run"]')).to_have_count(0)

    ew.tap('[data-open="casting"]')
    ew.tap('#casting button:has([href="#t-orc"])')
    ew.tap_square(3, 1)
    heroic(ew, "surrender")
    ew.act("answer", "yes")
    expect(ew('#party [data-select="barbarian"]')).to_contain_text("Captured")

    select(ew, "wizard")
    ew('select[data-verb="teach"]').select_option("resistance_alpha")
    for lp in reversed(range(-1, 4)):
        ew.act("lp", lp)
    roll(ew, "How many turns", "crown")
    ew('select[data-verb="convalesce"]').select_option("3")
    expect(ew("#inspect")).to_contain_text("Convalescent for 3 adventures")
    end_as_won(ew)
    look(ew, "veteran-summary")
    press(ew, "Settle the adventure")
    expect(ew("#absent #member-barbarian")).to_contain_text("Captured, until a rescue")
    expect(ew("#absent #member-wizard")).to_contain_text("3 adventures left")
    look(ew, "veteran-home")
