import pytest
from playwright.sync_api import expect

from tests.support.browser.screens import Warlock

pytestmark = pytest.mark.slow


def test_the_odds_follow_the_typing_and_enter_saves(room, server, own_account):
    ew = room.screen(Warlock, server.url)
    session = {"name": "tqt_session", "value": own_account.http.cookies["tqt_session"]}
    ew.page.context.add_cookies([{**session, "url": server.url}])
    ew.page.goto("/")
    ew.page.get_by_role("link", name="Settings").click()
    ew.page.get_by_role("button", name="1 in 20").click()
    expect(ew("#movement-odds")).to_contain_text("10% of rolls with 2 dice")
    ew.page.get_by_label("Adventurers only").check()
    fumble = ew.page.get_by_role("group", name="Combat die").get_by_label("Fumble")
    fumble.fill("101")
    expect(ew.page.get_by_role("alert")).to_have_text("Use a whole number from 0 to 100.")
    fumble.fill("19")
    expect(ew("#combat-odds")).to_contain_text("75% of rolls with 2 dice")
    fumble.press("Enter")
    expect(ew("#standing")).to_have_text("Saved for your next game.")
    expect(fumble).to_have_value("19")
    expect(ew.page.get_by_label("Adventurers only")).to_be_checked()
