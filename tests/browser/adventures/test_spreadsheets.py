"""An owner types and pastes cards into the grid, and imports a workbook."""

import pytest
from playwright.sync_api import expect

from tests.support.adventures.workbook import box_workbook
from tests.support.browser import audit

pytestmark = pytest.mark.slow

PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
}"""
SHOWN = """(name) => [...document.querySelectorAll("#grid tbody tr")]
    .map((row) => [...row.cells].slice(1, 8).map((c) => c.firstChild?.value ?? c.textContent))
    .filter((cells) => cells[0] === name)"""


def open_grid(page, kind="monsters"):
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"/compendium/?show={kind}")
    page.get_by_role("link", name="Edit in a grid").click()
    return page


def keys(page, *pressed):
    for each in pressed:
        is_key = each.startswith(("Tab", "Enter", "Arrow", "Shift+", "Escape", "F2"))
        (page.keyboard.press if is_key else page.keyboard.type)(each)


def click_name(page, name):
    page.locator("#grid tbody td").get_by_text(name, exact=True).click()


def save(page, outcome="Saved."):
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.keyboard.press("Control+s")
    expect(page.locator("#grid-status")).to_contain_text(outcome)


def test_cards_are_typed_with_tab_and_enter_and_a_mistake_loses_nothing(room, server):
    page = open_grid(room.warlock(server).page)
    page.get_by_role("button", name="Add a card").click()
    keys(page, "Cave Newt", "Tab", "Tab", "1", "Tab", "2", "Tab", "6", "Tab", "lots", "Enter")
    keys(page, "Marsh King", "ArrowRight", "antagonist", "Tab", "4", "ArrowUp", "5", "Escape")
    keys(page, "3")
    save(page, "Not saved yet")
    expect(page.locator("#grid-errors")).to_contain_text("LP: “lots” is not a whole number.")
    expect(page.locator("td.wrong textarea")).to_be_focused()
    assert audit.faults(page) == []

    keys(page, "2")
    page.reload()
    assert page.evaluate(SHOWN, "Cave Newt") == [["Cave Newt", "", "3", "2", "6", "2", ""]]
    save(page)
    page.reload()
    assert page.evaluate(SHOWN, "Cave Newt") == [["Cave Newt", "henchman", "3", "2", "6", "2", ""]]
    assert page.evaluate(SHOWN, "Marsh King")[0][1:3] == ["antagonist", "4"]
    expect(page.locator("td.typed")).to_have_count(0)


def test_a_pasted_block_changes_rows_and_adds_more(room, server):
    page = open_grid(room.warlock(server).page)
    click_name(page, "Goblin")
    keys(page, "Tab", "Tab")
    page.evaluate(PASTE, "5\t6\r\n7\t8\r\n")
    page.evaluate(PASTE, 'LP\tNAME\tTexto\n9\torc\t"Two\n""lines"""\n3\tNewt\t=1+1\n4\tEft\t\n')
    page.evaluate(PASTE, "Name\tLP\tColour\nToad\t1\tgreen\n")
    expect(page.locator("#grid-errors")).to_contain_text("no column “Colour”")
    page.get_by_role("button", name="Add a card").click()
    page.evaluate(PASTE, "Toad\thenchman\t1\nFrog\tantagonist\t2\n")
    save(page)
    shown = {name: page.evaluate(SHOWN, name) for name in ("Goblin", "Orc", "Eft", "Frog")}
    assert shown["Goblin"][0][2:4] == ["5", "6"]
    assert shown["Orc"] == [["Orc", "henchman", "7", "8", "7", "9", "2"]]
    assert (shown["Eft"][0][5], shown["Frog"][0][1]) == ("4", "antagonist")
    page.get_by_role("link", name="Back to the cards").click()
    expect(page.locator("#sheets-orc")).to_contain_text('Two "lines"')
    expect(page.locator(".face", has_text="Newt")).to_contain_text("=1+1")


def test_a_grid_is_ready_to_type_in_and_a_paste_is_undone(room, server):
    page = open_grid(room.warlock(server).page, "adventurers")
    expect(page.get_by_label("Row 1, Name")).to_be_focused()
    save(page, "There was nothing to save.")
    before = page.evaluate(SHOWN, "Barbarian")
    keys(page, "Tab", "Tab", "7")
    expect(page.get_by_label("Row 1, Attack")).to_have_value("7")
    page.evaluate(PASTE, "Name\tLP\nBarbarian\t9\nMonk\t4\n")
    page.keyboard.press("Control+z")
    assert page.evaluate(SHOWN, "Monk") == []
    expect(page.locator("td.typed")).to_have_count(1)
    page.keyboard.press("Control+z")
    assert page.evaluate(SHOWN, "Barbarian") == before
    page.keyboard.press("Control+y")
    page.keyboard.press("Control+Shift+z")
    page.get_by_role("button", name="Discard").click()
    expect(page.locator("td.typed")).to_have_count(0)
    page.keyboard.press("Control+z")
    save(page)
    assert page.evaluate(SHOWN, "Monk")[0][5] == "4"
    expect(page.locator("#grid-remarks")).to_contain_text("Barbarian keeps")
    assert audit.faults(page) == []
    page.keyboard.press("Control+z")
    expect(page.locator("td.typed")).to_have_count(0)


def test_a_second_tab_keeps_its_change_until_it_is_replaced_on_purpose(room, server):
    first = open_grid(room.warlock(server).page)
    second = open_grid(first.context.new_page())
    click_name(second, "Goblin")
    keys(second, "Tab", "Tab", "3", "Tab", "4")
    save(second)
    click_name(first, "Goblin")
    keys(first, "Tab", "Tab", "5")
    save(first, "Not saved yet")
    expect(first.locator("#grid-errors")).to_contain_text("changed elsewhere to “3”")
    save(first)
    assert first.evaluate(SHOWN, "Goblin")[0][2:4] == ["5", "4"]


def test_a_workbook_is_previewed_and_then_imported(room, server):
    page = room.warlock(server).page
    page.goto("/compendium/")
    page.get_by_role("link", name="Spreadsheet").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Workbook (XLSX)").click()
    page.get_by_label("XLSX or CSV file").set_input_files(download.value.path())
    page.get_by_role("button", name="Show the changes").click()
    expect(page.get_by_role("status")).to_contain_text("Your cards are already as")

    box = {"name": "box.xlsx", "mimeType": "application/zip", "buffer": box_workbook()}
    page.get_by_label("XLSX or CSV file").set_input_files(box)
    page.get_by_role("button", name="Show the changes").click()
    expect(page.locator(".preview li", has_text="Zombie")).to_contain_text("Defense 2 → 3")
    assert audit.faults(page) == []
    page.get_by_role("button", name="Make these changes").click()
    expect(page.get_by_role("link", name="Edit Marsh King")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Show the changes")).to_be_visible()
