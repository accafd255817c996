"""Drink, herbs and a spell book, by tapping."""

import json
import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

PANTRY = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Pantry",
    "map": ["AAAAAAAAA"] * 5,
    "starts": [[1, 2]],
    "props": [{"kind": "cupboard", "at": [3, 0], "size": [3, 1]}],
    "treasures": [{"at": [4, 0], "then": [{"do": "give", "item": "book_of_aer~blink~gust"}]}],
    "rules_on": ["drunk", "high", "spell_books"],
}


@pytest.fixture
def table(room, server, tmp_path):
    path = tmp_path / "pantry.json"
    path.write_text(json.dumps(PANTRY))
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.choose("Real dice")
    ew.choose("Play their turns")
    ana = room.phone(ew, "Ana", "Dwarf")
    ew.begin()
    ew.tap_square(1, 2)
    return ew, ana


def swallow(ew, ana, item):
    ew('#inspector select[data-verb="grant"]').select_option(item)
    ew.settle()
    ana.tap('[data-menu="special"]')
    ana.act(f"use:{item}")


def test_the_munchies_lead_to_a_book_that_is_read_next_turn(table):
    ew, ana = table
    swallow(ew, ana, "dreamleaf")
    expect(ew('[data-verb="excuse"]')).to_be_visible()
    expect(ana("#hint")).to_contain_text("must first move to the cupboard")
    ana.act("move")
    ana.roll("3", "3")
    ana.tap_square(3, 1)
    ana.act("end_turn")
    ana.roll("skull")
    ana.tap('[data-menu="special"]')
    ana.act("recite:book_of_aer~blink~gust:blink")
    ana.tap_square(6, 3)
    ew.sees("dwarf", 6, 3)


def test_a_drunk_is_told_why_a_square_is_out_of_reach(table):
    ew, ana = table
    swallow(ew, ana, "dwarven_stout")
    ana.act("move")
    ana.roll("2", "3")
    ana.tap_square(5, 2)
    expect(ana.page.get_by_text("needs a wall for a fourth step")).to_be_visible()
    ana.tap_square(4, 2)
    ew.sees("dwarf", 4, 2)


@pytest.mark.rule("house/drunk")
def test_the_line_under_the_pointer_swerves_as_the_drunk_will(table):
    ew, ana = table
    swallow(ew, ana, "dwarven_stout")
    ana.act("move")
    ana.roll("4", "4")
    for x in range(2, 8):
        ew.page.mouse.move(*ew.point(x + 0.5, 2.5))
        expect(ew("#route")).to_have_attribute("d", re.compile(rf"^M{x}.5 2.5L.*1.5 2.5$"))
        # Beyond three squares it takes a step aside and a step back.
        assert ew("#route").get_attribute("d").count("L") == x - 1 + 2 * (x > 4)
