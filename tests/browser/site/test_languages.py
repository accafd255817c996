import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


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
