"""An owner retires the stand-ins, types in cards, and gives them portraits from a folder."""

import pytest
from playwright.sync_api import expect

from tests.support.adventures.compendium import photo
from tests.support.browser.editor import EditorPage

pytestmark = pytest.mark.slow


def test_from_stand_ins_to_a_game_of_ones_own(room, server, own_account, tmp_path):
    ew = room.warlock(server, own_account)
    page = ew.page
    page.goto("/compendium/")
    page.get_by_role("button", name="Retire Cutpurse").click()
    expect(ew(".success")).to_contain_text("“Cutpurse” is retired.")
    page.get_by_role("link", name="Retire the stand-ins").click()
    page.get_by_label("The bundled adventures").uncheck()
    page.get_by_role("button", name="Retire them").click()
    expect(ew(".shortages")).to_contain_text("There are no adventurers")

    editor = EditorPage(ew).start("Bare", (8, 6))
    editor.tool("monster")
    expect(page.get_by_text("All of these are retired.")).to_be_visible()

    page.goto("/")
    page.get_by_role("button", name="Quick game").click()
    page.get_by_role("link", name="New adventurer").click()
    for name in ("Íñigo", "Berta"):
        expect(page.get_by_label("Name")).to_be_focused()
        page.keyboard.type(name)
        page.get_by_role("button", name="Save and next").click()
        expect(ew(".success")).to_contain_text(name)
    page.goto("/compendium/new/monster/")
    page.get_by_label("Name").fill("Grue")
    page.get_by_text("More that it can have").click()
    page.get_by_text("Its drawing").click()
    page.get_by_label("Counts as: New tags").fill("Night thing")
    page.keyboard.press("Enter")
    expect(ew(".face")).to_have_count(1)

    for name in ("inigo.png", "GRUE.png", "holiday.png"):
        (tmp_path / name).write_bytes(photo().read())
    (tmp_path / "berta.jpg").write_text("no picture")
    page.get_by_role("link", name="Portraits from a folder").click()
    page.get_by_label("A whole folder").set_input_files(tmp_path)
    page.get_by_role("button", name="Match them to cards").click()
    expect(page.get_by_role("status")).to_have_text("Sent 4 of 4.")
    expect(ew("[data-outcome=matched] li")).to_contain_text(["Grue", "Íñigo"])
    expect(ew("[data-outcome=unmatched] li")).to_contain_text(["holiday.png"])
    expect(ew("[data-outcome=refused] li")).to_contain_text(["berta.jpg"])

    editor.start("Mine", (8, 6)).rooms(((1, 1), (4, 4)))
    editor.put("monster", 2, 2)
    expect(ew("#palette button")).to_have_text(["Grue"])
    assert editor.stored()["monsters"][0]["kind"].startswith("own_grue_")

    ew.quick_game()
    phone = room.phone(ew, "Ben", "Berta")
    ew.begin()
    expect(ew("#cast button")).to_have_text(["Íñigo", "Grue"])
    expect(phone("body")).not_to_contain_text("Barbarian")


def test_the_compendiums_buttons_and_search_box_hold_their_spanish_words(room, server):
    ew = room.warlock(server, locale="es-ES")
    ew.page.set_viewport_size({"width": 1366, "height": 768})
    ew.page.goto("/compendium/?show=monsters")
    lines = """button => {
        const words = document.createRange();
        words.selectNode(button.lastChild);
        return words.getClientRects().length;
    }"""
    assert ew(".face footer a").filter(has_text="Copiar").first.evaluate(lines) == 1
    search = ew("[type=search]")
    search.fill(search.get_attribute("placeholder"))
    assert search.evaluate("box => box.scrollWidth <= box.clientWidth")
