"""A finished adventure, watched again on the laptop and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.screens import Player
from tests.support.tables.first_adventure import play_into_the_corridor

pytestmark = pytest.mark.slow


def test_the_table_steps_through_its_adventure(room, server, cast):
    play_into_the_corridor(cast)
    cast.ew.play("finish", seat="ew", value="won")

    ew = room.warlock(server, server.warlock)
    ew.page.goto(f"/t/{cast.key}/")
    ew.page.get_by_role("link", name="Recap and replay").click()
    expect(ew("#tale-barbarian .counts dd")).to_have_text(["1", "1", "0", "0"])
    expect(ew("#tale-barbarian .counts")).to_have_css("background-image", "none")
    expect(ew("#tale-barbarian .honours")).to_contain_text("most kills")
    ew.page.get_by_role("button", name="See the board").click()
    expect(ew("#place")).to_contain_text("Step 1 of")
    expect(ew("#f-h3")).to_be_attached()
    ew.page.keyboard.press("ArrowDown")
    expect(ew("#turn")).to_contain_text("Round 2")
    ew.sees("barbarian", 6, 1)
    ew.page.keyboard.press("ArrowUp")
    expect(ew("#place")).to_contain_text("Step 1 of")
    ew.page.get_by_role("link", name="Party's view").click()
    ew.page.wait_for_url("**/tv/replay/")
    expect(ew("#f-barbarian")).to_be_attached()
    expect(ew("#f-h3")).to_have_count(0)

    phone = room.screen(Player, server.url)
    cookies = cast.visitors["ana"].http.cookies.items()
    phone.page.context.add_cookies([{"name": n, "value": v, "url": server.url} for n, v in cookies])
    phone.page.goto(f"/t/{cast.key}/phone/")
    phone.page.get_by_role("link", name="Recap and replay").tap()
    phone.page.get_by_role("button", name="Watch the replay").tap()
    expect(phone("#f-m1")).to_be_attached()
    phone.page.get_by_role("button", name="Pause").tap()
    phone("#slider").fill("1")
    expect(phone("#f-m1")).to_have_count(0)
    for _step in range(2):
        phone.page.get_by_role("button", name="Next step").tap()
    expect(phone("#log .now .die")).to_have_count(2)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
