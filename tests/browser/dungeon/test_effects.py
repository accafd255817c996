"""Effects, bonuses and changed monsters, by tapping and typing."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import faults
from tests.support.browser.campaign import look
from tests.support.browser.dungeon import brawl

pytestmark = pytest.mark.slow

LAPTOP = [(1366, 768)]
ORC = '#effect-figures button:has-text("Orc")'


def open_effects(ew, pane=""):
    ew.tap("#improvise-button")
    ew.tap('[data-section="effects"]')
    if pane:
        ew.tap(f'[data-pane="{pane}"]')


def test_an_orc_is_put_to_sleep_in_four_taps_and_woken_in_one(room, server, tmp_path):
    ew, ana = brawl(room, server, tmp_path)
    for control in ("#improvise-button", '[data-section="effects"]', ORC, '[value="asleep"]'):
        ew.tap(control)
    expect(ana('#figures [href="#i-sleep"]')).to_have_count(1)
    expect(ew("#effect-borne")).to_contain_text("Orc 1: Asleep, for 1 turn")
    look(ew, "effects-condition")
    assert faults(ew.page, LAPTOP) == []

    ew.tap("#effect-borne button")
    expect(ana('#figures [href="#i-sleep"]')).to_have_count(0)
    ew.tap("#undo-slot button")
    expect(ana('#figures [href="#i-sleep"]')).to_have_count(1)


def test_a_blast_reaches_all_monsters_and_one_appears_on_a_tapped_square(room, server, tmp_path):
    ew, ana = brawl(room, server, tmp_path)
    open_effects(ew, "effect")
    ew("#effect-menu").select_option(label="Roll combat dice against them")
    ew.tap("#effect-do-blast .primary")
    expect(ew("#toast")).to_contain_text("Figures: tick at least one.")
    ew.tap('[data-all="effect-foes"]')
    ew.tap('#effect-do-blast [data-step="1"]')
    look(ew, "effects-blast")
    ew.tap("#effect-do-blast .primary")
    expect(ew("#log")).to_contain_text("The Warlock rules on Orc 1, Goblin 1, Skeleton 1")
    expect(ew("#tray .die")).to_have_count(6)

    ew("#effect-menu").select_option(label="A monster appears on a square")
    expect(ew("#effect-figures")).to_be_hidden()
    ew.tap("#effect-do-spawn [data-pick]")
    expect(ew("#armed")).to_be_visible()
    ew.tap_square(4, 2)
    ana.sees("m4", 4, 2)


def test_what_is_typed_outlasts_a_change_of_turn_and_of_section(room, server, tmp_path):
    ew, ana = brawl(room, server, tmp_path)
    ew.tap("#improvise-button")
    ew.tap("#improvise-close")
    ew.tap_square(5, 4)
    ew.tap('#inspect [data-effects="monster"]')
    name = ew('#effect-monster-slot [name="name"]')
    name.fill("Old Bo")
    ana.act("end_turn")
    expect(ew("#turn")).to_contain_text("Warlock")
    ew.page.keyboard.type("nes <b>")
    ew('#effect-monster-slot [name="lp"]').fill("31")
    ew.tap('[data-section="dice"]')
    ew.tap('[data-section="effects"]')
    expect(name).to_have_value("Old Bones <b>")
    ew.tap("#effect-monster-slot .primary")
    expect(ew("#toast")).to_contain_text("Life points: enter a whole number from 1 to 30.")
    ew('#effect-monster-slot [name="lp"]').fill("9")
    ew.tap("#effect-monster-slot .primary")
    expect(ana("#f-m3")).to_have_attribute("data-lp", "9")
    expect(ew("#effect-foes")).to_contain_text("Old Bones <b>")
    look(ew, "effects-monster")
    assert faults(ew.page, LAPTOP) == []

    ew.tap("#undo-slot button")
    expect(name).to_have_value("")


def test_a_bonus_for_the_party_shows_on_the_phone_with_no_map(room, server):
    ew = room.warlock(server)
    ew.play_from_the_book()
    ana = room.phone(ew, "Ana", "Barbarian")
    ew.act("begin")
    open_effects(ew, "bonus")
    ew.tap('[data-all="effect-friends"]')
    ew('#effect-bonus [name="label"]').fill("High ground")
    ew.tap('#effect-bonus .number:has([name="attack"]) [data-step="1"]')
    look(ew, "effects-bonus")
    assert faults(ew.page, LAPTOP) == []
    ew.tap("#effect-bonus .primary")
    expect(ana("body")).to_contain_text("High ground, until it is lifted. Attack dice +1.")
    expect(ew('#effect-bonus [name="label"]')).to_have_value("")
    look(ana, "effects-bonus-phone")


def test_one_of_a_prepared_group_gets_a_name_before_it_is_shown(room, server):
    ew = room.warlock(server)
    ew.play_from_the_book()
    ana = room.phone(ew, "Ana", "Barbarian")
    ew.act("begin")
    ew.tap('[data-menu="prepare-monsters"]:visible')
    ew('[name="count:orc"]').fill("2")
    ew.keys("Enter")
    open_effects(ew, "monster")
    ew.tap(ORC)
    ew('#effect-monster-slot [name="name"]').fill("Grak")
    ew.tap("#effect-monster-slot .primary")
    expect(ew("#effect-prepared button")).to_have_text(["Grak", "Orc"])
    look(ew, "effects-prepared")
    assert "Grak" not in ana.page.content()
    ew.tap("#improvise-close")
    ew.act("show_monsters")
    expect(ana("body")).to_contain_text("Revealed: Grak, Orc 1.")


def test_ticks_that_were_used_give_way_to_the_next_ones(room, server, tmp_path):
    ew, _ana = brawl(room, server, tmp_path)
    ticked = ew('#effect-figures [data-figure][aria-pressed="true"]')
    open_effects(ew)
    ew.tap('[data-all="effect-foes"]')
    ew.tap('[value="asleep"]')
    expect(ticked).to_have_count(3)

    ew.tap('[data-all="effect-friends"]')
    expect(ticked).to_have_text(["Barbarian"])
    ew.tap(ORC)
    expect(ticked).to_have_count(2)

    ew.tap('[data-pane="monster"]')
    ew.tap(ORC)
    expect(ew('#effect-monster-slot [name="name"]')).to_be_visible()
