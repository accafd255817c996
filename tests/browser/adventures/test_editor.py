import pytest
from playwright.sync_api import expect

from tests.support.browser.editor import EditorPage

pytestmark = pytest.mark.slow


@pytest.fixture
def editor(room, server):
    return EditorPage(room.warlock(server))


def two_rooms(editor, title):
    editor.start(title, (12, 8))
    editor.rooms(((1, 1), (4, 4)), ((5, 1), (9, 4)))
    editor.put("start", 2, 2)
    editor.put("exit", 1, 1)


def test_three_rooms_are_built_exported_imported_and_played(editor, tmp_path):
    editor.start("The Light Sleeper", (16, 8))
    editor.rooms(((1, 1), (4, 4)), ((7, 1), (10, 4)), ((11, 1), (14, 4)))
    editor.tool("corridor")
    editor.drag((5, 2), (6, 2))
    for x in (4, 6, 10):
        editor.put("door", x, 2, "E")
    editor.put("start", 4, 2)
    editor.put("exit", 1, 1)
    editor.put("trap", 9, 2, kind="pit")
    editor.put("monster", 13, 3, kind="goblin")
    editor.put("select", 8, 4)
    editor.button("Noise is made")
    editor.then("read")
    editor.page.keyboard.type("Something <b>wakes</b> next door.")
    editor.then("open")
    editor.click(10, 2, "E")
    editor.tab("story")
    editor.panel.get_by_label("Introduction").fill("Tread softly.")
    # With no wait for the autosave: the export must hold the last word typed.
    with editor.page.expect_download() as download:
        editor("#export").click()
    download.value.save_as(path := tmp_path / "sleeper.json")

    ew = editor.ew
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


def test_pieces_are_placed_turned_moved_deleted_and_undone(editor):
    two_rooms(editor, "Furnished")
    empty = editor.stored()
    editor.put("prop", 6, 1, kind="bookcase")
    editor.press("v", "q", "ArrowDown")
    editor.put("secret", 4, 2, "E")
    editor.button("A door opens")
    editor.put("treasure", 8, 1)
    editor.put("trap", 2, 3, "E", kind="axe")
    editor.put("monster", 8, 3, kind="orc")
    editor.put("wall", 3, 1, "S", kind="rubble")
    editor.put("wall", 2, 1, "S", kind="walls")
    editor.put("note", 3, 3)
    editor.page.keyboard.type("Vestry")
    editor.tool("select")
    editor.drag((4, 2, "E"), (4, 4, "E"))
    editor.drag((8, 1), (9, 1))
    editor.drag((8, 3), (9, 4))
    editor.drag((9, 4), (11, 6))
    expect(editor("#toast")).to_contain_text("needs floor")
    editor.click(2, 1, "S")
    editor.press("Delete")
    full = editor.stored()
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
    editor.press(*["Control+z"] * 16)
    assert editor.stored() == empty
    editor.press(*["Control+y"] * 16)
    assert editor.stored() == full


def test_the_checker_marks_the_map_and_holds_back_the_play_test(editor):
    two_rooms(editor, "Doubtful")
    expect(editor("#unreached path")).to_have_attribute(
        "d", "".join(f"M5 {y}h5v1h-5z" for y in range(1, 5))
    )
    editor.put("door", 4, 2, "E")
    expect(editor("#unreached path")).to_have_count(0)
    editor.put("prop", 7, 2, kind="pillar")
    editor.put("monster", 7, 2, kind="orc")
    editor("#playtest").click()
    expect(editor("#findings .bad path").first).to_have_attribute("d", "M7 2h1v1h-1z")
    editor.button("Orc: It is inside furniture")
    editor.press("ArrowDown")
    with editor.page.expect_popup() as opened:
        editor("#playtest").click()
    expect(opened.value.locator('#figures > [transform="translate(7 3)"]')).to_have_count(1)


def test_unused_rooms_of_the_classic_board_are_filled_at_once(editor):
    editor.start("Mostly rock")
    editor.put("start", 0, 0)
    editor.put("monster", 2, 2, kind="orc")
    editor.saved()
    editor.tab("check")
    editor.button("Fill the unused places")
    rows = editor.stored()["map"]
    assert set("".join(rows)) == {"#", ".", rows[2][2]}


def test_undoing_a_resize_brings_back_the_pieces_and_the_view(editor):
    two_rooms(editor, "Cropped")
    editor.put("monster", 8, 3, kind="orc")
    whole, corner = editor.stored(), editor.ew.point(12, 8)
    editor.press("Escape", "Escape")
    editor.panel.get_by_label("Squares across").fill("5")
    editor.button("Change the size")
    cropped = editor.stored()
    assert (len(cropped["map"][0]), cropped.get("monsters")) == (5, None)
    assert editor.ew.point(12, 8) != pytest.approx(corner, abs=1)
    editor("#undo").click()
    assert editor.stored() == whole
    assert editor.ew.point(12, 8) == pytest.approx(corner, abs=1)


def test_the_players_view_hides_secrets_until_a_door_opens(editor):
    two_rooms(editor, "Peep")
    editor.put("door", 4, 2, "E")
    editor.put("monster", 7, 2, kind="orc")
    editor.put("trap", 3, 3, kind="pit")
    editor.press("p")
    expect(editor("#layer-doors use")).to_have_count(1)
    expect(editor("#layer-monsters use, #layer-traps use")).to_have_count(0)
    editor.click(4, 2, "E")
    expect(editor("#layer-monsters use")).to_have_count(1)
    editor.press("Escape")
    expect(editor("#layer-traps use")).to_have_count(1)
    assert editor.stored()["doors"] == [{"edge": [4, 2, "E"]}]
