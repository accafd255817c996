"""Selecting several pieces, and copying and pasting them and their rooms."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.editor import EditorPage

pytestmark = pytest.mark.slow

INNER, FAR = [4, 2, "E"], [6, 2, "E"]
ROCK = "#" * 16
AMBUSH = {"do": "for", "who": {}, "then": [{"do": "spawn", "kind": "rat", "at": [4, 1]}]}
CRYPT = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "Crypt",
    "map": [ROCK, "#AAAA##BBB######", "#AAAA..BBB######", "#AAAA##BBB######", *[ROCK] * 6],
    "floors": {"A": "moss"},
    "doors": [{"edge": INNER}, {"edge": FAR}],
    "starts": [[9, 1]],
    "exits": [[9, 3]],
    "props": [{"kind": "chest", "at": [1, 1]}],
    "monsters": [
        {"kind": "rat", "at": [2, 2], "tag": "pack"},
        {"kind": "goblin", "at": [3, 2], "tag": "pack"},
        {"kind": "rat", "at": [8, 2]},
    ],
    "traps": [{"kind": "pit", "at": [3, 3]}],
    "treasures": [{"at": [1, 1], "then": [{"do": "gold", "coins": 7}]}],
    "notes": [{"text": "Crypt", "letter": "A", "at": [[2, 1]]}],
    "objectives": [{"id": "goal1", "text": "Clear the crypt."}],
    "triggers": [
        {"when": "enter", "at": [1, 3], "then": [AMBUSH, {"do": "open", "door": FAR}]},
        {"when": "eliminated", "tag": "pack", "then": [{"do": "achieve", "objective": "goal1"}]},
        {"when": "enter", "at": [7, 1], "then": [{"do": "open", "door": INNER}]},
    ],
}


@pytest.fixture
def editor(room, server):
    return EditorPage(room.warlock(server)).load(CRYPT)


def squares(adventure, field):
    return [piece["at"] for piece in adventure[field]]


def test_pieces_are_moved_changed_and_deleted_together_and_each_is_one_undo(editor):
    before = editor.stored()
    editor.click(2, 2)
    editor.click_with("Shift", 3, 2)
    editor.click_with("Control", 1, 1)
    expect(editor.panel).to_contain_text("Pieces selected: 3")
    editor.drag((2, 2), (2, 3))
    moved = editor.stored()
    assert squares(moved, "monsters") == [[2, 3], [3, 3], [8, 2]]
    assert squares(moved, "props") == squares(moved, "treasures") == [[1, 2]]

    editor.press("ArrowDown")
    expect(editor("#toast")).to_contain_text("no floor under it")
    editor.panel.get_by_label("Kind").select_option(label="Skeleton")
    editor.panel.get_by_label("Group").fill("bones")
    changed = editor.stored()
    assert [each["kind"] for each in changed["monsters"]] == ["skeleton", "skeleton", "rat"]
    assert changed["triggers"][1]["tag"] == changed["monsters"][0]["tag"] == "bones"

    editor.button("Delete")
    assert squares(editor.stored(), "monsters") == [[8, 2]]
    assert "treasures" not in editor.stored()
    for earlier in (changed, None, moved, before):
        editor("#undo").click()
        assert earlier in (editor.stored(), None)


def test_a_rectangle_within_a_room_duplicates_its_pieces_and_not_its_floor(editor):
    editor.drag((4, 3), (2, 2))
    editor.button("Monster × 2")
    editor.button("Duplicate")
    editor.click(7, 2)
    expect(editor("#toast")).to_contain_text("in the way at column 9, row 3. Nothing was pasted.")
    editor.click(7, 3)
    after = editor.stored()
    assert after["map"] == CRYPT["map"]
    assert after["monsters"][3:] == [
        {"kind": "rat", "at": [7, 3], "tag": "pack2"},
        {"kind": "goblin", "at": [8, 3], "tag": "pack2"},
    ]
    assert after["triggers"][3:] == [CRYPT["triggers"][1] | {"tag": "pack2"}]


def test_a_room_is_pasted_with_all_that_belongs_to_it_where_it_fits(editor):
    before = editor.stored()
    editor.click(4, 3)
    editor.press("Control+c", "Control+v")
    for square, why in (((15, 7), "does not fit"), ((8, 4), "would cover the floor")):
        editor.click(*square)
        expect(editor("#toast")).to_contain_text(why)
        expect(editor("#ghost .shade.bad").first).to_be_visible()
        assert editor.stored() == before
    editor.click(3, 7)
    after = editor.stored()
    assert after["map"][6:9] == ["##CCCC##########"] * 3
    assert after["floors"] == {"A": "moss", "C": "moss"}
    assert after["doors"][2:] == [{"edge": [5, 7, "E"]}]
    assert squares(after, "treasures") == squares(after, "props") == [[1, 1], [2, 6]]
    assert squares(after, "traps") == [[3, 3], [4, 8]]
    assert after["notes"][1] == {"text": "Crypt", "letter": "B", "at": [[3, 6]]}
    entering, clearing = after["triggers"][3:]
    assert (entering["at"], entering["then"][0]["then"][0]["at"]) == ([2, 8], [5, 6])
    assert entering["then"][1]["door"] == FAR
    assert clearing["tag"] == after["monsters"][3]["tag"] == "pack2"
    assert after["objectives"] == before["objectives"]
    editor.press("Control+z")
    assert editor.stored() == before


def test_rules_elsewhere_follow_a_room_that_is_moved(editor):
    editor.drag((0, 0), (4, 4))
    editor.drag((4, 3), (4, 8))
    after = editor.stored()
    assert (after["map"][2], after["map"][7]) == ("#####..BBB######", "#AAAA###########")
    assert after["triggers"][0]["then"][0]["then"][0]["at"] == [4, 6]
    assert after["triggers"][2] == {
        "when": "enter",
        "at": [7, 1],
        "then": [{"do": "open", "door": [4, 7, "E"]}],
    }
    expect(editor("#toast")).to_contain_text("lead into rock")


def test_a_room_goes_to_another_adventure_with_the_objective_that_it_needs(editor):
    editor.click(4, 3)
    editor.button("Cut")
    cut = editor.stored()
    assert (cut["map"][1], len(cut["triggers"])) == ("#######BBB######", 1)
    own = {"id": "goal1", "text": "Something else."}
    editor.load(CRYPT | {"title": "Other", "objectives": [own]})
    for square in ((3, 7), (10, 7)):
        editor.tool("paste")
        editor.click(*square)
    expect(editor("#toast")).to_contain_text("must be picked again: 1.")
    after = editor.stored()
    assert after["objectives"] == [own, {"id": "goal2", "text": "Clear the crypt."}]
    assert after["triggers"][3]["then"][1]["door"] == [-1, -1, "E"]
    assert [(each["tag"], each["then"][0]["objective"]) for each in after["triggers"][4::2]] == [
        ("pack2", "goal2"),
        ("pack3", "goal2"),
    ]


def test_a_copied_group_keeps_its_standing_rule(editor):
    asleep = {"name": "Asleep", "who": {"tag": "pack"}, "have": {"dormant": True}}
    editor.load(CRYPT | {"standing": [asleep]}).click(4, 3)
    editor.button("Duplicate")
    editor.click(3, 7)
    copy = asleep | {"name": "Asleep 2", "who": {"tag": "pack2"}}
    assert editor.stored()["standing"] == [asleep, copy]


def test_a_paste_past_a_limit_is_refused_whole(editor):
    editor.load(CRYPT | {"triggers": CRYPT["triggers"][:1] * 51})
    before = editor.stored()
    editor.click(4, 3)
    editor.button("Duplicate")
    editor.click(3, 7)
    expect(editor("#toast")).to_contain_text("102 rules, and the limit is 100.")
    assert editor.stored() == before
