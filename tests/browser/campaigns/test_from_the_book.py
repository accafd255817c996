"""Playing the printed Book, from the hall and in a campaign."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_two_clicks_lead_from_the_hall_to_a_running_table(room, server, own_account):
    ew = room.warlock(server, own_account)
    clicks = []
    ew.page.expose_function("counted", lambda: clicks.append(1))
    ew.page.add_init_script("addEventListener('click', () => counted(), {capture: true})")
    ew.play_from_the_book()
    ew.act("begin")
    expect(ew("#phase")).to_have_attribute("data-phase", "playing")
    expect(ew('[data-verb="proceed"]')).to_have_count(0)
    assert len(clicks) == 2


def test_a_double_click_opens_one_table(room, server, own_account):
    ew = room.warlock(server, own_account)
    ew.page.goto("/")
    ew.page.get_by_role("button", name="Play from the Book").dblclick(delay=40)
    ew.settle()
    ew.page.goto("/")
    expect(ew.page.get_by_role("link", name="Continue")).to_have_count(1)
