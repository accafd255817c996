"""Loose dice, lines, whispers and notes, by tapping and typing."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import faults
from tests.support.browser.campaign import look
from tests.support.browser.dungeon import enlist

pytestmark = pytest.mark.slow

ODD = "<b>100%</b> שלום 🐉\n  End turn"
LAPTOP, PHONE = [(1366, 768)], [(360, 740)]


def open_section(ew, name):
    if ew("#improvise").is_hidden():
        ew.tap("#improvise-button")
    ew.tap(f'[data-section="{name}"]')


def test_loose_dice_take_two_taps_and_a_third_for_a_secret(room, ew):
    ana, tv = room.phone(ew, "Ana", "Barbarian"), room.tv(ew)
    ew.begin()
    ew.tap("#improvise-button")
    ew.tap('[data-die="combat"] [value="3"]')
    expect(tv("#tray .die")).to_have_count(3)
    ana.tap("#dice-button")
    ana.tap("#roll-secretly")
    ana.tap('[data-die="movement"] [value="2"]')
    expect(ew("#tray")).to_contain_text("Barbarian rolls in secret")
    expect(ana("#tray .die")).to_have_count(2)
    expect(tv("#tray .die")).to_have_count(3)
    assert faults(ew.page, LAPTOP) + faults(ana.page, PHONE) == []

    ew.act("move")
    expect(ana("#prompt")).to_be_visible()
    ew('[data-die="combat"] select').select_option("20")
    expect(tv("#tray .die")).to_have_count(20)
    expect(ew("#loose-roll .die").nth(19)).to_be_in_viewport()
    ana.tap("#dice-button")
    for name, screen in {"ew": ew, "phone": ana, "tv": tv}.items():
        look(screen, f"loose-dice-{name}")
    ana.tap("#dice-button")
    ana.roll(2, 3)
    expect(ana("#hint")).to_contain_text("5 squares left")


def test_a_line_shows_on_the_tv_and_a_whisper_waits_on_one_phone(room, ew):
    ana, tv = room.phone(ew, "Ana", "Barbarian"), room.tv(ew)
    enlist(ew, "dwarf")
    ew.begin()
    open_section(ew, "talk")
    field = ew("#talk textarea")
    field.fill(ODD)
    ew.page.get_by_role("button", name="Say to everybody").dblclick()
    expect(field).to_have_value("")
    expect(tv("#spoken bdi")).to_be_visible()
    assert tv("#spoken bdi").inner_text() == ODD
    expect(ana("#ticker")).to_contain_text("<b>100%</b>")
    expect(ew("#log .said")).to_have_count(1)
    line = tv("#spoken").bounding_box()
    assert line["y"] + line["height"] < tv.page.viewport_size["height"] / 2

    field.fill("The ring is cursed.")
    ew.tap('#hearers [value="dwarf"]')
    expect(ew("#toast")).to_contain_text("No phone has Dwarf Delver")
    ew.tap('#hearers [value="barbarian"]')
    expect(ana("#whispers")).to_be_visible()
    for name, screen in {"ew": ew, "phone": ana, "tv": tv}.items():
        look(screen, f"talk-{name}")
    assert faults(ew.page, LAPTOP) + faults(ana.page, PHONE) == []
    ana.page.reload()
    expect(ana("#whispers")).to_contain_text("The ring is cursed.")
    ana.tap("#whispers button")
    ana.page.reload()
    ana.tab("log")
    expect(ana("#log .whisper")).to_be_visible()
    expect(ana("#whispers")).to_be_hidden()

    field.fill("x" * 301)
    ew.tap('#talk [value=""]')
    assert field.evaluate("node => node.validationMessage") == "The limit is 300 characters."
    expect(ew("#log .said")).to_have_count(1)


def test_a_note_outlasts_updates_a_reload_and_a_second_tab(room, server, ew):
    ew.begin()
    second = room.warlock(server)
    second.page.goto(ew.page.url)
    second.settle()
    for screen in (ew, second):
        open_section(screen, "notes")
    field = ew("#note-form textarea")
    field.fill(ODD)
    second.act("end_turn")
    ew.page.reload()
    ew.settle()
    open_section(ew, "notes")
    ew.tap("#note-form .primary")
    for screen, more in ((ew, " one"), (second, " two")):
        screen.tap("[data-edit]")
        expect(screen("#note-form textarea")).to_have_value(ODD)
        screen.page.keyboard.type(more)
    for screen in (second, ew):
        screen.tap("#note-form .primary")
    expect(second("#notepad p")).to_have_count(2)
    assert second("#notepad p").all_inner_texts() == [f"{ODD} one", f"{ODD} two"]
    look(ew, "notes")
    assert faults(ew.page, LAPTOP) == []

    field.fill("Not yet saved")
    ew.tap("[data-edit]")
    expect(field).to_have_value("Not yet saved")
    ew.tap("#preview")
    expect(field).to_be_hidden()
    expect(ew("#notepad")).to_have_count(0)
    ew.tap("#preview")
    expect(ew("#notepad p")).to_have_count(2)


def test_all_of_it_is_there_at_a_table_with_no_map(room, server):
    ew = room.warlock(server)
    ew.play_from_the_book()
    ana, tv = room.phone(ew, "Ana", "Barbarian"), room.tv(ew)
    ew.act("begin")
    ana.tap("#dice-button")
    ana.tap('[data-die="combat"] [value="4"]')
    expect(tv("#tray .die")).to_have_count(4)
    expect(ana("#tray")).to_be_visible()
    open_section(ew, "talk")
    expect(ew('[data-section="map"]')).to_be_hidden()
    for to in ("", "barbarian"):
        ew("#talk textarea").fill("Something stirs behind the door. " * 9)
        ew.tap(f'#talk button[value="{to}"]')
    expect(tv("#spoken")).to_contain_text("Something stirs")
    expect(ana("#whispers")).to_be_visible()
    for name, screen in {"ew": ew, "phone": ana, "tv": tv}.items():
        look(screen, f"talk-book-{name}")
    assert faults(ew.page, LAPTOP) == []
