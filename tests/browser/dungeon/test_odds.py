"""The odds on a phone and on the Warlock's screen."""

import json

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

BRAWL = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Brawl",
    "map": ["AAAAAAA"] * 5,
    "starts": [[1, 1], [0, 4]],
    "monsters": [
        {"kind": kind, "at": at}
        for kind, at in (("goblin", [2, 1]), ("orc", [1, 0]), ("skeleton", [5, 4]))
    ],
}


def brawl(room, server, tmp_path):
    """The Warlock's screen and the Barbarian's phone, with two enemies beside him."""
    path = tmp_path / "brawl.json"
    path.write_text(json.dumps(BRAWL))
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.choose("Play their turns")
    ana = room.phone(ew, "Ana", "Barbarian")
    ew.begin()
    return ew, ana


def test_a_phone_has_the_odds_until_the_warlock_hides_them(room, server, tmp_path):
    ew, ana = brawl(room, server, tmp_path)
    expect(ana('[data-verb="attack"] .chances')).to_have_count(2)
    expect(ana("#odds_key li").first).to_be_hidden()
    ana.tap("#odds_key summary")
    expect(ana("#odds_key li").first).to_be_visible()
    assert ana.page.evaluate("document.documentElement.scrollWidth") == 360

    ew.tap('[data-open="lobby"]')
    ew.act("odds", "hidden")
    expect(ana(".chances")).to_have_count(0)
    expect(ew('[data-verb="attack"] .chances')).to_have_count(2)
