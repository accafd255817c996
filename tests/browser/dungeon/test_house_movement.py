"""The house rules for moving, by tapping."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import lay_the_table
from tests.support.browser.dungeon import assert_fits, roll, select

pytestmark = pytest.mark.slow

OVEN = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Oven",
    "map": ["AAAAAAABBBB"] * 7,
    "doors": [{"edge": [6, 3, "E"], "state": "open"}],
    "starts": [[1, 1], [1, 5]],
    "monsters": [{"kind": "goblin", "at": [10, 3]}],
    "traps": [{"kind": "fireburst", "at": [8, 2]}],
}


def sit_down(room, server, tmp_path, *switches, **changes):
    path = tmp_path / "oven.json"
    path.write_text(json.dumps(OVEN | changes))
    ew = room.warlock(server)
    ew.upload(path)
    ew.page.goto(ew('form:has-text("Play it")').get_attribute("action"))
    for switch in switches:
        ew(f'input[value="{switch}"]').evaluate("box => box.click()")
    lay_the_table(ew)
    ew.choose("Real dice")
    ana = room.phone(ew, "Ana", "Barbarian")
    ew.begin()
    return ew, ana


@pytest.mark.rule("house/diagonal", "house/fireburst", "house/movement-types")
def test_a_set_move_slants_into_a_fireburst(room, server, tmp_path):
    ew, ana = sit_down(room, server, tmp_path, "set_movement", "diagonal", "fireburst")
    ana.act("move")
    ana.tap_square(2, 2)
    for screen in (ew, ana):
        expect(screen("#hint")).to_contain_text("6½ squares left")
    ew.page.mouse.move(*ew.point(7.5, 3.5))
    expect(ew("#route")).to_have_attribute("d", re.compile(r"^M7.5 3.5(L[\d. ]+){5}$"))
    assert_fits(ew, "slant-ew")
    assert_fits(ana, "slant-phone")
    ew.tap_square(7, 3)
    expect(ana("#hint")).to_contain_text("1 square left")
    expect(ana("[data-trap]")).to_have_count(0)
    ana.act("halt")
    expect(ana("#peril")).to_be_visible()
    assert_fits(ew, "fireburst-ew")
    assert_fits(ana, "fireburst-phone")
    ana.act("end_turn")
    expect(ew("#prompt h3")).to_contain_text("Fireburst Trap")


@pytest.mark.rule("house/running", "house/movement-types")
def test_a_run_and_a_monster_that_rolls(room, server, tmp_path):
    ew, ana = sit_down(room, server, tmp_path, "rolled_movement", "kindred_running")
    ana.act("run")
    roll(ana, "rolls to move", 3, 4)
    roll(ana, "rolls to run farther", 5, 6)
    expect(ana("#hint")).to_contain_text("18 squares left")
    ew.tap_square(6, 3)
    ana.act("end_turn")
    ew.tap_square(10, 3)
    ew.act("move")
    assert_fits(ew, "monster-rolls")
    roll(ew, "rolls to move", rest=3)
    expect(ew("#hint")).to_contain_text("squares left")


def test_end_turn_passes_to_a_follower_who_opens_the_door(room, server, tmp_path):
    shut = {"doors": [{"edge": [6, 3, "E"]}], "starts": [[4, 3]], "exits": [[2, 3]]}
    ew, ana = sit_down(room, server, tmp_path, "followers", **shut)
    select(ew, "barbarian")
    ew('select[data-verb="follower"]').select_option("sellsword")
    ana.act("move")
    ana.roll(1, 1)
    ana.tap_square(2, 3)
    expect(ana("#hint")).to_contain_text("Tap Leave")
    ana.act("end_turn")
    expect(ana("#turn-slot")).to_contain_text("Sellsword")
    ana.tap_door("6E3")
    ana.sees("m1", 10, 3)
