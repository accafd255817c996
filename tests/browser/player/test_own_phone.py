"""A player's notes, name and portrait, on real pages."""

import pytest
from playwright.sync_api import expect

from tests.support.adventures.compendium import photo
from tests.support.browser.audit import faults
from tests.support.browser.campaign import found, look, press
from tests.support.browser.dungeon import brawl, fight
from tests.support.browser.screens import PHONE as SMALL

pytestmark = pytest.mark.slow

PHONE = [(360, 740)]
PICTURE = {"name": "me.png", "mimeType": "image/png", "buffer": photo("teal").read()}


def status(page, part):
    return page.locator(f".page:has(#text-{part}) [role=status]")


def open_notes(page):
    page.locator('[data-tab="sheet"]').click()
    page.locator("[data-notes]").click()
    expect(status(page, "notes")).to_have_attribute("data-state", "saved")


@pytest.mark.rule("T34")
def test_not_a_letter_is_lost_and_the_ew_cannot_read_the_private_ones(room, server, ew):
    sockets, seen = [], []

    def watch(page):
        page.route_web_socket("**/ws/**", lambda ws: sockets.append(ws) or ws.connect_to_server())

    ana, ben = room.phone(ew, "Ana", "Barbarian", prepare=watch), room.phone(ew, "Ben", "Dwarf")
    ew.page.on("websocket", lambda socket: socket.on("framereceived", seen.append))
    ew.page.reload()
    ew.begin()
    page, text = ana.page, ana("#text-notes")
    open_notes(page)
    text.press_sequentially("The bell ")
    ew.tap("#undo")
    ew.tap("#redo")
    page.keyboard.type("is a lie. ")
    expect(status(page, "notes")).to_have_text("Saved")

    # The server takes these letters, and its answer is lost.
    page.route("**/own/notes/", lambda route: (route.fetch(), route.abort()))
    page.keyboard.type("Rob ")
    expect(status(page, "notes")).to_have_text("Not saved")
    page.unroute_all(behavior="ignoreErrors")
    page.context.set_offline(True)
    sockets[-1].close()
    page.keyboard.type("Ben 🐉.")
    look(ana, "own-offline")
    page.close()

    page.context.set_offline(False)
    whole = "The bell is a lie. Rob Ben 🐉."
    tabs = [page.context.new_page(), page.context.new_page()]
    for tab in tabs:
        tab.goto(page.url)
        open_notes(tab)
        expect(tab.locator("#text-notes")).to_have_value(whole)

    # Ben first opens his notes while he has no Wi-Fi.
    ben.page.context.set_offline(True)
    ben.tab("sheet")
    with ben.page.expect_event("requestfailed"):
        ben("[data-notes]").click()
    ben.page.wait_for_timeout(100)
    ben.page.context.set_offline(False)
    expect(status(ben.page, "party")).to_have_text("Saved")
    typists = {"Ana's first tab": tabs[0], "Ben writes here": ben.page, "A second window": tabs[1]}
    for typist in typists.values():
        typist.locator("#text-party").focus()
    for letters in zip(*typists, strict=True):
        for letter, typist in zip(letters, typists.values(), strict=True):
            typist.keyboard.type(letter, delay=30)
    for typist in typists.values():
        expect(status(typist, "party")).to_have_text("Saved")
    tabs[0].reload()
    open_notes(tabs[0])
    expect(status(tabs[0], "party")).to_have_text("Saved")
    assert sorted(tabs[0].locator("#text-party").input_value().split("\n")) == sorted(typists)
    ana.page = tabs[0]
    look(ana, "own-notes")
    assert faults(ana.page, PHONE) == []

    ew.tap('[data-open="lobby"]')
    ew('[data-assign="barbarian"]').select_option(label="Ben")
    expect(ben("#sheets .sheet")).to_have_count(2)
    ben.page.reload()
    open_notes(ben.page)
    expect(status(ben.page, "notes")).to_have_text("Saved")
    expect(ben("#text-notes")).to_have_value("")
    assert seen
    assert "is a lie" not in "".join(seen) + ew.page.content()


