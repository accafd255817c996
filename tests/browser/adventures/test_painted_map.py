from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.adventures.maps import paint, two_rooms

pytestmark = pytest.mark.slow

GREEN, MAGENTA = (0, 230, 0), (230, 0, 230)


def shows(page, colour):
    """Whether a good part of a square's worth of the screen is of that hue, however it is lit."""
    image = Image.open(BytesIO(page.screenshot(type="jpeg"))).reduce(8)
    pixels = image.getcolors(image.width * image.height)
    sign = 1 if colour == GREEN else -1
    return sum(n for n, (r, g, b) in pixels if min(sign * (g - r), sign * (g - b)) > 60) > 6


def comes_to_show(page, colour, wanted=True):
    for _attempt in range(40):
        if shows(page, colour) == wanted:
            return
        page.wait_for_timeout(100)
    pytest.fail(f"{colour} on the screen is not {wanted}")


def test_an_imported_picture_is_the_floor_on_every_screen_and_on_paper(room, server, tmp_path):
    path = tmp_path / "Painted Mill.dd2vtt"
    path.write_bytes(two_rooms(image=paint((12, 4), lambda x, y: GREEN if x < 5 else MAGENTA)))
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.choose("Real dice")
    party = room.phone(ew, "Ana", "Barbarian"), room.tv(ew)
    ew.begin()
    for screen in party:
        expect(screen("#painted image")).to_have_count(1)
    for screen in party:
        comes_to_show(screen.page, GREEN)
        assert not shows(screen.page, MAGENTA)

    ew.act("move")
    ew.roll(6, 6)
    ew.tap_door("4E1")
    for screen in (ew, *party):
        comes_to_show(screen.page, MAGENTA)
    ew.tap("#undo")
    for screen in party:
        comes_to_show(screen.page, MAGENTA, wanted=False)

    ew.page.goto("/adventures/painted-mill/print/")
    comes_to_show(ew.page, MAGENTA)
