"""The odds on a phone and on the Warlock's screen."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.dungeon import brawl

pytestmark = pytest.mark.slow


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
