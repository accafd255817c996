"""Drawing named areas and paths, and what follows them."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.editor import EditorPage

pytestmark = pytest.mark.slow

ROCK = "#" * 12
HALLS = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "Halls",
    "map": [ROCK, "#AAA#BBBB###", "#AAA.BBBB###", *[ROCK] * 5],
    "starts": [[8, 1]],
}
POOL = {"name": "Pool", "squares": [[1, 1], [2, 1]]}
ROUND = {"name": "Round", "squares": [[3, 2], [4, 2], [5, 2]], "path": True}


def drowning(area):
    harm = {"do": "for", "who": {"area": area}, "then": [{"do": "wound", "lp": 1}]}
    return {"when": "round", "then": [{"do": "for", "who": {}, "then": [harm]}], "round": 2}


@pytest.fixture
def editor(room, server):
    return EditorPage(room.warlock(server))


@pytest.fixture
def pool(editor):
    return editor.load(HALLS | {"areas": [POOL, ROUND], "triggers": [drowning("Pool")]})


def test_an_area_is_painted_and_rubbed_out_and_a_path_keeps_its_order(editor):
    editor.load(HALLS).put("area", 1, 1)
    editor.drag((4, 1), (5, 2))
    editor.put("area", 2, 2, kind="rub")
    editor.panel.get_by_label("Name").fill("Shrine")
    editor.tool("area", "path")
    editor.drag((8, 2), (6, 2))
    editor.click(6, 1)
    editor.button("Reverse it")
    shrine, path = editor.stored()["areas"]
    assert shrine["name"] == "Shrine"
    assert sorted(shrine["squares"]) == [
        [1, 1], [1, 2], [2, 1], [3, 1], [3, 2], [4, 2], [5, 1], [5, 2],
    ]  # fmt: skip
    assert path == {"name": "Path 1", "squares": [[6, 1], [6, 2], [7, 2], [8, 2]], "path": True}
    expect(editor("#areas text")).to_have_text(["Shrine", "1", "2", "3", "4", "Path 1"])
    editor.button("Done drawing")
    expect(editor("#areas text")).to_have_count(0)


def test_a_rule_shows_its_area_and_follows_it_to_a_new_name(pool):
    pool.tool("area")
    pool.button("Pool")
    name = pool.panel.get_by_label("Name")
    name.select_text()
    name.press_sequentially("Round")
    expect(pool.panel).to_contain_text("Another one has that name.")
    name.blur()
    assert pool.stored()["triggers"] == [drowning("Pool")]
    name.select_text()
    name.press_sequentially("Round pond")
    after = pool.stored()
    assert [each["name"] for each in after["areas"]] == ["Round pond", "Round"]
    assert after["triggers"] == [drowning("Round pond")]
    pool.panel.locator("h3:text('Named by') + .chips button").click()
    expect(pool("#areas text")).to_have_text(["Round pond"])


def test_a_copy_of_a_room_has_an_area_of_its_own_and_the_rule_about_it(pool):
    pool.click(3, 1)
    pool.button("Duplicate")
    pool.click(2, 5)
    after = pool.stored()
    assert after["areas"] == [POOL, ROUND, {"name": "Pool 2", "squares": [[1, 5], [2, 5]]}]
    assert after["triggers"] == [drowning("Pool"), drowning("Pool 2")]


def test_there_are_no_more_areas_than_the_limit(editor):
    editor.load(HALLS | {"areas": [POOL | {"name": f"Pool {n}"} for n in range(100)]})
    editor.put("area", 6, 1)
    expect(editor("#toast")).to_contain_text("that would make 101, and the limit is 100.")
    editor.press("Escape")
    editor.click(3, 1)
    editor.button("Duplicate")
    editor.click(2, 5)
    expect(editor("#toast")).to_contain_text("200, and the limit is 100. Nothing was pasted.")
    assert len(editor.stored()["areas"]) == 100


def test_a_rule_starts_a_new_area_and_is_open_again_when_it_is_drawn(pool):
    pool.overview()
    pool("#trigger-0").click()
    pool.field("triggers.0.then.0.then.0.who.details").click()
    pool.choose("triggers.0.then.0.then.0.who.area", "New…")
    pool.drag((5, 1), (6, 1))
    pool.button("Done drawing")
    expect(pool.field("triggers.0.when")).to_be_visible()
    after = pool.stored()
    assert after["areas"][2] == {"name": "Area 1", "squares": [[5, 1], [6, 1]]}
    assert after["triggers"] == [drowning("Area 1")]


def test_one_of_several_objects_alike_is_copied_as_one_more(editor):
    coins = {"name": "Coin", "squares": [[1, 1], [6, 1]]}
    key = {"name": "Key", "squares": [[2, 1]]}
    editor.load(HALLS | {"objects": [coins, key]}).click(3, 1)
    editor.button("Duplicate")
    editor.click(2, 5)
    assert editor.stored()["objects"] == [
        coins | {"squares": [[1, 1], [6, 1], [1, 5]]},
        key,
        {"name": "Key 2", "squares": [[2, 5]]},
    ]
    editor.press("Escape")
    for square in ((1, 1), (6, 1), (2, 1), (6, 1)):
        editor.click_with("Shift", *square)
    editor.drag((1, 1), (1, 2))
    assert [each["squares"] for each in editor.stored()["objects"]] == [
        [[1, 2], [6, 1], [1, 5]],
        [[2, 2]],
        [[2, 5]],
    ]


def test_terrain_goes_with_the_floor_and_stays_one_terrain(editor):
    water = {"name": "Water", "cost": 2, "squares": [[1, 1], [6, 1]]}
    editor.load(HALLS | {"terrains": [water]}).click(3, 1)
    editor.press("Control+x", "Control+v")
    editor.click(2, 5)
    assert editor.stored()["terrains"] == [water | {"squares": [[6, 1], [1, 5]]}]
    editor.load(HALLS)
    for square in ((2, 5), (7, 5)):
        editor.tool("paste")
        editor.click(*square)
    assert editor.stored()["terrains"] == [water | {"squares": [[1, 5], [6, 5]]}]


def test_areas_move_with_the_map_and_lose_the_squares_that_it_loses(pool):
    level = {"name": "Cellar", "at": [0, 0], "size": [10, 3]}
    pool.load(HALLS | {"areas": [POOL, ROUND], "levels": [level]})
    pool.press("Control+a", "ArrowDown", "Escape")
    assert pool.stored()["levels"] == [level | {"at": [0, 1]}]
    pool.panel.get_by_label("Squares across").fill("5")
    pool.button("Change the size")
    assert [each["squares"] for each in pool.stored()["areas"]] == [
        [[1, 2], [2, 2]],
        [[3, 3], [4, 3]],
    ]
