"""The EW reads, fires and mutes special rules at the table."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import look
from tests.support.browser.dungeon import BRAWL

pytestmark = pytest.mark.slow

ALARM = {"number": "variable", "variable": "alarm"}
RULES = [
    {
        "name": "The bell",
        "when": "changed",
        "variable": "alarm",
        "provided": [{"if": "compare", "this": ALARM, "relation": ">=", "that": 3}],
        "then": [{"do": "read", "text": "A bell tolls."}],
    },
    {"when": "step", "at": [4, 2], "times": 0, "then": [{"do": "wound", "lp": 1}]},
]


def test_the_warlock_sees_why_and_overrules(room, server, tmp_path):
    path = tmp_path / "bell.json"
    path.write_text(json.dumps(BRAWL | {"variables": [{"name": "alarm"}], "triggers": RULES}))
    ew = room.warlock(server)
    ew.play_upload(path)
    ana = room.phone(ew, "Ana", "Barbarian")
    ew.begin()
    ew.tap("#improvise-button")
    ew.tap('[data-section="special"]')
    bell, spikes, onslaught = (ew("#special-rules article").nth(n) for n in range(3))
    expect(onslaught).to_contain_text("Onslaught")

    def set_alarm(number):
        ew("#special-variables [name=number]").fill(number)
        ew.tap("#special-variables button")

    set_alarm("2")
    expect(bell).to_contain_text("because this was not so: “alarm” is at least 3")
    set_alarm("3")
    expect(bell).to_contain_text("it fired")
    ew("#special-figures select").select_option("barbarian")
    ew.tap("#special-rules article:nth-of-type(2) [type=submit]")
    expect(spikes).to_contain_text("for Barbarian, it fired")
    ew.tap('#special-rules [data-verb="mute_rule"][data-value="1"]')
    expect(spikes).to_contain_text("Muted")
    spikes.hover()
    expect(ew("#special-named")).to_have_attribute("d", "M4,2h1v1h-1z")
    look(ew, "special-rules")
    expect(ana("#log")).to_contain_text("A bell tolls.")
    assert "alarm" not in ana.page.content()
