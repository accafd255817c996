"""Laying objects and hanging locked and false doors in the editor."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import look
from tests.support.browser.editor import EditorPage

pytestmark = pytest.mark.slow

HALLS = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "Halls",
    "map": ["########", "#AAABBB#", "#AAABBB#", "########"],
    "starts": [[1, 1]],
    "exits": [[1, 2]],
}


def test_objects_and_doors(room, server):
    editor = EditorPage(room.warlock(server)).load(HALLS)
    editor.put("object", 4, 1, kind="chest")
    for square in ((5, 1), (6, 1), (5, 1), (6, 2)):
        editor.click(*square)
    editor.field("objects.0.heavy").check()
    look(editor.ew, "things-editor-object")
    editor.put("object", 2, 2, kind="key")
    editor.put("erase", 6, 2)
    editor.put("door", 2, 0, "S", kind="false")
    editor.put("door", 3, 1, "E", kind="locked")
    editor.choose("doors.1.key", "Key")
    look(editor.ew, "things-editor-door")
    editor.put("select", 2, 2)
    editor.field("objects.1.name").fill("Bone key")
    editor.press("Tab")
    stored = editor.stored()
    assert stored["objects"] == [
        {"name": "Chest", "drawing": "chest", "squares": [[4, 1], [6, 1]], "heavy": True},
        {"name": "Bone key", "drawing": "key", "squares": [[2, 2]]},
    ]
    assert stored["doors"] == [
        {"edge": [2, 0, "S"], "false": True},
        {"edge": [3, 1, "E"], "locked": True, "key": "Bone key"},
    ]


def test_the_rules_tab_opens_on_its_list_after_an_object_is_laid(room, server):
    editor = EditorPage(room.warlock(server)).load(HALLS)
    editor.put("object", 4, 1, kind="chest")
    editor.ew('[data-tab="triggers"]').click()
    expect(editor.ew.page.get_by_role("button", name="Add a rule")).to_be_visible()
    editor.ew("#objects-0").click()
    expect(editor.field("objects.0.name")).to_have_value("Chest")
