"""Allies, neutral figures, special traits and disguised items, on the three screens."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import look
from tests.support.browser.dungeon import move
from tests.support.dungeon.special.cookbook import file_of

pytestmark = pytest.mark.slow

CROWD = [
    {"kind": "prisoner", "at": [3, 1], "name": "Old Tam", "tag": "tam"},
    {"kind": "hermit", "at": [4, 0]},
    {"kind": "pedlar", "at": [5, 0]},
    {"kind": "dread_knight", "at": [6, 0], "name": "Statue", "tag": "statue"},
    {"kind": "orc", "at": [6, 2], "lp": 4, "spells": [{"spell": "hex", "casts": 2}]},
]
STANDING = [
    {"name": "Asleep", "who": {"tag": "statue"}, "have": {"dormant": True}, "shown": True},
    {"name": "Iron skin", "who": {"kind": "orc"}, "have": {"defense": 2, "immune": ["fire"]}},
]


def table(room, server, tmp_path, twist, **fields):
    path = tmp_path / "twist.json"
    path.write_text(json.dumps(json.loads(file_of(twist).read_text()) | fields))
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.choose("Real dice")
    ew.choose("Play their turns")
    ana, tv = room.phone(ew, "Ana", "Barbarian"), room.tv(ew)
    ew.begin()
    return ew, ana, tv


def test_a_player_frees_a_prisoner_and_leads_him_out(room, server, tmp_path):
    frees = {"do": "for", "who": {"tag": "tam"}, "then": [{"do": "change_side", "side": "ally"}]}
    rules = [{"when": "open", "door": [2, 1, "E"], "then": [frees]}]
    ew, ana, tv = table(
        room, server, tmp_path, "W10", monsters=CROWD, standing=STANDING, triggers=rules
    )
    move(ana, ["3", "3"], "2E1")
    for screen in (ew, ana, tv):
        expect(screen("#figures .neutral")).to_have_count(3)
        expect(screen("#figures .ally")).to_have_count(1)
    look(tv, "figures-tv")
    ew.tap_square(6, 2)
    expect(ew("#inspect")).to_contain_text("Iron skin (secret)")
    expect(ew("#inspect")).to_contain_text("2 casts left")
    look(ew, "figures-ew-secret")
    assert "Iron skin" not in ana.page.content() + tv.page.content()

    ana.act("hand_on")
    expect(ana("#figures .ally")).to_have_class(re.compile("active"))
    look(ana, "figures-phone-ally")
    move(ana, ["4"], (0, 1))
    ana.act("leave")
    expect(tv("#figures .ally")).to_have_count(0)


def test_a_flask_keeps_its_secret_until_it_is_drunk(room, server, tmp_path):
    ew, ana, tv = table(room, server, tmp_path, "W14")
    ana.act("operate:chest")
    expect(tv("body")).to_contain_text("A purple flask")
    assert "Draught of Stone" not in ana.page.content() + tv.page.content()
    ana.act("end_turn")
    ana.tap('#actions [data-menu="special"]')
    look(ana, "figures-phone-flask")
    ana.tap('[data-verb^="use:unknown"]')
    expect(ew("body")).to_contain_text("turns out to be: Draught of Stone")
    look(ew, "figures-ew-stone")


def test_the_warlock_plays_a_possessed_adventurer(room, server, tmp_path):
    ghost = {"name": "Ghost", "who": {"kind": "barbarian"}, "have": {"controlled": True}}
    ew, ana, tv = table(room, server, tmp_path, "W10", standing=[ghost])
    for screen in (ew, ana, tv):
        expect(screen("#hint")).to_contain_text("The Warlock plays Barbarian for now.")
    look(ana, "figures-phone-controlled")
    look(ew, "figures-ew-controlled")
    move(ew, ["3", "3"], "2E1")
    expect(tv("body")).to_contain_text("opens")
    assert "Ghost" not in ana.page.content() + tv.page.content()
