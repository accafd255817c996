import re

import pytest
from playwright.sync_api import expect

from tests.support.adventures.quests import piece, xml
from tests.support.server import ROOT

pytestmark = pytest.mark.slow

THE_TRIAL = ROOT.parent / "shared/formats/heroscribe/hqbase-01-thetrial-us.xml"
OUR_OWN = ROOT / "tests/support/adventures/samples/the-damp-cellar.xml"


def open_with_real_dice(room, server, path):
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.act("join")
    ew.choose("Real dice")
    ew.begin()
    return ew


def move(ew):
    ew.act("move")
    ew.roll(6, 6)


def assert_can_be_slain(ew, square, defense):
    monster = ew(f'#figures > [transform="translate({square[0]} {square[1]})"]')
    expect(monster).not_to_contain_class("unseen")
    ew.tap_square(*square)
    ew.roll(*["skull"] * 4)
    ew.roll(*["skull"] * defense)
    expect(monster).to_have_count(0)
    expect(ew("#log .death")).to_have_count(1)


@pytest.mark.skipif(not THE_TRIAL.exists(), reason="the real quest is not part of this project")
def test_a_real_heroscribe_quest_is_imported_and_played(room, server):
    ew = open_with_real_dice(room, server, THE_TRIAL)
    expect(ew("#title")).to_have_text("The Trial")
    move(ew)
    ew.tap_door("3S17")
    ew.tap_square(3, 18)
    ew.act("end_turn")
    move(ew)
    ew.tap_door("7S17")
    ew.tap_square(7, 15)
    assert_can_be_slain(ew, (8, 15), defense=2)


def test_our_own_heroscribe_quest_is_imported_and_played(room, server):
    ew = open_with_real_dice(room, server, OUR_OWN)
    expect(ew("#title")).to_have_text("The Damp Cellar")
    move(ew)
    ew.tap_door("4E1")
    assert_can_be_slain(ew, (4, 1), defense=1)


def test_an_unknown_piece_is_remapped_and_the_quest_opens_in_the_editor(room, server, tmp_path):
    path = tmp_path / "Teapot.XML"
    path.write_text(OUR_OWN.read_text().replace("Fimir", "Teapot"), encoding="utf-16")
    ew = room.warlock(server)
    ew.upload(path)
    expect(ew(".report").nth(1)).to_contain_text("Teapot at column 8, row 7")
    ew.page.get_by_label("Teapot").select_option(label="Ogre")
    ew.page.get_by_role("button", name="Remap the pieces").click()
    expect(ew('.atlas [href="#t-ogre"]')).to_have_count(1)
    expect(ew(".report").last).to_contain_text("Teapot becomes Ogre.")
    ew.page.get_by_label("Teapot").select_option(label="Lich")
    ew.page.get_by_role("button", name="Open it in the editor").click()
    expect(ew('#pieces [href="#t-lich"]')).to_have_count(1)
    expect(ew.page).to_have_title(re.compile("The Damp Cellar"))


def test_the_report_names_the_goal_and_rules_that_the_table_then_shows(room, server, tmp_path):
    path = tmp_path / "pond.xml"
    pieces = piece("Dwarf", 1, 1), piece("Pond", 3, 1), piece("Goblin", 5, 1)
    path.write_bytes(xml(*pieces, after="<speech>Slay Snag, a mean Goblin.</speech>"))
    ew = room.warlock(server)
    ew.upload(path)
    ew.page.get_by_label("Pond").select_option(label="Water")
    ew.page.get_by_role("button", name="Remap the pieces").click()
    expect(ew(".report").first).to_contain_text("The goal, which the app judges: Defeat Snag.")
    expect(ew(".report").first).to_contain_text("Water is terrain")
    ew.page.get_by_role("button", name="Play it").click()
    ew.settle()
    ew.act("begin")
    expect(ew("#prologue")).to_contain_text("Defeat Snag.")
