"""Choosing a weapon on a phone and on the Warlock's screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_odds import brawl

pytestmark = pytest.mark.slow

MENU = '#actions [data-menu="weapon"]'


def test_bare_hands_are_two_taps_away_and_the_odds_follow(room, server, tmp_path):
    ew, ana = brawl(room, server, tmp_path)
    odds = ana('[data-verb="attack"] .chances').first
    armed = odds.text_content()

    ana.tap(MENU)
    ana.act("wield", "@hands")
    expect(ana(MENU)).to_have_text("Bare hands")
    expect(odds).not_to_have_text(armed)
    assert ana.page.evaluate("document.documentElement.scrollWidth") == 360

    ew.tap(MENU)
    ew.act("wield", "claymore")
    expect(ana(MENU)).to_have_text("Smiling Devil Claymore")
    expect(odds).to_have_text(armed)
