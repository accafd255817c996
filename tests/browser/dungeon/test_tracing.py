"""The tracing under the EW's board."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.adventures.maps import colour
from tests.support.browser import audit
from tests.support.tables.secret_pictures import traced
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

SQUARE = 3, 2


def shows_it(screen):
    """Whether a square that the party can see has the tracing's colour on the screen itself."""
    x, y = screen.point(SQUARE[0] + 0.5, SQUARE[1] + 0.5)
    shot = screen.page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1})
    found = Image.open(BytesIO(shot)).convert("RGB").getpixel((0, 0))
    return found == pytest.approx(colour(*SQUARE), abs=30)


def test_the_ew_sets_its_strength_and_no_player_fetches_it(room, server):
    ew = room.warlock(server)
    ew.page.goto(f"/t/{room.account(server).open_table(traced())}/")
    ew.settle()
    fetched = []
    ana = room.phone(
        ew, "Ana", "Dwarf", prepare=lambda page: page.on("request", lambda r: fetched.append(r.url))
    )
    ew.begin()
    strength = ew.page.get_by_role("slider", name="Strength of the tracing")
    switch = ew.page.get_by_role("button", name="Tracing", exact=True)
    expect(ew("#tracing")).to_have_css("opacity", "0.4")
    strength.fill("100")
    eventually(lambda: shows_it(ew))
    assert not audit.faults(ew.page)

    ew.tap("#preview")
    expect(switch).to_have_count(0)
    assert not shows_it(ew)
    ew.tap("#preview")
    expect(strength).to_have_value("100")

    switch.click()
    ew.page.reload()
    expect(switch).to_have_attribute("aria-pressed", "false")
    assert not shows_it(ew)
    switch.click()
    eventually(lambda: shows_it(ew))

    ana.sees("dwarf", 0, 0)
    assert not shows_it(ana)
    assert "tracing" not in ana.page.content() + "".join(fetched)
