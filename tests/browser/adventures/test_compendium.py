"""An owner of the box types in a card, and meets it at the table."""

import pytest
from playwright.sync_api import expect

from tests.support.adventures.compendium import photo

pytestmark = pytest.mark.slow


def test_a_typed_in_sheet_and_its_portrait_reach_a_phone(room, server, own_account):
    ew = room.warlock(server, own_account)
    page = ew.page
    page.goto("/")
    page.get_by_role("link", name="Compendium").click()
    page.get_by_role("link", name="Edit Dwarf Delver").click()
    page.get_by_label("Name").fill("Aunt Hilda")
    page.get_by_label("Life points").fill("lots")
    upload = {"name": "hilda.png", "mimeType": "image/png", "buffer": photo().read()}
    page.get_by_label("Portrait").set_input_files(upload)
    page.get_by_role("button", name="Save", exact=True).click()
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


def test_a_rule_is_put_on_a_card_with_menus_and_played(room, server, own_account):
    ew = room.warlock(server, own_account)
    page = ew.page

    def add(path, label):
        page.locator(f"[name='{path}.new']").select_option(label=label)
        page.locator(f"[name='{path}.new'] + button").click()

    page.goto("/compendium/abilities/stone_sense/")
    page.get_by_label("Text on the card").fill("")
    add("rules", "The movement dice are down")
    add("rules.0.then", "Reroll dice")
    said = "The card's bearer has rolled to move (every time): Dice may be rolled again"
    expect(ew(".sentence")).to_contain_text(said)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(ew("#abilities-stone_sense")).to_contain_text(said)

    page.goto("/")
    ew.quick_game()
    phone = room.phone(ew, "Ben", "Dwarf Delver")
    ew.begin()
    phone.tab("cards")
    expect(phone("body")).to_contain_text(said)
    ew.act("move")
    expect(ew("body")).to_contain_text("1 die of Dwarf Delver can be rolled again")
    ew.act("answer")
    expect(ew("#log")).to_contain_text("Dwarf Delver rerolls")


@pytest.mark.parametrize(
    ("role", "way_out", "saved"), [("button", "Save", 1), ("link", "Cancel", 0)]
)
def test_back_returns_to_a_card_whose_form_has_grown(
    room, server, own_account, role, way_out, saved
):
    ew = room.warlock(server, own_account)
    page = ew.page
    page.goto("/compendium/spells/spark/")
    page.get_by_label("Another effect").select_option(label="Lose MP")
    page.get_by_role("button", name="Add it").click()
    page.get_by_role("group", name="Lose MP").get_by_label("Mind points").fill("2")
    page.get_by_role(role, name=way_out, exact=True).click()
    expect(ew("#spells-spark")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Name")).to_have_value("Spark")
    expect(page.get_by_role("group", name="Lose MP")).to_have_count(saved)
