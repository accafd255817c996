"""Terrain, levels, objects, questions and shops, on the TV, in a replay and with miniatures."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import look
from tests.support.browser.dungeon import move
from tests.support.dungeon.special.cookbook import file_of

pytestmark = pytest.mark.slow

ANSWERS = [{"text": "Wares", "then": [{"do": "open_shop", "shop": "Stall"}]}, {"text": "Peace"}]
PRAYER = [
    {"do": "gold", "coins": 30},
    {"do": "tell", "to": "warlock", "text": "The saint is a fraud."},
    {"do": "ask", "question": "What do you seek?", "answers": ANSWERS},
]
MORE = {
    "terrains": [
        {"name": "Water", "cost": 2, "squares": [[0, 0], [0, 1], [0, 2]]},
        {"name": "Miasma", "look": "gas", "squares": [[12, 0], [13, 0]]},
    ],
    "objects": [
        {"name": "Chalice", "drawing": "chalice", "squares": [[3, 0]]},
        {"name": "Jade idol", "drawing": "idol", "squares": [[12, 2]]},
    ],
    "shops": [{"name": "Stall", "wares": [{"item": "dagger", "price": 10}]}],
    "standing": [{"name": "Bone ward", "who": {"side": "monsters"}, "have": {"defense": 1}}],
    "triggers": [
        {"when": "action", "label": "Pray", "place": {"at": [3, 1]}, "free": True, "then": PRAYER}
    ],
}
SECRETS = "Miasma", "Jade idol", "Bone ward", "fraud"


def chapel(room, server, tmp_path):
    path = tmp_path / "chapel.json"
    path.write_text(json.dumps(json.loads(file_of("W26").read_text()) | MORE))
    ew = room.warlock(server)
    ew.play_upload(path)
    return ew


def test_the_tv_and_the_partys_replay_show_what_was_found_and_no_more(room, server, tmp_path):
    ew = chapel(room, server, tmp_path)
    ew.choose("Real dice")
    ew.choose("Play their turns")
    ana, tv = room.phone(ew, "Ana", "Barbarian"), room.tv(ew)
    ew.begin()
    expect(tv("#action-places title")).to_have_text("Pray")
    look(ana, "special-phone")
    ana.tap('#actions [data-verb^="act:"]')
    expect(tv("#log")).to_contain_text("What do you seek?")
    look(tv, "special-question-tv")
    ana.tap('#prompt [data-value="1"]')
    ana.tap('#prompt [data-value$="dagger"]')
    expect(tv("#action-places")).to_have_count(0)
    move(ana, ["3", "3"], (4, 1))
    ana.act("climb")
    expect(tv('#levels [aria-pressed="true"]')).to_have_text("Crypt")
    ew.tap("#improvise-button")
    ew.tap('[data-section="special"]')
    ew.tap('[data-verb="mute_standing"]')
    expect(ew('[data-verb="unmute_standing"]')).to_be_visible()
    look(ew, "special-standing-ew")

    ew.page.reload()
    ew.settle()
    ew.tap('[data-open="book"]')
    ew.act("finish", "won")
    ew.page.get_by_role("link", name="Recap and replay").click()
    ew.page.get_by_role("button", name="See the board").click()
    expect(ew("#objects")).to_contain_text("Jade idol")
    look(ew, "special-replay-ew")
    ew.page.get_by_role("link", name="Party's view").click()
    ew.page.wait_for_url("**/tv/replay/")
    expect(ew("#objects")).to_contain_text("Chalice")
    look(ew, "special-replay-start")
    ew("#slider").fill(ew("#slider").get_attribute("max"))
    expect(ew('#levels [aria-pressed="true"]')).to_have_text("Crypt")
    look(ew, "special-replay-end")
    for screen in (ew, ana, tv):
        assert not [secret for secret in SECRETS if secret in screen.page.content()]


def test_with_miniatures_the_warlock_is_told_to_place_objects_and_terrain(room, server, tmp_path):
    ew = chapel(room, server, tmp_path)
    ew.act("following", "on")
    ew.tap('[data-place="barbarian"] [data-verb="join"]')
    ew.begin()
    expect(ew("#to-place b")).to_contain_text(["Stairs", "Chalice", "Water"])
    look(ew, "special-to-place")
