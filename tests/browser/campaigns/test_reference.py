"""Looking a rule up: by searching, and by tapping its number."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_the_page_in_the_hall_is_searched_by_word_and_by_number(room, server):
    ew = room.warlock(server)
    ew.page.goto("/")
    ew.page.get_by_role("link", name="Rules", exact=True).click()
    box, shown = ew.page.get_by_label("Search the rules"), ew(".lore article:visible")
    for query, title in {
        "WRECKED shield": "Defense fumbles",
        "sarcophagus": "The prop table",
        "5.3·A": "The six actions",
        "12.6b": "Losing an elemental",
        "8.10": "Damage and death",
    }.items():
        box.fill(query)
        expect(shown).to_have_count(1)
        expect(shown).to_contain_text(title)
    box.fill("8.99")
    expect(ew(".lore h2:visible")).to_have_text("8 Melee")
    box.fill("pit")
    expect(ew('[data-rules="16.6"]')).to_be_in_viewport()
    box.fill("xyzzy")
    expect(ew.page.get_by_text("No rule matches")).to_be_visible()


def test_the_ew_opens_a_rule_from_the_log_and_from_a_prompt(ew):
    ew.begin()
    expect(ew(".lore")).to_have_count(0)
    assert ew.page.evaluate("document.querySelector('.bar').scrollWidth") <= 1366
    ew.act("move")
    ew.tap("#prompt cite")
    expect(ew(".found")).to_contain_text("How far")
    ew.roll("fumble", 3)
    ew.page.get_by_label("Search the rules").fill("xyzzy")
    ew.page.keyboard.press("Control+z")
    ew.tap('#log cite:text-is("6.14")')
    expect(ew(".found")).to_contain_text("Concentrate!")
    expect(ew(".found h3")).to_be_in_viewport()
    expect(ew("#redo")).to_be_disabled()
    ew.page.keyboard.press("Escape")
    expect(ew("#reference")).to_be_hidden()
    ew.page.get_by_role("button", name="Rules").click()
    expect(ew.page.get_by_label("Search the rules")).to_be_focused()


def test_a_phone_opens_a_rule_from_a_refusal_and_tries_again_after_a_failed_fetch(room, ew):
    ana = room.phone(ew, "Ana", "Barbarian")
    ew.begin()
    ana.page.route("**/rules/?panel*", lambda route: route.abort(), times=1)
    ana.page.get_by_role("button", name="Rules").tap()
    expect(ana.page.get_by_text("could not be fetched")).to_be_visible()
    ana.page.get_by_label("Close the rules").tap()
    ana.act("attack")
    ana("#toast cite").tap()
    expect(ana(".found")).to_contain_text("Whom you can attack")
    expect(ana(".found")).to_be_in_viewport()
    expect(ana("#toast")).to_be_hidden()
