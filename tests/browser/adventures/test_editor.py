from typing import get_args

import pytest
from playwright.sync_api import expect

from tests.support.browser.editor import Workbench
from tqt.dungeon.model.adventure import When

pytestmark = pytest.mark.slow


@pytest.fixture
def bench(room, server):
    return Workbench(room.warlock(server))


def two_rooms(bench, title):
    bench.start(title, (12, 8))
    bench.rooms(((1, 1), (4, 4)), ((5, 1), (9, 4)))
    bench.put("start", 2, 2)
    bench.put("exit", 1, 1)


def test_three_rooms_are_built_exported_imported_and_played(bench, tmp_path):
    bench.start("The Light Sleeper", (16, 8))
    bench.rooms(((1, 1), (4, 4)), ((7, 1), (10, 4)), ((11, 1), (14, 4)))
    bench.tool("corridor")
    bench.drag((5, 2), (6, 2))
    for x in (4, 6, 10):
        bench.put("door", x, 2, "E")
    bench.put("start", 4, 2)
    bench.put("exit", 1, 1)
    bench.put("trap", 9, 2, kind="pit")
    bench.put("monster", 13, 3, kind="goblin")
    bench.put("select", 8, 4)
    bench.button("Noise is made")
    bench.then("read")
    bench.page.keyboard.type("Something <b>wakes</b> next door.")
    bench.then("open")
    bench.click(10, 2, "E")
    bench.tab("story")
    bench.panel.get_by_label("Introduction").fill("Tread softly.")
    # With no wait for the autosave: the export must hold the last word typed.
    with bench.page.expect_download() as download:
        bench("#export").click()
    download.value.save_as(path := tmp_path / "sleeper.json")

    ew = bench.ew
    ew.play_upload(path)
    ew.act("join")
    ew.choose("Real dice")
    ew.act("begin")
    expect(ew("#prologue")).to_contain_text("Tread softly.")
    ew.act("proceed")
    ew.act("move")
    ew.roll(6, 6)
    ew.tap_door("4E2")
    ew.tap_door("6E2")
    expect(ew("#door-10E2")).to_have_class("closed")
    ew.tap_square(8, 2)
    expect(ew("#log")).to_contain_text("Something <b>wakes</b> next door.")
    expect(ew("#door-10E2")).to_have_class("open")
    expect(ew("#trap-pit-9-2")).to_have_class("hidden")
    ew.tap_square(9, 2)
    expect(ew("#trap-pit-9-2")).not_to_have_class("hidden")


def test_pieces_are_placed_turned_moved_deleted_and_undone(bench):
    two_rooms(bench, "Furnished")
    empty = bench.stored()
    bench.put("prop", 6, 1, kind="bookcase")
    bench.press("v", "q", "ArrowDown")
    bench.put("secret", 4, 2, "E")
    bench.button("A door opens")
    bench.put("treasure", 8, 1)
    bench.put("trap", 2, 3, "E", kind="axe")
    bench.put("monster", 8, 3, kind="orc")
    bench.put("wall", 3, 1, "S", kind="rubble")
    bench.put("wall", 2, 1, "S", kind="walls")
    bench.put("note", 3, 3)
    bench.page.keyboard.type("Vestry")
    bench.tool("select")
    bench.drag((4, 2, "E"), (4, 4, "E"))
    bench.drag((8, 1), (9, 1))
    bench.drag((8, 3), (9, 4))
    bench.drag((9, 4), (11, 6))
    expect(bench("#toast")).to_contain_text("needs floor")
    bench.click(2, 1, "S")
    bench.press("Delete")
    full = bench.stored()
    assert full == empty | {
        "props": [
            {"kind": "bookcase", "at": [6, 2], "size": [1, 3], "facing": "W"},
            {"kind": "chest", "at": [9, 1]},
        ],
        "doors": [{"edge": [4, 4, "E"], "state": "secret"}],
        "triggers": [{"when": "open", "door": [4, 4, "E"], "then": []}],
        "treasures": [{"at": [9, 1], "then": [{"do": "gold", "coins": 25}]}],
        "traps": [{"kind": "axe", "at": [2, 3], "side": "E"}],
        "monsters": [{"kind": "orc", "at": [9, 4]}],
        "rubble": [[3, 1, "S"]],
        "notes": [{"letter": "A", "at": [[3, 3]], "text": "Vestry"}],
    }
    bench.press(*["Control+z"] * 16)
    assert bench.stored() == empty
    bench.press(*["Control+y"] * 16)
    assert bench.stored() == full


