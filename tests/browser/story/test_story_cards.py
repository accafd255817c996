"""Story cards, the journal and the whole log, on real screens."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import look
from tests.support.browser.screens import Player
from tests.support.tables.story import story_adventure

pytestmark = pytest.mark.slow

CLUE = "Scratched under the table: the key is in the soup."
SMALL_TV = {"viewport": {"width": 1280, "height": 720}}


def gather(room, server, tmp_path, **fields):
    path = tmp_path / "story.json"
    path.write_text(json.dumps(story_adventure(**fields)))
    ew = room.warlock(server, reads=True)
    ew.play_upload(path)
    ana, tv = (room.screen(Player, ew.site, *each, reads=True) for each in ((), (SMALL_TV,)))
    ana.join(ew.code, "Ana")
    ana.take("Barbarian")
    tv.join(ew.code, button="TV")
    return ew, ana, tv


def socket_beside(ew, room, server):
    return closing(room.account(server).socket(ew.page.url.split("/")[4], "master"))


def test_a_villain_an_objective_and_the_ending(room, server, tmp_path):
    ew, ana, tv = gather(room, server, tmp_path)
    ew.begin()
    screens = {"ew": ew, "phone": ana, "tv": tv}
    with socket_beside(ew, room, server) as tools:
        tools.play("reveal", square=[8, 1])
        tools.play("score", value="boss")
        for name, screen in screens.items():
            expect(screen(".story-card")).to_contain_text("Grabbit")
            expect(screen(".story-card")).to_contain_text("1 more to read")
            look(screen, f"villain-{name}")
        ew.tap('.story-card button:text("Put away for everybody")')
        for name, screen in screens.items():
            expect(screen(".story-card")).to_contain_text("Objective achieved")
            expect(screen("#goals .current")).to_contain_text("Now get out")
            look(screen, f"objective-{name}")
        tools.play("finish", value="won")
    expect(ana("#ending")).to_be_hidden()
    ew.tap('.story-card button:text("Put away for everybody")')
    for name, screen in screens.items():
        expect(screen("#ending")).to_be_visible()
        look(screen, f"ending-{name}")
    ew.tap('.bar [data-open="book"]')
    ew.tap('[data-pane="journal-story"]')
    expect(ew("#journal-pages")).to_contain_text("The yard is quiet at last.")
    look(ew, "journal-ew")
