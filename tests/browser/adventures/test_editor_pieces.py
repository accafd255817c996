"""What is typed into a piece, what it holds and what refers to it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.editor import EditorPage

pytestmark = pytest.mark.slow

GOLD = [{"do": "gold", "coins": 25}]


@pytest.fixture
def editor(room, server):
    editor = EditorPage(room.warlock(server)).start("Pieces", (10, 7))
    editor.rooms(((1, 1), (8, 5)))
    editor.put("start", 1, 1)
    return editor


def retype(box, text):
    box.select_text()
    box.press_sequentially(text)


def select(editor, square, title):
    editor.tool("select")
    heading = editor.panel.get_by_role("heading", name=title, exact=True)
    for _piece in range(5):
        if heading.count():
            break
        editor.click(*square)
    expect(heading).to_be_visible()


@pytest.mark.parametrize("typed", ["10000", "0", "2.5", "1.000"])
def test_a_number_that_cannot_be_kept_is_refused_aloud_and_none_of_it_is_stored(editor, typed):
    editor.put("treasure", 3, 3)
    gold = editor.panel.get_by_label("Gold coins")
    retype(gold, typed)
    expect(editor.panel).to_contain_text("Enter a whole number from 1 to 9999.")
    expect(editor("#status")).to_have_text("Not saved")
    gold.blur()
    expect(gold).to_have_value("25")
    assert editor.stored()["treasures"][0]["then"] == GOLD
    retype(gold, "9999")
    assert editor.stored()["treasures"][0]["then"][0]["coins"] == 9999


def test_a_text_that_is_too_long_is_kept_whole_and_marked(editor):
    editor.put("monster", 3, 3)
    editor.panel.get_by_label("Its own name").fill("N" * 45)
    expect(editor.panel).to_contain_text("That has 45 characters, and the limit is 40.")
    stored = editor.stored()
    assert (stored["monsters"][0]["name"], stored["draft"]) == ("N" * 45, True)


@pytest.fixture
def chest(editor):
    editor.put("treasure", 3, 3)
    editor.put("trap", 3, 3, kind="spear")
    editor.put("treasure", 7, 5, kind="hidden")


@pytest.mark.parametrize("how", ["key", "eraser"])
def test_a_deleted_chest_takes_its_contents_and_its_trap(editor, chest, how):
    before = editor.stored()
    if how == "key":
        select(editor, (3, 3), "Chest")
        editor.press("Delete")
    else:
        editor.put("erase", 3, 3)
    after = editor.stored()
    assert ("props" in after, "traps" in after) == (False, False)
    assert after["treasures"] == [{"at": [7, 5], "then": GOLD}]
    editor("#undo").click()
    assert editor.stored() == before


@pytest.mark.parametrize("selected", ["Chest", "Treasure"])
def test_a_copied_chest_holds_the_same(editor, chest, selected):
    editor.tool("select")
    editor.click(8, 1)
    select(editor, (3, 3), selected)
    editor.button("Another like it")
    editor.click(5, 2)
    stored = editor.stored()
    assert [each["at"] for each in stored["props"]] == [[3, 3], [5, 2]]
    assert [each["at"] for each in stored["traps"]] == [[3, 3], [5, 2]]
    assert stored["treasures"][2:] == [{"at": [5, 2], "then": GOLD}]


def test_a_cupboard_keeps_its_contents_when_moved_and_turned(editor):
    editor.tool("prop", "cupboard")
    editor.drag((2, 2), (4, 2))
    editor.put("treasure", 4, 2, kind="hidden")
    select(editor, (2, 2), "Cupboard")
    editor.press("ArrowDown")
    assert editor.stored()["treasures"][0]["at"] == [4, 3]
    editor.press("q")
    assert editor.stored()["treasures"][0]["at"] == [2, 3]


def group(editor, square, name):
    select(editor, square, "Goblin")
    retype(editor.panel.get_by_label("Group, for rules"), name)


def test_a_renamed_group_keeps_its_trigger_and_takes_no_other(editor):
    for x, name in ((3, "guard"), (5, "mob")):
        editor.put("monster", x, 3)
        group(editor, (x, 3), name)
        editor.panel.locator(".chips").last.get_by_role("button").click()
    editor.put("monster", 7, 3)
    group(editor, (7, 3), "mob")

    editor.click(8, 5)
    group(editor, (7, 3), "guards")
    assert [each["tag"] for each in editor.stored()["triggers"]] == ["guard", "mob"]
    editor.click(8, 5)
    group(editor, (5, 3), "guards")
    assert [each["tag"] for each in editor.stored()["triggers"]] == ["guard", "guards"]


def test_what_ticked_a_deleted_objective_does_not_tick_the_next(editor):
    editor.tab("story")
    editor.button("Add an objective")
    editor.put("treasure", 3, 3)
    editor.then("achieve")
    editor.tab("story")
    editor.button("Delete")
    editor.button("Delete it anyway")
    editor.button("Add an objective")
    stored = editor.stored()
    assert stored["treasures"][0]["then"][1]["objective"] != stored["objectives"][0]["id"]
