"""The way back from a damaged database, and a button pressed on a full disk."""

import resource
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.backups import back_up, zero_a_page
from tests.support.clients import Cast, Visitor
from tests.support.server import full_disk
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


def test_the_hall_leads_back_from_damage(room, own_server):
    warlock = Visitor(own_server).claim()
    warlock.post("/campaigns/new/", {"name": "Friday nights", "party": "dwarf"})
    with closing(Cast(warlock).begin()):
        back_up(warlock)
    own_server.kill()
    zero_a_page(own_server.data / "tqt.sqlite3")
    own_server.start()
    eventually(lambda: "is damaged" in warlock.get("/").text)

    page = room.warlock(own_server, warlock).page
    page.goto("/")
    page.get_by_role("link", name="Go back to that backup").click()
    expect(page.locator(".facts")).to_contain_text("Friday nights: 0 adventures played")
    page.get_by_role("button", name="Restore this backup").click()
    page.reload()
    page.get_by_role("link", name="Continue").click()
    expect(page.locator(".backups")).to_contain_text("Made by you")
    expect(page.locator(".backups")).not_to_contain_text("Before a restore")
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
def test_a_game_that_cannot_be_deleted_stays_listed_with_the_reason(room, own_server):
    warlock = Visitor(own_server).claim()
    warlock.open_table()
    page = room.warlock(own_server, warlock).page
    page.goto("/")
    page.on("dialog", lambda dialog: dialog.accept())
    with full_disk(own_server):
        page.get_by_label("Delete this game").click()
        expect(page.get_by_role("alert")).to_contain_text("may be full or read-only")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.get_by_label("Delete this game").click()
    expect(page.get_by_label("Delete this game")).to_have_count(0)
