"""Spells, shots, searches and traps, by tapping."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.dungeon import cast_any, enlist

pytestmark = pytest.mark.slow

RANGE = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Practice Range",
    "map": ["AAAAAAAABB"] * 5,
    "doors": [{"edge": [7, 4, "E"], "lever": [1, 4]}],
    "starts": [[0, 0], [0, 2], [0, 3]],
    "props": [
        {"kind": "barrels", "at": [3, 0]},
        {"kind": "chest", "at": [0, 4]},
        {"kind": "lever", "at": [1, 4]},
    ],
    "monsters": [{"kind": "goblin", "at": [6, 0]}, {"kind": "ogre", "at": [5, 2]}],
    "traps": [{"kind": "spear", "at": [0, 0], "side": "E"}, {"kind": "pit", "at": [2, 3]}],
    "treasures": [{"at": [0, 4], "then": [{"do": "gold", "coins": 35}]}],
}


@pytest.fixture
def ew(room, server, tmp_path):
    path = tmp_path / "range.json"
    path.write_text(json.dumps(RANGE))
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.choose("Real dice")
    ew.choose("Play their turns")
    return ew


@pytest.mark.rule("T16")
def test_two_phones_draft_cast_shoot_disarm_and_fall(room, ew):
    ana, ben = room.phone(ew, "Ana", "Ranger", "Wizard"), room.phone(ew, "Ben", "Witch")
    ew.act("begin")
    for phone, element in ((ana, "ignis"), (ben, "aqua"), (ana, "terra"), (ben, "aer")):
        phone.act("pick", element)
    expect(ana('#draft [data-value="ignis"]')).to_be_disabled()
    for screen in room.screens:
        expect(screen(".spell")).to_have_count(0)
    ana.act("pick", "aer")
    ew.act("proceed")
    expect(ana("#spellbooks .spell")).to_have_count(6)
    expect(ben("#spellbooks .spell")).to_have_count(5)
    expect(ew(".spell")).to_have_count(0)

    ana.tap('[data-menu="search"]')
    ana.act("search", "traps")
    expect(ben("[data-trap]")).to_have_count(1)
    expect(ben("#swept")).to_be_visible()
    ana.act("deactivate")
    ana.roll(3)
    expect(ben("[data-trap]")).to_have_count(0)
    ana.act("end_turn")

    ben.act("move")
    ben.roll(2, 3)
    ben.tap_square(3, 3)
    ana.sees("witch", 2, 3)
    expect(ben("#vitals .lp")).to_have_attribute("aria-label", "LP 4/5")
    expect(ben("#sheet-0")).to_contain_text("In a pit")
    ben.act("end_turn")
    ew.act("end_turn")

    expect(ana('#lines [href="#aim-cover"]')).to_have_count(1)
    ana.tap('[data-menu="shoot"]')
    ana.act("shoot", "m1")
    dice = ana("#prompt [data-slot]").count()
    ana.roll("skull", *["kite"] * (dice - 1))
    expect(ew("#prompt")).to_contain_text("1 Barrels")
    ew.roll("oval")
    expect(ben("#log")).to_contain_text("Goblin 1 is unharmed")
    ana.act("end_turn")

    ana.tap('[data-menu="magic"]')
    spell = cast_any(ana, "#menu-magic")
    expect(ew("#log")).to_contain_text(f"Storm Wizard casts {spell}")
    expect(ew(".spell")).to_have_count(0)


@pytest.mark.rule("T16")
def test_passing_the_device_shows_the_hand_hides_the_map_and_stays_in_the_log(room, ew):
    enlist(ew, "wizard")
    ben = room.phone(ew, "Ben", "Dwarf")
    ew.act("begin")
    ew.act("deal")
    ew.act("proceed")
    expect(ew(".spell")).to_have_count(0)
    expect(ew("[data-trap]")).to_have_count(2)
    ew.act("pass_device")
    ew.tap("#passed summary")
    expect(ew("#passed .spell:visible")).to_have_count(6)
    expect(ew("[data-trap]")).to_have_count(0)
    ew.act("take_back")
    ew.tap("#undo")
    expect(ew(".spell:visible")).to_have_count(0)
    ew.page.keyboard.press("Control+z")
    expect(ew(".spell")).to_have_count(0)
    ben.page.reload()
    expect(ben("#log")).to_contain_text("shows the hand of Storm Wizard")
    ew.act("pass_device")
    ew.tap("#passed summary")
    spell = cast_any(ew, "#passed")
    expect(ben("#log")).to_contain_text(f"Storm Wizard casts {spell}")


def test_the_secrets_stay_hidden_until_the_hand_is_put_away(room, ew):
    ben = room.phone(ew, "Ben", "Dwarf")
    enlist(ew, "wizard")
    ew.act("begin")
    ew.act("deal")
    ew.act("proceed")
    ew.tap('.member[data-select="wizard"]')
    ew.act("pass_device")
    ben.act("end_turn")
    expect(ew("#turn")).to_contain_text("Storm Wizard")
    expect(ew("[data-trap], #actions button")).to_have_count(0)
    ew.act("take_back")
    expect(ew("[data-trap]")).to_have_count(2)


def test_a_chest_a_lever_and_an_exchange(ew):
    enlist(ew, "dwarf", "ranger", "knight")
    ew.begin()
    ew.drag((0, 0), (1, 3))
    ew.act("operate:lever")
    expect(ew("#door-7E4")).to_have_class("open")
    ew.tap('[data-menu="special"]')
    ew.act("exchange", "knight")
    ew.act("answer", "take:heater_shield")
    ew.act("answer", "done")
    ew.act("end_turn")
    ew.act("operate:chest")
    expect(ew("#log")).to_contain_text("Oath Knight gains 35 gold")
    expect(ew("#prop-chest_open-0-4")).to_have_count(1)
    expect(ew("#log")).to_contain_text("hands Heater Shield to Dwarf Delver")


def test_errors_play_as_well_in_one_tap_each(ew):
    enlist(ew, "dwarf")
    ew.begin()
    ew.drag((6, 0), (0, 1))
    ew.drag((5, 2), (1, 0))
    ew.act("attack", "m2")
    ew.roll("skull", "crown", "kite")
    ew.act("reaim", "m1")
    expect(ew("#prompt")).to_contain_text("Goblin 1 defends")
    ew.roll("oval")
    expect(ew("#f-m1")).to_have_count(0)
    ew.tap('#tray [aria-label="Strike out: crown"]')
    ew.sees("m1", 0, 1)
    ew.act("waste")
    expect(ew("#turn")).to_contain_text("The Evil Warlock")


def test_the_ew_rules_on_traps_items_and_gold(room, ew):
    ana = room.phone(ew, "Ana", "Dwarf")
    ew.begin()
    ew.tap_square(2, 3)
    ew.act("trap", "known")
    expect(ana("[data-trap]")).to_have_count(1)
    ew.tap(".member")
    ew.page.get_by_label("Give an item").select_option("liquid_silver")
    expect(ana("#hands")).to_contain_text("Liquid Silver")
    ew("#inspect").get_by_label("Gold").fill("120")
    ew.page.keyboard.press("Enter")
    expect(ana("#sheet-0")).to_contain_text("120 gold")
    ana.tap('[data-menu="special"]')
    ana.act("use:liquid_silver")
    expect(ana("#hands")).not_to_contain_text("Liquid Silver")
