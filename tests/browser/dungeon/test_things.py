"""Objects, locks, shops and the Warlock's buttons, by tapping."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import look
from tests.support.browser.dungeon import move, roll
from tests.support.dungeon.special.cookbook import file_of

pytestmark = pytest.mark.slow


def seated(room, server, twist):
    ew = room.warlock(server)
    ew.play_upload(file_of(twist))
    ew.choose("Play their turns")
    ew.choose("Real dice")
    ana = room.phone(ew, "Ana", "Barbarian")
    ew.begin()
    return ew, ana


def test_a_chest_is_found_carried_and_delivered(room, server):
    ew, ana = seated(room, server, "W13")
    expect(ew("#objects > g")).to_have_count(3)
    assert "Iron chest" not in ana.page.content()
    move(ana, ("3", "3"), "2E1", (4, 1))
    expect(ana("#objects > g")).to_have_count(3)
    look(ana, "things-floor")
    ana.act("pick_up_object")
    expect(ana('#f-barbarian use[href="#i-o-chest"]')).to_be_attached()
    move(ana, ("6",), (0, 1))
    look(ana, "things-exit")
    ana.act("deliver_object")
    ew.tap("#improvise-button")
    ew.tap('[data-section="special"]')
    expect(ew("#special-objects")).to_contain_text("Delivered: 1")
    ew.tap('[data-verb="place_object:0"]')
    ew.tap_square(1, 2)
    expect(ana("#objects > g")).to_have_count(3)
    look(ew, "things-drawer")


def test_a_lock_is_found_by_trying_and_is_overruled_or_forced(room, server):
    ew, ana = seated(room, server, "W18")
    expect(ew("#locks > g")).to_have_count(2)
    expect(ana("#locks")).to_have_count(0)
    move(ana, ("5", "5"), "2E1")
    expect(ana("#locks > g")).to_have_count(1)
    ew.page.mouse.click(*ew.point(3, 1.5), button="right")
    expect(ew("#door")).to_contain_text("It opens for whoever carries “Brass key”.")
    look(ew, "things-lock")
    ew.act("set_lock", "plain")
    ana.tap_door("2E1")
    ana.tap_door("4E1")
    look(ana, "things-force")
    ana.act("force:4E1")
    roll(ana, "force a door", rest="skull")
    expect(ana("#objects")).to_contain_text("Idol")


def test_shopping_on_a_phone(room, server):
    _ew, ana = seated(room, server, "W12")
    ana.act("talk:m1")
    ana.act("answer", "1:60:iron_cap")
    expect(ana("#prompt")).to_contain_text("Barbarian has 40 gold")
    ana.act("answer", "2:25:lantern")
    expect(ana("#prompt")).to_contain_text("That costs 40 gold, and Barbarian has 15.")
    look(ana, "things-shop")


def test_only_the_warlock_has_the_button(room, server):
    ew, ana = seated(room, server, "W32")
    ew.tap('[data-menu="warlock"]')
    expect(ew("#menu-warlock")).to_contain_text("2 uses left")
    look(ew, "things-button")
    ew.act("press:0")
    expect(ana("#log")).to_contain_text("A bell tolls under the floor.")
    assert "Ring the knell" not in ana.page.content()
    ew.tap("#preview")
    expect(ew('[data-menu="warlock"]')).to_have_count(0)
    assert "Ring the knell" not in ew("body").inner_text()
