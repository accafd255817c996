"""Saving maps as the two sides of a board, and starting an adventure from one."""

import pytest
from playwright.sync_api import expect

from adventures import library
from tests.support.browser import audit

pytestmark = pytest.mark.slow


def save(page, adventure):
    page.locator(f"#book-{adventure}").get_by_role("link", name="Save as a board").click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_board_from_its_first_side_to_its_deletion(room, server):
    page = room.warlock(server).page
    page.goto("/adventures/")
    save(page, "0-a")
    page.get_by_label("Name of the new board").fill("The box")
    press(page, "Save as a new board")
    expect(page.get_by_role("alert")).to_have_text("The map is now side A of “The box”.")
    save(page, "0-b")
    press(page, "Save as side B")
    save(page, "0-c")
    press(page, "Replace side B")
    assert not audit.faults(page)
    page.get_by_role("link", name="Keep the old side").click()
    page.get_by_role("link", name="Workshop").click()

    page.get_by_label("Title").fill("Crypt")
    press(page, "Start from “The box”, side B")
    page.wait_for_url("**/crypt/edit/")
    started = room.account(server).get("/adventures/crypt/file/").json()
    assert tuple(started["map"]) == library.bundled()[1].adventure.map
    assert not {"doors", "monsters", "notes"} & started.keys()

    page.go_back()
    page.get_by_role("link", name="My boards").click()
    page.get_by_label("Name").fill("Volume I")
    press(page, "Rename")
    expect(page.get_by_role("heading", name="Volume I")).to_be_visible()
    page.get_by_role("link", name="Delete the board").click()
    press(page, "Delete for good")
    expect(page.get_by_role("alert")).to_have_text("“Volume I” is deleted.")
    expect(page.get_by_role("article")).to_have_count(0)
