import json

import pytest
from playwright.sync_api import expect

from tests.support.engine.experiments import DUEL

pytestmark = pytest.mark.slow


def test_from_the_editor_a_run_is_cancelled_and_another_is_reported(room, server):
    ogres = [{"kind": "ogre", "at": [x, 0]} for x in range(3)]
    room.account(server).upload(json.dumps(DUEL | {"title": "Ogres", "monsters": ogres}))
    editor = room.warlock(server).page
    editor.goto("/adventures/ogres/edit/")
    with editor.expect_popup() as opened:
        editor.get_by_role("link", name="Lab").click()
    page = opened.value
    for name in ("Barbarian", "Dwarf Delver", "Elf Ranger"):
        page.get_by_label(name).uncheck()
    page.get_by_label("Games").fill("1000")
    page.get_by_role("button", name="Send in the bots").click()
    expect(page.get_by_role("progressbar", name="Games played")).to_be_visible(timeout=90_000)
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("status")).to_have_text("The last run was cancelled.")
    page.get_by_label("Games").fill("3")
    page.get_by_role("button", name="Send in the bots").click()
    expect(page.locator("#report")).to_contain_text("95% interval", timeout=90_000)
    expect(page.get_by_role("rowheader", name="Storm Wizard")).to_be_visible()
    expect(page.locator(".spots circle").last).to_be_visible()


def test_the_bots_play_a_whole_campaign(room, server):
    page = room.warlock(server).page
    page.goto("/play/0-a/lab/")
    page.get_by_role("link", name="The whole campaign").click()
    for name in ("Barbarian", "Dwarf Delver", "Elf Ranger"):
        page.get_by_label(name).uncheck()
    page.get_by_label("Campaigns").fill("1")
    page.get_by_role("button", name="Send in the bots").click()
    expect(page.get_by_role("progressbar", name="Campaigns played")).to_be_visible()
    expect(page.locator("#report")).to_contain_text("reach the finale", timeout=180_000)
    expect(page.get_by_role("rowheader", name="The Stolen Bell")).to_be_visible()