def test_a_name_and_a_portrait_are_chosen_shown_and_vetoed(room, server, tmp_path):
    ew, ana = brawl(room, server, tmp_path)
    tv = room.tv(ew)
    ana.tab("sheet")
    ana("#tab-sheet [data-persona]").click()
    ana.page.get_by_label("Choose a picture").set_input_files(PICTURE)
    expect(ana("#persona > p")).to_have_text("Saved")
    ana.page.get_by_label("Your name for Barbarian").fill("Ragnar the Red")
    look(ana, "own-dialog")
    assert faults(ana.page, PHONE) == []
    ana("#persona").get_by_label("Close").click()
    for screen in (ew, tv, ana):
        expect(screen("#turn")).to_contain_text("Ragnar the Red")
        expect(screen("#own-portraits image")).to_have_count(1)
    look(ana, "own-sheet")
    look(tv, "own-tv")

    ew.tap('[data-open="lobby"]')
    ew.choose("Real dice")
    ew.page.keyboard.press("Escape")
    ana.tab("board")
    fight(ana, ew, (2, 1), ["skull"] * 4, ["skull"])
    ana.tab("log")
    for pane, words in (("monsters", "1 slain"), ("deeds", "Slew Goblin")):
        ana(f'[data-pane="journal-{pane}"]').click()
        expect(ana(f"#journal-{pane}")).to_contain_text(words)
        look(ana, f"own-{pane}")
        assert faults(ana.page, PHONE) == []

    ew.tap('[data-open="lobby"]')
    look(ew, "own-veto")
    assert faults(ew.page, [(1366, 768)]) == []
    ew.page.get_by_role("button", name="Veto the name").click()
    expect(tv("#turn")).to_contain_text("Barbarian")
    expect(ana("#vetoes")).to_contain_text("The Warlock has vetoed the name")
    look(ana, "own-vetoed")
    assert faults(ana.page, PHONE) == []
    ana("#vetoes").get_by_role("button", name="Got it").click()
    expect(ana("#vetoes")).to_have_count(0)


def test_a_solo_player_has_it_all_in_spanish(room, server):
    visitor = room.account(server)
    key = visitor.open_table()
    host = visitor.socket(key, "master")
    host.play("join", "dwarf", "ew")
    host.do("chair", automatic=True)
    solo = room.warlock(server, **SMALL, locale="es")
    solo.page.goto(f"/t/{key}/")
    solo("body.solo #lobby [data-persona]").click()
    solo("#persona [name=name]").fill("Gimli")
    solo.page.keyboard.press("Enter")
    expect(solo("#seating")).to_contain_text("Gimli")
    look(solo, "own-solo-lobby")
    solo.page.keyboard.press("Escape")
    solo.act("begin")
    host.close()
    open_notes(solo.page)
    solo("#text-party").fill("Hola")
    expect(status(solo.page, "party")).to_have_text("Guardado")
    look(solo, "own-solo-notes")
    assert faults(solo.page, PHONE) == []
    solo('[data-pane="journal-deeds"]').click()
    expect(solo("#journal-deeds h2")).to_have_text("Gimli")


def test_the_players_page_of_a_campaign_has_it_all(room, server):
    ew = room.warlock(server)
    [ana] = found(ew, room, Ana="barbarian")
    press(ana, "Name and portrait")
    ana.page.get_by_label("Your name for Barbarian").fill("Ragnar")
    ana.page.keyboard.press("Enter")
    ana.page.get_by_label("Take a photo").set_input_files(PICTURE)
    expect(ana("#portraits #t-barbarian image")).to_have_count(1)
    ana("#persona").get_by_label("Close").click()
    expect(ana(".portrait h2")).to_have_text("Ragnar")
    look(ana, "own-page")

    press(ana, "Journal", "nav")
    ana("#text-notes").fill("Buy rope")
    ana.page.reload()
    expect(ana("#text-notes")).to_have_value("Buy rope")
    ana("#text-notes").fill("x" * 30_001)
    expect(ana("#text-notes + p")).to_contain_text("no room")
    expect(ana("#text-notes")).to_have_value("Buy rope")
    ana("#notes summary").click()
    look(ana, "own-journal")
    assert faults(ana.page) == []

    press(ew, "Players", "nav")
    look(ew, "own-players")
    press(ew, "Veto the portrait")
    press(ana, "Sheet", "nav")
    expect(ana(".portrait")).to_contain_text("has vetoed the portrait")


def test_a_typed_name_is_saved_with_a_photo_and_when_the_dialog_is_escaped(room, ew):
    ana = room.phone(ew, "Ana", "Barbarian")
    ana("[data-persona]:visible").click()
    name = ana.page.get_by_label("Your name for Barbarian")
    name.fill("Ragnar")
    ana.page.get_by_label("Choose a picture").set_input_files(PICTURE)
    expect(ew("#seating")).to_contain_text("Ragnar")
    ew.tap('[data-open="screens"]')
    expect(ew("#show-to")).to_contain_text("Ragnar")
    name.fill("Olga")
    name.press("Escape")
    expect(ew("#seating")).to_contain_text("Olga")
