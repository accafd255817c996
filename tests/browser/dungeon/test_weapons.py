"""Choosing a weapon on a phone and on the Warlock's screen."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.dungeon import BRAWL, brawl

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


def test_a_free_attacks_weapon_is_set_on_the_sheet_and_a_ruling_can_be_repeated(
    room, server, tmp_path
):
    path = tmp_path / "areas.json"
    path.write_text(json.dumps(BRAWL | {"rules_on": ["combat_areas", "followers"]}))
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.choose("Real dice")
    ew.choose("Play their turns")
    ana = room.phone(ew, "Ana", "Barbarian")
    ew.begin()
    ana.tab("sheet")
    ana.act("reflex:parting", "@hands")
    assert ana.page.evaluate("document.documentElement.scrollWidth") == 360

    ew.act("end_turn")
    ew.tap_square(2, 1)
    ew.tap_square(4, 1)
    expect(ana("#prompt > small")).to_have_text("2 Attack")

    ew.tap('#party [data-select="barbarian"]')
    followers = ew('#inspector select[data-verb="follower"]')
    followers.select_option("sellsword")
    expect(ew("#log")).to_contain_text("Sellsword follows")
    expect(followers).to_have_value("")
