"""The house-rule pack, by tapping."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import lay_the_table, look
from tests.support.browser.dungeon import assert_fits, roll, select

pytestmark = pytest.mark.slow

FORGE = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Forge",
    "map": ["AAAAAAAA"] * 5,
    "starts": [[2, 1], [1, 3], [1, 4]],
    "monsters": [{"kind": "orc", "at": [4, 1]}],
}


def rules_page(room, server, tmp_path, **fields):
    path = tmp_path / "forge.json"
    path.write_text(json.dumps(FORGE | fields))
    ew = room.warlock(server)
    ew.upload(path)
    ew.page.goto(ew('form:has-text("Play it")').get_attribute("action"))
    ew.page.get_by_role("button", name="House rules").click()
    return ew


def switch(ew, id):
    return ew(f'[name="switches"][value="{id}"]')


@pytest.mark.rule("house/conflicts")
def test_switches_say_what_they_need_and_the_adventure_has_the_last_word(room, server, tmp_path):
    ew = rules_page(room, server, tmp_path, rules_on=["running"])
    expect(ew("#ties-running")).to_contain_text("Not with:")
    expect(ew("#ties-burning")).to_contain_text("Needs:")
    expect(ew("#ties-shocked")).to_contain_text("eliminates")

    switch(ew, "training").check()
    for id in ("unconscious", "in_shock", "downed"):
        expect(switch(ew, id)).not_to_be_checked()
        expect(ew(f"#ties-{id} .news")).to_contain_text("Turned off")
    expect(ew("#ties-training .news")).to_contain_text("Downed")
    switch(ew, "unconscious_henchmen").check()
    expect(switch(ew, "unconscious")).to_be_checked()
    expect(switch(ew, "training")).not_to_be_checked()
    look(ew, "house-switches")

    lay_the_table(ew)
    expect(ew("#overruled")).to_contain_text("Running is on.")
    expect(ew("#overruled")).to_contain_text("is off.")
    look(ew, "house-overruled")


def give(ew, item):
    ew.page.get_by_label("Give an item").select_option(item)
    ew.settle()


def left(screen):
    return screen("#turn .pips li:not(.used)")


@pytest.mark.rule("house/turn-order", "house/delay", "house/burning", "house/bonus-action")
def test_the_warlock_cuts_in_with_fire_and_a_friend_puts_it_out(room, server, tmp_path):
    ew = rules_page(room, server, tmp_path)
    lay_the_table(ew)
    ew.choose("Real dice")
    ana, ben = room.phone(ew, "Ana", "Barbarian"), room.phone(ew, "Ben", "Dwarf", "Knight")
    ew.begin()
    select(ew, "dwarf")
    give(ew, "healing_draught")
    ew.tap_square(4, 1)
    give(ew, "firebrand")
    ew.page.keyboard.press("Escape")

    expect(ana("#prompt")).to_contain_text("Barbarian rolls for the turn order")
    assert_fits(ana, "house-order")
    ana.act("answer", "delay")
    roll(ben, "Dwarf Delver rolls for the turn order", "oval")
    assert_fits(ew, "house-cut-in")
    ew.act("answer", "now")
    for screen in room.screens:
        expect(screen("#lineup [aria-current]")).to_have_attribute("title", "The Evil Warlock")
        expect(screen("#lineup li").last).to_have_attribute("title", "Barbarian")

    ew.tap_square(4, 1)
    ew.tap_square(3, 1)
    ew.act("attack", "barbarian")
    roll(ew, "Orc 1 attacks Barbarian", "skull", rest="kite")
    roll(ana, "Barbarian defends", rest="skull")
    roll(ana, "Barbarian", "kite")
    expect(ana("#sheet-0")).to_contain_text("set alight by Fire")

    # The orc has had its Move and its Main action, so the Dwarf is next, with no more rolls.
    expect(ben("#turn")).to_contain_text("Dwarf Delver")
    expect(left(ben)).to_have_text(["Move", "Main", "Bonus"])
    assert_fits(ben, "house-turn")
    ben.act("move")
    ben.tap_square(1, 1)
    expect(ben('[data-verb="put_out"] .price')).to_have_text("Main")
    assert_fits(ew, "house-turn-ew")
    ben.act("put_out", "barbarian")
    expect(ana("#sheet-0")).not_to_contain_text("set alight by Fire")

    expect(left(ben)).to_have_text(["Bonus"])
    expect(ben("#hint")).to_contain_text("A Bonus action is left")
    ben.tap('[data-menu="special"]')
    assert_fits(ben, "house-bonus")
    ben.act("use:healing_draught")
    expect(ben("#turn")).to_contain_text("Oath Knight")
    ben.act("end_turn")
    expect(ana("#turn")).to_contain_text("Barbarian")
    ana.act("end_turn")
    expect(ana("#prompt")).to_contain_text("Barbarian rolls for the turn order")
    expect(ew("#log")).to_contain_text("Round 2")
    expect(ew("#log")).not_to_contain_text("Barbarian burns")


def test_with_the_apps_dice_one_tap_starts_a_turn(room, server, tmp_path):
    ew = rules_page(room, server, tmp_path)
    lay_the_table(ew)
    ana = room.phone(ew, "Ana", "Barbarian", "Dwarf")
    ew.begin()
    expect(ana("#prompt button")).to_have_text(["Roll", "Delay my turn"])
    assert_fits(ana, "house-order-app")
    ana.act("answer", "app")
    expect(ew("#lineup .die")).to_have_count(1)
