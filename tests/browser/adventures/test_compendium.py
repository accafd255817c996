"""An owner of the box types in a card, and meets it at the table."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.adventures.compendium import photo

pytestmark = pytest.mark.slow


def test_a_typed_in_sheet_and_its_portrait_reach_a_phone(room, server, own_account):
    ew = room.warlock(SimpleNamespace(url=server.url, warlock=own_account))
    page = ew.page
    page.goto("/")
    page.get_by_role("link", name="Compendium").click()
    page.get_by_role("link", name="Edit Dwarf Delver").click()
    page.get_by_label("Name").fill("Aunt Hilda")
    page.get_by_label("Life points").fill("lots")
    upload = {"name": "hilda.png", "mimeType": "image/png", "buffer": photo().read()}
    page.get_by_label("Portrait").set_input_files(upload)
    page.get_by_role("button", name="Save").click()
    expect(ew(".wrong")).to_contain_text("Enter a whole number from 1 to 30.")
    page.get_by_label("Life points").fill("11")
    page.keyboard.press("Enter")
    expect(ew("#sheets-dwarf")).to_contain_text("Your values")

    page.get_by_role("link", name="Spells").click()
    page.get_by_role("link", name="Copy Spark").click()
    page.get_by_label("Name").fill("Pickpocket")
    page.get_by_label("Another effect").select_option(label="Lose MP")
    page.get_by_role("button", name="Add it").click()
    page.get_by_role("group", name="Lose MP").get_by_label("Mind points").fill("2")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Edit Pickpocket").click()
    expect(page.get_by_label("Mind points")).to_have_value("2")

    ew.quick_game()
    phone = room.phone(ew, "Ben", "Aunt Hilda")
    ew.begin()
    phone.tab("sheet")
    expect(phone(".sheet [aria-label='LP 11/11']")).to_be_visible()
    expect(phone(".sheet")).not_to_contain_text("stand-in")
    drawn = phone.page.evaluate("document.getElementById('t-dwarf').innerHTML")
    assert "/compendium/portraits/" in drawn
