"""The lobby and the Players page: asking first, long names, and what a phone can reach."""

import os
import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import faults, layout_faults
from tests.support.browser.screens import Player

pytestmark = pytest.mark.slow

LONG = "W" * 40


def look(screen, name):
    if folder := os.environ.get("TQT_PICTURES"):
        screen.page.screenshot(path=f"{folder}/seats-{name}.png")
    return [f"{name}: {fault}" for fault in layout_faults(screen.page)]


def answer(screen, *, yes):
    screen.page.once("dialog", lambda dialog: dialog.accept() if yes else dialog.dismiss())


def open_quest_cards(room, server):
    host = room.warlock(server)
    host.page.goto("/cards/")
    host.page.get_by_role("button", name="Play").first.click()
    host.settle()
    return host


def test_the_ew_gives_a_caster_to_the_phone_that_asks(room, ew):
    ew.begin()
    late = room.phone(ew, LONG)
    late.tab("sheet")
    late.take("Storm Wizard")
    expect(ew("#asks")).to_contain_text("asks to play Storm Wizard")
    assert look(late, "asking") + look(ew, "asked") + faults(ew.page, []) == []
    ew.page.get_by_role("button", name="Give the seat").click()
    expect(late("#hand-0")).to_be_attached()
    assert look(ew, "given") == []


def test_removing_a_phone_asks_first(room, ew):
    ana = room.phone(ew, "Ana")
    answer(ew, yes=False)
    ew.page.get_by_label("Remove Ana").click()
    ana.take("Barbarian")
    expect(ew.page.get_by_label("Phone of Barbarian")).to_contain_text("Ana")

    # As long as somebody takes to read the question, which the page must not take for sleep.
    ew.page.once("dialog", lambda dialog: (time.sleep(2), dialog.accept()))
    ew.page.get_by_label("Remove Ana").click()
    expect(ana("h1")).to_have_text("You are not at this table")
    expect(ew("#devices")).not_to_contain_text("Ana")
    assert ew("#toast").is_hidden()


def test_a_screen_that_joined_as_a_phone_becomes_the_tv(room, ew):
    tv = room.phone(ew, "")
    tv.page.get_by_role("button", name="Use this screen as the TV").click()
    expect(tv("h1")).to_have_text("The party gathers")
    expect(ew("#devices li")).to_have_text([re.compile("TV 1")])


@pytest.mark.parametrize("game", ["TseuQuesT", "Quest Cards"])
def test_a_long_name_breaks_no_lobby(request, room, server, game):
    host = request.getfixturevalue("ew") if game == "TseuQuesT" else open_quest_cards(room, server)
    phones, tv = [room.phone(host, LONG) for _twin in range(2)], room.tv(host)
    for place, phone in enumerate(phones, 1):
        phone.tap(f"#picker li:nth-child({place}) button")
    expect(host("#devices")).to_contain_text(f"{LONG} (2)")
    screens = {"host": host, "phone": phones[0], "tv": tv}
    assert [f for name, each in screens.items() for f in look(each, f"{game}-{name}")] == []


def found_campaign(warlock, name):
    """With one player. Returns its address."""
    home = warlock.post("/campaigns/new/", {"name": "Ours", "party": "dwarf"}).url.path
    warlock.post(f"{home}players/", {"deed": "add_player", "name": name, "who": "dwarf"})
    return home


def link_in(warlock, home):
    return re.search(r"/p/[\w-]+/", warlock.get(f"{home}players/").text)[0]


def test_a_players_language_switch_is_clear_of_the_tab_bar(room, server):
    phone = room.screen(Player, server.url)
    phone.page.goto(link_in(server.warlock, found_campaign(server.warlock, "Ana")))
    phone.page.evaluate("document.fonts.ready.then(() => scrollTo(0, 1e6))")
    switch, bar = phone('.language [value="es"]'), phone(".pocket nav").bounding_box()
    assert look(phone, "language") == []
    phone.page.evaluate("scrollTo(0, 1e6)")
    box = switch.bounding_box()
    assert box["y"] + box["height"] <= bar["y"]
    switch.click()
    expect(phone("html")).to_have_attribute("lang", "es")


def test_a_new_link_asks_first_and_a_long_name_breaks_no_campaign_page(room, server):
    ew, warlock = room.warlock(server), room.account(server)
    home = found_campaign(warlock, LONG)
    ew.page.goto(f"{home}players/")
    link = ew(".address").text_content()
    answer(ew, yes=False)
    ew.page.get_by_role("button", name="New link").click()
    phone = room.screen(Player, ew.site)
    phone.page.goto(link)
    expect(phone("footer").last).to_contain_text(LONG)
    found = look(phone, "player")
    for page in ("players/", "", "next/", "adventurers/dwarf/", "adventurers/dwarf/print/"):
        ew.page.goto(home + page)
        found += look(ew, f"campaign-{page.replace('/', '-')}")
    assert not found, found
    assert link.endswith(link_in(warlock, home))
