"""What is typed into a piece, what it holds and what refers to it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.editor import Workbench

pytestmark = pytest.mark.slow

GOLD = [{"do": "gold", "coins": 25}]


@pytest.fixture
def bench(room, server):
    bench = Workbench(room.warlock(server)).start("Pieces", (10, 7))
    bench.rooms(((1, 1), (8, 5)))
    bench.put("start", 1, 1)
    return bench


def retype(box, text):
    box.select_text()
    box.press_sequentially(text)


def select(bench, square, title):
    bench.tool("select")
    heading = bench.panel.get_by_role("heading", name=title, exact=True)
    for _piece in range(5):
        if heading.count():
            break
        bench.click(*square)
    expect(heading).to_be_visible()


@pytest.mark.parametrize("typed", ["10000", "0", "2.5", "1.000"])
def test_a_number_that_cannot_be_kept_is_refused_aloud_and_none_of_it_is_stored(bench, typed):
    bench.put("treasure", 3, 3)
    gold = bench.panel.get_by_label("Gold coins")
    retype(gold, typed)
    expect(bench.panel).to_contain_text("Enter a whole number from 1 to 9999.")
    expect(bench("#status")).to_have_text("Not saved")
    gold.blur()
    expect(gold).to_have_value("25")
    assert bench.stored()["treasures"][0]["then"] == GOLD
    retype(gold, "9999")
    assert bench.stored()["treasures"][0]["then"][0]["coins"] == 9999


def test_a_text_that_is_too_long_is_kept_whole_and_marked(bench):
    bench.put("monster", 3, 3)
    bench.panel.get_by_label("Its own name").fill("N" * 45)
    expect(bench.panel).to_contain_text("That has 45 characters, and the limit is 40.")
    stored = bench.stored()
    assert (stored["monsters"][0]["name"], stored["draft"]) == ("N" * 45, True)


@pytest.fixture
def chest(bench):
    bench.put("treasure", 3, 3)
    bench.put("trap", 3, 3, kind="spear")
    bench.put("treasure", 7, 5, kind="hidden")


@pytest.mark.parametrize("how", ["key", "eraser"])
def test_a_deleted_chest_takes_its_contents_and_its_trap(bench, chest, how):
    before = bench.stored()
    if how == "key":
        select(bench, (3, 3), "Chest")
        bench.press("Delete")
    else:
        bench.put("erase", 3, 3)
    after = bench.stored()
    assert ("props" in after, "traps" in after) == (False, False)
    assert after["treasures"] == [{"at": [7, 5], "then": GOLD}]
    bench("#undo").click()
    assert bench.stored() == before


@pytest.mark.parametrize("selected", ["Chest", "Treasure"])
def test_a_copied_chest_holds_the_same(bench, chest, selected):
    bench.tool("select")
    bench.click(8, 1)
    select(bench, (3, 3), selected)
    bench.button("Another like it")
    bench.click(5, 2)
    stored = bench.stored()
    assert [each["at"] for each in stored["props"]] == [[3, 3], [5, 2]]
    assert [each["at"] for each in stored["traps"]] == [[3, 3], [5, 2]]
    assert stored["treasures"][2:] == [{"at": [5, 2], "then": GOLD}]


def test_a_cupboard_keeps_its_contents_when_moved_and_turned(bench):
    bench.tool("prop", "cupboard")
    bench.drag((2, 2), (4, 2))
    bench.put("treasure", 4, 2, kind="hidden")
    select(bench, (2, 2), "Cupboard")
    bench.press("ArrowDown")
    assert bench.stored()["treasures"][0]["at"] == [4, 3]
    bench.press("q")
    assert bench.stored()["treasures"][0]["at"] == [2, 3]


def group(bench, square, name):
    select(bench, square, "Goblin")
    retype(bench.panel.get_by_label("Group, for triggers"), name)


def test_a_renamed_group_keeps_its_trigger_and_takes_no_other(bench):
    for x, name in ((3, "guard"), (5, "mob")):
        bench.put("monster", x, 3)
        group(bench, (x, 3), name)
        bench.panel.locator(".chips").last.get_by_role("button").click()
    bench.put("monster", 7, 3)
    group(bench, (7, 3), "mob")

    bench.click(8, 5)
    group(bench, (7, 3), "guards")
    assert [each["tag"] for each in bench.stored()["triggers"]] == ["guard", "mob"]
    bench.click(8, 5)
    group(bench, (5, 3), "guards")
    assert [each["tag"] for each in bench.stored()["triggers"]] == ["guard", "guards"]


def test_what_ticked_a_deleted_objective_does_not_tick_the_next(bench):
    bench.tab("story")
    bench.button("Add an objective")
    bench.put("treasure", 3, 3)
    bench.then("achieve")
    bench.tab("story")
    bench.button("Delete")
    bench.button("Add an objective")
    stored = bench.stored()
    assert stored["treasures"][0]["then"][1]["objective"] != stored["objectives"][0]["id"]
