"""The browser's Back button, and what a real browser does with the summary's hidden fields."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import found, look, press, set_out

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


def test_back_to_a_form_that_had_a_mistake_says_that_it_was_sent(room, server):
    ew = room.warlock(server)
    found(ew, room)
    press(ew, "Record a night on paper")
    for gold, answer in (("-5", "main .error"), ("100", "#member-dwarf")):
        ew("#part-dwarf").get_by_label("Gold gained").fill(gold)
        press(ew, "Settle the adventure")
        expect(ew(answer)).to_be_visible()
    ew.page.go_back()
    expect(ew("main")).to_contain_text("sent already")


def test_back_after_founding_a_campaign_does_not_found_another(room, server):
    ew = room.warlock(server)
    ew.page.goto("/campaigns/new/")
    ew.page.get_by_label("Name of the campaign").fill("The Bel")
    press(ew, "Begin the campaign")
    expect(ew("#party")).to_be_visible()
    ew.page.go_back()
    ew.page.get_by_label("Name of the campaign").fill("The Bell")
    press(ew, "Begin the campaign")
    expect(ew(".error")).to_contain_text("already begun “The Bel”")
    look(ew, "begun")


def test_a_double_tap_buys_once_however_quick_the_answer(room, server):
    ew = room.warlock(server)
    found(ew, room)
    press(ew, "Record a night on paper")
    ew("#part-barbarian").get_by_label("Gold gained").fill("400")
    press(ew, "Settle the adventure")
    expect(ew("#party")).to_be_visible()
    press(ew, "Market", "nav")
    buy = ew.page.get_by_role("button", name="Buy Liquid Silver")
    tap = """(button, time) => {
        const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
        return button.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: time }));
    }"""
    for time, bought, purse in ((5000, True, 250), (5200, False, 250), (6000, True, 100)):
        assert buy.evaluate(tap, time) == bought
        expect(ew(".shopper .purse")).to_have_text(f"{purse} gold")
        expect(ew(".htmx-request, .htmx-settling")).to_have_count(0)
