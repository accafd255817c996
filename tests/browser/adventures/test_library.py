import json

import pytest
from playwright.sync_api import expect

from tests.support.adventures.documents import RAT_ROOM

pytestmark = pytest.mark.slow


def test_from_the_hall_to_a_playtest_and_back(room, server):
    page = room.warlock(server).page
    page.goto(server.url)
    page.get_by_role("link", name="Workshop").click()
    page.locator("#book-0-a").get_by_role("button", name="Play-test").click()
    expect(page.locator("[data-verb=move]").first).to_be_visible()
    page.get_by_role("link", name="Workshop").click()
    expect(page.locator("#book-0-a")).to_be_in_viewport()


def test_a_draft_is_exported_and_deleted(room, server):
    room.account(server).upload(
        json.dumps(RAT_ROOM | {"title": "Unfinished", "starts": [], "draft": True})
    )
    page = room.warlock(server).page
    page.goto(f"{server.url}/adventures/")
    book = page.locator("#book-unfinished")
    expect(book).to_contain_text("no square to start on")
    expect(book.get_by_role("button", name="Play-test")).to_have_count(0)
    book.get_by_role("link", name="Delete").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export it first").click()
    assert json.loads(download.value.path().read_text())["title"] == "Unfinished"
    page.get_by_role("button", name="Delete for good").click()
    expect(page.get_by_role("alert")).to_have_text("“Unfinished” is deleted.")
    expect(book).to_have_count(0)
