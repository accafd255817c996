"""How many taps the usual things take, and the same things with no tap at all."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.taps import COUNT, taps

pytestmark = pytest.mark.slow

YARD = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Yard",
    "map": ["AAAAAABB"] * 3,
    "doors": [{"edge": [5, 0, "E"]}],
    "starts": [[0, 0]],
    "monsters": [{"kind": "goblin", "at": [4, 2]}, {"kind": "orc", "at": [7, 1]}],
}


@pytest.fixture
def ew(room, server, cheat):
    """In the lobby of the yard. The app's dice always show a skull or a 4."""
    ew = room.warlock(server, cheat)
    ew.page.add_init_script(COUNT)
    ew.page.goto(f"/t/{cheat.open_table(YARD)}/")
    ew.settle()
    ew.choose("Play their turns")
    return ew


@pytest.fixture
def ana(room, ew):
    ana = room.phone(ew, "Ana", "Dwarf", prepare=lambda page: page.add_init_script(COUNT))
    ew.begin()
    ana("#f-dwarf").wait_for()
    taps(ew), taps(ana)
    return ana


def test_a_move_takes_two_taps_an_attack_one_and_undo_one(ew, ana):
    ana.act("move")
    ana.tap_square(3, 2)
    ew.sees("dwarf", 3, 2)
    assert taps(ana) == 2

    ana.tap_square(4, 2)
    expect(ew("#log")).to_contain_text("Goblin 1 is eliminated")
    assert (taps(ana), taps(ew)) == (1, 0)

    ew.tap("#undo")
    ana.sees("m1", 4, 2)
    assert taps(ew) == 1


def test_a_henchman_moves_and_attacks_in_three_taps(ew, ana):
    ana.act("end_turn")
    expect(ew("#ready button")).to_have_count(1)
    taps(ana)
    for square in ((4, 2), (1, 0), (0, 0)):
        ew.tap_square(*square)
    ana.sees("m1", 1, 0)
    expect(ana("#vitals .lp")).to_have_attribute("aria-label", "LP 5/7")
    assert (taps(ew), taps(ana)) == (3, 0)


def test_a_whole_round_is_played_by_keyboard_and_read_out(ew, ana):
    heard = ew('#reader[role="log"][aria-live="polite"]')
    ew.keys("m", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight")
    expect(heard.locator("p").last).to_have_text("within reach")
    ew.keys("Enter", "o")
    ana.sees("dwarf", 5, 0)
    expect(heard).to_contain_text("Revealed: Orc 1")
    ew.keys("e", "n", "Enter")
    expect(ew("#f-m1")).to_contain_class("selected")
    ew.keys("ArrowUp", "ArrowUp", "Enter", "a")
    ana.sees("m1", 4, 0)
    expect(heard).to_contain_text("Dwarf Delver loses 2 LP")
    ew.keys("Control+z")
    expect(ana("#vitals .lp")).to_have_attribute("aria-label", "LP 7/7")
    ew.keys("y", "e", "a")
    expect(heard).to_contain_text("Goblin 1 is eliminated")
    assert taps(ew) == 0

    # A phone reads the log out whichever tab is open, and never what is the EW's alone.
    expect(ana("#reader")).to_contain_text("Goblin 1 is eliminated")
    expect(heard).to_contain_text("makes noise")
    expect(ana("#reader")).not_to_contain_text("makes noise")


def test_real_dice_are_typed_as_digits(ew):
    ew.choose("Real dice")
    ew.begin()
    ew.keys("m", "3", "2")
    expect(ew("#log")).to_contain_text("Barbarian may move 5 squares")


def test_the_question_mark_lists_the_keys_and_they_rest_while_it_is_open(ew):
    ew.begin()
    ew.keys("?")
    expect(ew.page.get_by_role("dialog", name="Keyboard shortcuts")).to_contain_text("End turn")
    ew.keys("e", "Escape")
    expect(ew("#keys")).to_be_hidden()
    ew.keys("e")
    expect(ew("#turn b")).to_have_text("Dwarf Delver")


def test_a_key_hides_the_secrets_and_none_brings_them_back(ew):
    ew.begin()
    expect(ew("#figures > .unseen")).to_have_count(1)
    ew.keys("p", "p", "z")
    expect(ew("#preview")).to_have_attribute("aria-pressed", "true")
    expect(ew("#figures > .unseen")).to_have_count(0)
    expect(ew("#reader")).to_be_empty()


def test_tips_follow_the_turn_and_stay_away_once_dismissed(ew, ana):
    expect(ana(".tip:visible")).to_contain_text("Tap Move")
    ana.act("move")
    expect(ana(".tip:visible")).to_contain_text("Tap a door")
    ana.tap('#tip-door [data-tips="next"]')
    expect(ana(".tip:visible")).to_contain_text("Drag and pinch")
    ana.tap_square(3, 2)
    expect(ana(".tip:visible")).to_contain_text("Tap a foe")

    expect(ew(".tip:visible")).to_contain_text("your secret")
    ew.tap('.tip:visible [data-tips="none"]')
    ew.page.reload()
    ew.sees("dwarf", 3, 2)
    expect(ew(".tip:visible")).to_have_count(0)
    ew.tap('header [data-open="lobby"]')
    ew.tap('[data-tips="again"]')
    expect(ew(".tip:visible")).to_contain_text("your secret")
