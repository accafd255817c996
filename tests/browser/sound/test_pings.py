"""Pinging by finger, mouse and keyboard."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import access_faults
from tests.support.browser.campaign import look
from tests.support.browser.sound import hold

pytestmark = pytest.mark.slow

HALL = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Long Hall",
    "map": ["A" * 20 + "BBB"] * 5,
    "starts": [[1, 1], [0, 4]],
    "monsters": [{"kind": "goblin", "at": [2, 1]}, {"kind": "orc", "at": [21, 2]}],
}


@pytest.mark.rule("T32")
def test_a_long_press_pings_and_does_nothing_else(room, server, tmp_path):
    (path := tmp_path / "hall.json").write_text(json.dumps(HALL))
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.choose("Play their turns")
    ana, tv = room.phone(ew, "Ana", "Barbarian"), room.tv(ew)
    ew.begin()
    tv.sees("barbarian", 1, 1)
    undo, screens = ew("#undo").get_attribute("data-send"), {"ew": ew, "ana": ana, "tv": tv}
    tv.point(0, 0)
    view = tv("#mount").get_attribute("style")

    def shown(name, square):
        for screen in screens.values():
            expect(screen(f'.ping[data-square="{square}"]').last).to_have_text(name)

    # A tap here would attack the goblin.
    hold(ana, 2, 1, lambda: shown("Ana", "2 1"))
    expect(ana("#glance")).to_contain_text("Goblin")
    for name, screen in screens.items():
        look(screen, f"ping-{name}")
    # A click here would select it.
    hold(ew, 2, 1, lambda: shown("The Warlock", "2 1"))
    tv.sees("barbarian", 1, 1)
    expect(tv('#figures > [transform="translate(2 1)"]')).to_have_count(1)

    hold(ew, 21, 2, lambda: expect(ew(".ping.secret")).to_have_text("Only you see this ping"))
    look(ew, "ping-secret")
    assert ana(".secret").count() == tv(".secret").count() == 0

    hold(ew, 18, 3, lambda: shown("The Warlock", "18 3"))
    expect(ana(".ping.beyond")).to_be_in_viewport(ratio=1)
    look(ana, "ping-beyond")
    ana.tab("sheet")
    ew.keys("ArrowDown", "x")
    shown("The Warlock", "1 2")
    expect(ana(".ping-master.ping")).to_be_in_viewport(ratio=1)
    expect(ana("#reader")).to_contain_text("The Warlock pings a square.")
    look(ana, "ping-sheet")
    assert access_faults(ana.page) == []
    assert ew("#undo").get_attribute("data-send") == undo
    assert tv("#mount").get_attribute("style") == view

    # A mouse that hesitates before it drags still drags.
    ew.page.mouse.move(*ew.point(2.5, 1.5))
    ew.page.mouse.down()
    shown("The Warlock", "2 1")
    ew.page.mouse.move(*ew.point(4.5, 1.5), steps=4)
    ew.page.mouse.up()
    expect(tv('#figures > [transform="translate(4 1)"]')).to_have_count(1)
