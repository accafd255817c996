"""The Quest Cards page and its editor, on a laptop and on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.screens import LAPTOP, PHONE, Screen

pytestmark = pytest.mark.slow


def signed_in(room, account, device):
    site = account.server.url
    page = room.screen(Screen, site, device).page
    session = {"name": "tqt_session", "value": account.http.cookies["tqt_session"]}
    page.context.add_cookies([{**session, "url": site}])
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/")
    page.get_by_role("link", name="Quest Cards").click()
    page.wait_for_url("**/cards/")
    return page


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).first.click()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_switches_that_exclude_each_other_are_never_both_on(room, own_account):
    page = signed_in(room, own_account, LAPTOP)
    together, assault = (page.locator(f"[value={id}]") for id in ("cooperative", "assault"))
    together.check()
    assault.check()
    expect(page.get_by_label("Competing")).to_be_checked()
    together.check()
    expect(assault).not_to_be_checked()
    press(page, "Play")
    assert "/t/" in page.url
    page.goto("/cards/")
    expect(together).to_be_checked()
    page.get_by_role("button", name="Delete this game").click()
    expect(page.get_by_role("link", name="Continue")).to_have_count(0)


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_an_adventure_is_made_exported_played_and_deleted(room, own_account, device):
    page = signed_in(room, own_account, device)
    tally, verdict = page.locator("#tally"), page.locator("#verdict")
    press(page, "New adventure")
    page.get_by_label("Title").fill("The <i>Attic")
    page.get_by_label("Defeat the boss").check()
    page.get_by_label("Size").select_option("3")
    press(page, "Ring")
    page.get_by_title("Column 2, row 3: Empty").click()
    expect(tally).to_have_text("0 of 9 places")
    page.get_by_role("button", name="One more: Belfry Bat").click(click_count=2)
    expect(tally).to_have_text("2 of 9 places")
    expect(verdict).to_contain_text("Cards: 2. Places: 9.")
    page.reload()
    expect(tally).to_have_text("2 of 9 places")
    expect(verdict).to_contain_text("needs a boss")

    press(page, "Write a card")
    page.get_by_label("Name").fill("Aunt <b>Maud")
    page.get_by_label("wyvern").check()
    page.get_by_label("It is a boss").check()
    expect(page.locator("#preview h3")).to_have_text("Aunt <b>Maud")
    expect(page.locator('#preview [href="#qc-wyvern"]')).to_be_attached()
    press(page, "Save the card")
    press(page, "Fill the board")
    expect(tally).to_have_text("9 of 9 places")
    expect(verdict).to_contain_text("ready to play")

    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    quest = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert (quest["title"], quest["map"]) == ("The <i>Attic", ["S#S", "...", "...", "...", "S#S"])
    assert [card["name"] for card in quest["cards"].values() if card.get("boss")] == [
        "Aunt <b>Maud"
    ]

    editor = page.url
    press(page, "Play")
    expect(page).to_have_url(re.compile("/t/"))
    page.locator('[data-verb="join"]').first.click()
    expect(page.locator("#begin")).not_to_have_attribute("aria-disabled", "true")
    page.locator("#begin").click()
    expect(page.locator(".space.face_down")).to_have_count(9)
    page.goto(editor)
    press(page, "Delete")
    expect(page.locator(".shelf .parchment")).to_have_count(2)


def test_typing_is_saved_once_the_server_answers_again(room, own_account):
    page = signed_in(room, own_account, LAPTOP)
    press(page, "Copy")
    page.route("**/adventures/cards/**", lambda route: route.abort())
    page.get_by_label("Story").fill("Typed in the dark.")
    expect(page.locator("#unreachable")).to_be_visible()
    page.unroute("**/adventures/cards/**")
    expect(page.locator("#unreachable")).to_be_hidden()
    assert "Typed in the dark." in own_account.get("/cards/").text


def test_a_second_tab_is_asked_before_it_overwrites_the_first(room, own_account):
    page = signed_in(room, own_account, LAPTOP)
    press(page, "Copy")
    other = page.context.new_page()
    other.goto(page.url)
    # An export leaves its page standing, and able to save.
    page.get_by_label("Story").fill("Exported")
    with page.expect_download():
        page.get_by_role("button", name="Export").click()
    page.get_by_label("Story").fill("First")
    press(page, "Fill the board")

    other.get_by_label("Title").fill("Second")
    expect(other.locator("#verdict")).to_contain_text("changed in another tab")
    page.reload()
    expect(page.get_by_label("Story")).to_have_value("First")
    press(other, "This one")
    page.reload()
    expect(page.get_by_label("Title")).to_have_value("Second")
