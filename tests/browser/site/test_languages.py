import pytest
from playwright.sync_api import expect

from tests.support.browser import audit
from tests.support.browser.campaign import look
from tests.support.browser.dungeon import BRAWL
from tests.support.browser.editor import EditorPage

pytestmark = pytest.mark.slow

LAPTOPS = [(1280, 720), (1366, 768)]


def test_one_table_mixes_languages(room, ew):
    ana, ben = room.phone(ew, "Ana", "Barbarian"), room.phone(ew, "Ben", "Dwarf")
    ana.page.get_by_role("button", name="Español").click()
    expect(ana("html")).to_have_attribute("lang", "es")
    ana.settle()
    ew.begin()
    ana.act("move")
    ana.roll(3, 4)
    expect(ana("#log")).to_contain_text("7 casillas")
    expect(ana('[data-tab="board"]')).to_have_text("Tablero")
    for english in (ben, ew):
        expect(english("#log")).to_contain_text("Barbarian may move 7 squares")


def test_the_longer_spanish_words_fit_a_rules_form_and_a_play_tests_bar(room, server):
    ew = room.warlock(server, locale="es-ES")
    rule = {"when": "start", "then": [{"do": "draft_again", "without": ["ignis"]}]}
    editor = EditorPage(ew).load(BRAWL | {"triggers": [rule]})
    editor.overview()
    editor.panel.get_by_role("button", name="sin Ignis").click()
    expect(editor.panel.get_by_role("heading", name="Entonces")).to_be_visible()
    look(ew, "spanish-rule")
    assert audit.layout_faults(ew.page, LAPTOPS) == []
    with ew.page.expect_popup() as opened:
        editor("#playtest").click()
    ew.page = opened.value
    ew.settle()
    expect(ew("#why-button")).to_be_visible()
    look(ew, "spanish-play-test")
    for width, height in LAPTOPS:
        ew.page.set_viewport_size({"width": width, "height": height})
        expect(ew('.bar [data-open="lobby"]')).to_be_in_viewport(ratio=1)