def test_every_trigger_and_effect_has_a_form_that_the_checker_accepts(bench):
    two_rooms(bench, "Clockwork")
    bench.put("door", 4, 2, "E")
    bench.tab("story")
    bench.button("Add an objective")
    bench.page.keyboard.type("Wind it up")
    bench.tab("rules")
    bench("#rule-anxiety").select_option(label="Always on")
    for tool, kind, at, when in (
        ("prop", "lever", (6, 1), "A lever is pulled"),
        ("prop", "chest", (8, 1), "A chest is opened"),
        ("monster", "orc", (8, 3), "A monster or its group dies"),
    ):
        bench.put(tool, *at, kind=kind)
        bench.button(when)
    effects = bench(".adder option").evaluate_all("all => all.slice(1).map(o => o.value.slice(3))")
    assert {"read", "spawn", "reveal", "open", "give", "anxiety", "end"} <= set(effects)
    others = [when for when in get_args(When) if when not in ("lever", "chest", "eliminated")]
    for n, when in enumerate(others):
        bench.button("Add a trigger")
        order = ["noise", "enter", "step", "reveal", "open", "lever", "chest", "eliminated"]
        bench.panel.get_by_label("When").select_option(index=[*order, "death", "round"].index(when))
        if when in ("step", "reveal", "open"):
            bench.button("Pick on the map")
            bench.click(*(4, 2, "E") if when == "open" else (7, 3))
        for effect in effects[n :: len(others)]:
            bench.then(effect)
            if effect in ("spawn", "reveal", "open"):
                bench.click(*(4, 2, "E") if effect == "open" else (7, 3))
    stored = bench.stored()
    assert sorted(each["when"] for each in stored["triggers"]) == sorted(get_args(When))
    assert sorted(e["do"] for each in stored["triggers"] for e in each["then"]) == sorted(effects)
    called = [e for each in stored["triggers"] for e in each["then"] if "kind" in e]
    assert {e["do"]: e["kind"] for e in called} == {"spawn": "goblin", "raise": "goblin"}
    assert stored["rules_on"] == ["anxiety"]
    expect(bench.panel.locator(".affected")).to_have_text("It affects every adventurer.")
    bench.tab("check")
    expect(bench.panel).not_to_contain_text("Mend these")
    expect(bench.panel).to_contain_text("it does nothing unless “Blood Spells” is on")
    expect(bench.panel).not_to_contain_text("“Anxiety Checks”")


def test_the_checker_marks_the_map_and_holds_back_the_play_test(bench):
    two_rooms(bench, "Doubtful")
    expect(bench("#unreached path")).to_have_attribute(
        "d", "".join(f"M5 {y}h5v1h-5z" for y in range(1, 5))
    )
    bench.put("door", 4, 2, "E")
    expect(bench("#unreached path")).to_have_count(0)
    bench.put("prop", 7, 2, kind="pillar")
    bench.put("monster", 7, 2, kind="orc")
    bench("#playtest").click()
    expect(bench("#findings .bad path").first).to_have_attribute("d", "M7 2h1v1h-1z")
    bench.button("Orc: It is inside furniture")
    bench.press("ArrowDown")
    with bench.page.expect_popup() as opened:
        bench("#playtest").click()
    expect(opened.value.locator('#figures > [transform="translate(7 3)"]')).to_have_count(1)


def test_unused_rooms_of_the_classic_board_are_filled_at_once(bench):
    bench.start("Mostly rock")
    bench.put("start", 0, 0)
    bench.put("monster", 2, 2, kind="orc")
    bench.saved()
    bench.tab("check")
    bench.button("Fill the unused places")
    rows = bench.stored()["map"]
    assert set("".join(rows)) == {"#", ".", rows[2][2]}


def test_undoing_a_resize_brings_back_the_pieces_and_the_view(bench):
    two_rooms(bench, "Cropped")
    bench.put("monster", 8, 3, kind="orc")
    whole, corner = bench.stored(), bench.ew.point(12, 8)
    bench.press("Escape", "Escape")
    bench.panel.get_by_label("Squares across").fill("5")
    bench.button("Change the size")
    cropped = bench.stored()
    assert (len(cropped["map"][0]), cropped.get("monsters")) == (5, None)
    assert bench.ew.point(12, 8) != pytest.approx(corner, abs=1)
    bench("#undo").click()
    assert bench.stored() == whole
    assert bench.ew.point(12, 8) == pytest.approx(corner, abs=1)


def test_the_players_view_hides_secrets_until_a_door_opens(bench):
    two_rooms(bench, "Peep")
    bench.put("door", 4, 2, "E")
    bench.put("monster", 7, 2, kind="orc")
    bench.put("trap", 3, 3, kind="pit")
    bench.press("p")
    expect(bench("#layer-doors use")).to_have_count(1)
    expect(bench("#layer-monsters use, #layer-traps use")).to_have_count(0)
    bench.click(4, 2, "E")
    expect(bench("#layer-monsters use")).to_have_count(1)
    bench.press("Escape")
    expect(bench("#layer-traps use")).to_have_count(1)
    assert bench.stored()["doors"] == [{"edge": [4, 2, "E"]}]
