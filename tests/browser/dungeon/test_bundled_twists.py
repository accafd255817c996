"""A bundled adventure's twist and epilogue, as the table sees them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import look

pytestmark = pytest.mark.slow

BUNDLED = Path(__file__).parents[3] / "adventures" / "bundled"


def test_the_warlock_bursts_a_pipe_in_the_foundry_and_every_screen_shows_it(room, server):
    ew = room.warlock(server)
    ew.play_upload(BUNDLED / "5-a.json")
    ana, tv = room.phone(ew, "Ana", "Barbarian"), room.tv(ew)
    ew.act("begin")
    expect(ana("body")).to_contain_text("Watch the gauge.")
    look(ew, "foundry-intro")
    ew.act("proceed")
    ew.tap('[data-menu="warlock"]')
    ew.tap('#menu-warlock button:has-text("Burst a pipe")')
    expect(ana("#log")).to_contain_text("A pipe bursts.")
    for name, screen in {"ew": ew, "phone": ana, "tv": tv}.items():
        expect(screen("#goals")).to_contain_text("Furnace pressure")
        expect(screen("body")).to_contain_text("Steam")
        look(screen, f"foundry-{name}")
