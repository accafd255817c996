"""The browser's Back button, and what a real browser does with the summary's hidden fields."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_campaign import found, look, press, set_out

pytestmark = pytest.mark.slow


def test_back_after_settling_cannot_count_the_night_again(room, server):
    ew = room.warlock(server)
    found(ew, room)
    press(ew, "Record a night on paper")
    dwarf = ew("#part-dwarf")
    # What is typed survives a look at another page.
    dwarf.get_by_label("Gold gained").fill("100")
    press(ew, "Market", "nav")
    ew.page.go_back()
    expect(dwarf.get_by_label("Gold gained")).to_have_value("100")

    dwarf.get_by_label("Fate").select_option("convalescing")
    dwarf.get_by_label("Adventures abed").fill("0")
    dwarf.get_by_label("Fate").select_option("survived")
    ew("#part-wizard").get_by_label("Fate").select_option("dead")
    expect(ew("#part-wizard").get_by_label("Add a find")).to_be_hidden()
    look(ew, "paper")
    press(ew, "Settle the adventure")
    expect(ew("#member-dwarf")).to_contain_text("100")

    ew.page.go_back()
    expect(ew("main")).to_contain_text("sent already")
    look(ew, "sent")
    press(ew, "Record another night")
    expect(ew("main h2")).to_have_text("The summary of adventure 2")
    expect(dwarf.get_by_label("Gold gained")).to_have_value("0")


def test_back_after_a_trade_cannot_make_it_again(room, server):
    ew = room.warlock(server)
    [ben] = found(ew, room, Ben="dwarf")
    press(ben, "Market", "nav")
    press(ben, "Trade with Barbarian")
    ben.page.get_by_label("Mattock").check()
    press(ben, "Make the offer")
    look(ben, "offer")
    ben.page.go_back()
    expect(ben("main")).to_contain_text("sent already")
    look(ben, "sent-phone")
    press(ben, "Fill in a new one")
    expect(ben("#gets")).to_contain_text("Barbarian gives")


def test_calling_it_off_sends_the_phones_home(room, server):
    ew = room.warlock(server)
    [ben] = found(ew, room, Ben="dwarf")
    home = ew.page.url
    press(ew, "Next adventure")
    set_out(ew)
    press(ben, "Go to the table")
    ben.settle()
    ew.page.goto(home)
    ew.page.once("dialog", lambda dialog: dialog.accept())
    press(ew, "Call it off")
    expect(ben("h1")).to_have_text("You are not at this table")
    look(ben, "called-off")
    press(ben, "Open my campaign page")
    expect(ben.page).to_have_url(re.compile("/p/"))
