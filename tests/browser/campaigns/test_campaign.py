"""A campaign taken through three adventures by clicking, as its people would."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import end_as_won, found, look, press, set_out, start_playing
from tests.support.browser.dungeon import select

pytestmark = pytest.mark.slow


@pytest.mark.rule("18.2", "18.5", "18.6", "18.7", "H25.1", "H25.2", "T20")
def test_three_adventures_with_a_death_a_swap_a_purchase_and_a_growing_habit(room, server):
    ew = room.warlock(server)
    ana, ben = found(ew, room, Ana="wizard", Ben="dwarf")
    look(ew, "home")

    # The first, at the table: the Wizard drinks his vial and the Dwarf dies.
    press(ew, "Next adventure")
    set_out(ew)
    ew.choose("Real dice")
    press(ana, "Go to the table")
    ana.settle()
    expect(ana('#picker [aria-pressed="true"]')).to_contain_text("Storm Wizard")
    start_playing(ew)
    select(ew, "wizard")
    ew('#inspector input[data-verb="gold"]').fill("400")
    ew.page.keyboard.press("Enter")
    ew.settle()
    select(ew, "dwarf")
    for lp in reversed(range(7)):
        ew.act("lp", lp)
    select(ew, "barbarian")
    ew.act("end_turn")
    ew.act("end_turn")
    ew.tap('[data-menu="special"]')
    ew.act("use:liquid_silver")
    end_as_won(ew)
    expect(ew("#part-dwarf").get_by_label("Fate")).to_have_value("dead")
    expect(ew("#part-dwarf")).to_contain_text("If you spare this one")
    expect(ew("#part-wizard")).not_to_contain_text("If you spare this one")
    expect(ew("#part-wizard").get_by_label("Vials drunk")).to_have_value("1")
    expect(ew("#part-wizard").get_by_label("Gold gained")).to_have_value("400")
    ew.page.get_by_label("What happened").fill("The bell came home. The Dwarf did not.")
    look(ew, "summary")
    press(ew, "Settle the adventure")
    expect(ew("#absent #member-dwarf")).to_contain_text("Dead")
    expect(ew("#member-wizard")).to_contain_text("Stage 1")

    # Between: Ben calls up the Knight, Ana shops, and both vote.
    expect(ben("#vacancy")).to_be_visible()
    expect(ben("#sheet-dwarf .dial.lp")).to_have_attribute("aria-label", "LP 0/7")
    look(ben, "vacancy")
    press(ben, "Oath Knight", "#vacancy")
    expect(ew("#party #member-knight")).to_contain_text("Ben")
    look(ew, "home-later")
    press(ana, "Back to your sheet")
    press(ana, "Market")
    press(ana, "Buy Liquid Silver for 150 gold")
    expect(ana(".shopper .purse")).to_have_text("250 gold")
    look(ana, "market-phone")
    press(ana, "Sheet")
    press(ew, "Next adventure")
    press(ew, "Put these to a vote")
    press(ana, "Follow cart tracks")
    press(ben, "Follow cart tracks")
    expect(ew(".ballot")).to_contain_text("2 votes")
    assert "The Long Drop" not in ana.page.content()
    look(ana, "sheet-phone")
    look(ew, "muster")
    ew("#secret summary").click()
    press(ew, "The Long Drop")
    expect(ben(".herald")).to_contain_text("has chosen")
    assert "The Long Drop" not in ben.page.content()
    # After one vial a 2 falls short.
    press(ew, re.compile("^2$"), "#check-wizard")
    expect(ew("#check-wizard .verdict")).to_contain_text("Failed")

    # The second, on paper. The EW remembers two more failed tests from before the app.
    press(ew, "Party", "nav")
    press(ew, "Storm Wizard")
    press(ew, "Correct")
    ew.page.get_by_label("Tests failed in a row").fill("2")
    ew.page.get_by_label("Why").fill("From the old notebook")
    look(ew, "correct")
    press(ew, "Save the correction")
    press(ew, "Party", "nav")
    press(ew, "Record a night on paper")
    expect(ew("#id_chapter :checked")).to_have_text("The Long Drop")
    ew("#part-wizard").get_by_label("Vials drunk").fill("1")
    ew("#part-knight").get_by_label("Add a find").select_option("lantern")
    ew("#part-ranger").get_by_label("Fate").select_option("convalescing")
    ew("#part-ranger").get_by_label("Adventures abed").fill("2")
    press(ew, "Settle the adventure")
    expect(ew("#member-wizard")).to_contain_text("Stage 2")
    expect(ew("#absent #member-ranger")).to_contain_text("Convalescing: 2 adventures left")
    expect(ben("#sheet-knight")).to_contain_text("Lantern")

    # The third: with no vial left, the Wizard is tested on the board and fails.
    press(ew, "Next adventure")
    expect(ew("#check-wizard")).to_contain_text("no vial")
    set_out(ew)
    start_playing(ew)
    ew.act("end_turn")
    expect(ew("#prompt")).to_contain_text("Addiction Test")
    ew.roll("2")
    # Attack 1 is gone, and the staff's die stays.
    expect(ew("#inspector .pools dd b").first).to_have_text("1")
    look(ew, "table")
    end_as_won(ew)
    expect(ew("#part-wizard").get_by_label("Addiction Test die")).to_have_value("2")
    press(ew, "Settle the adventure")
    expect(ew(".stop.done")).to_have_count(3)
    expect(ew(".stop.next")).to_contain_text("A Complaint About the Noise")
    expect(ana(".timeline li")).to_have_count(3)
    expect(ana(".timeline")).to_contain_text("fought on equipment alone")

    for name in ("Market", "Stock and prices", "Story", "Chronicle", "Options"):
        press(ew, name)
        look(ew, name.split()[0].lower())
    press(ew, "Chronicle")
    expect(ew(".lines").last).to_contain_text("From the old notebook")
    press(ana, "Print")
    expect(ana(".paper")).to_contain_text("Stage 2")
    look(ana, "print")


def test_a_trade_goes_from_one_phone_to_another_and_a_revoked_phone_is_shut_out(room, server):
    ew = room.warlock(server)
    ana, ben = found(ew, room, Ana="wizard", Ben="dwarf")
    press(ana, "Market")
    press(ana, "Trade with Dwarf Delver")
    ana("#gives").get_by_label("Liquid Silver").check()
    ana("#gets").get_by_label("Iron Cap").check()
    look(ana, "trade")
    press(ana, "Make the offer")
    expect(ben(".deals")).to_contain_text("Dwarf Delver: Gives Iron Cap. Gets Liquid Silver.")
    press(ben, "Agree")
    expect(ben("#sheet-dwarf .pack")).to_contain_text("Liquid Silver")
    expect(ana(".bazaar aside")).to_contain_text("Iron Cap")

    press(ana, "Barter with the merchant")
    ana("#gives").get_by_label("Iron Cap").check()
    ana("#gets").get_by_label("Throwing Knives").check()
    # The cap fetches half of 120, and the knives cost 50.
    expect(ana("#gets").get_by_label("Gold")).to_have_value("10")
    press(ana, "Make the offer")
    expect(ana(".shopper .purse")).to_have_text("10 gold")

    press(ew, "Players")
    ew.page.once("dialog", lambda dialog: dialog.accept())
    press(ew, "New link", '.pass:has(h3:text-is("Ben"))')
    expect(ben("h1")).to_have_text("This link no longer works")


def test_the_tv_goes_on_to_the_next_adventure_and_no_phone_is_told_its_code(room, server):
    ew = room.warlock(server)
    found(ew, room)
    press(ew, "Next adventure")
    set_out(ew)
    tv, guest, heard = room.tv(ew), room.phone(ew, "Guest"), []
    guest.page.on("websocket", lambda socket: socket.on("framereceived", heard.append))
    start_playing(ew)
    end_as_won(ew)
    press(ew, "Settle the adventure")
    press(ew, "Next adventure")
    ew.page.get_by_text("Choose, behind the screen").click()
    ew("details[open] button").first.click()
    expect(ew.page.get_by_text("Choose, behind the screen")).to_have_count(0)
    set_out(ew)
    expect(tv("#invitation .code")).to_have_text(ew.code)
    expect(ew("#devices li")).to_contain_text(["TV"])
    guest.page.reload()
    guest.settle()
    assert heard
    assert "next-table" not in str(heard)
