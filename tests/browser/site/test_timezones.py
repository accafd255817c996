"""A browser reports its time zone by itself."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.screens import Player
from tests.support.routes import campaign_values

pytestmark = pytest.mark.slow


def test_the_first_page_that_a_phone_opens_has_its_own_date(room, server):
    token = campaign_values(server.warlock)["token"]
    days = set()
    # These two are more than a day apart.
    for zone, offset in (("Pacific/Kiritimati", "+14:00"), ("Pacific/Pago_Pago", "-11:00")):
        phone = room.screen(Player, server.url, timezone_id=zone)
        phone.page.goto(f"/p/{token}/story/", wait_until="commit")
        expect(phone(f'time[datetime$="{offset}"]')).to_be_visible()
        days.add(phone("time").text_content())
    assert len(days) == 2
