"""Hints for a party whose Warlock is the app."""

import pytest

from tests.support.dungeon.screens import shown
from tests.support.dungeon.stage import Stage, phone
from tqt.engine.seats import GAME_MASTER, SPECTATOR, Viewer

ALONE = Viewer(frozenset({"hero"}), hosts=True)
ROOMS = "H . .+. .?."
NOTES = [
    {"text": "NOTE-FAR", "at": [[2, 0]]},
    {"text": "NOTE-NEAR", "at": [[1, 0]]},
    {"text": "NOTE-BEYOND", "at": [[4, 0]]},
    {"text": "NOTE-NOWHERE"},
]
HINTED = [{**note, "hint": note["text"].replace("NOTE", "HINT")} for note in NOTES]


def all_hints(stage):
    hints = []
    while "nothing more" not in (hint := shown(stage, ALONE, f"clue-{len(hints)}", "menus")):
        hints.append(hint)
    return hints


def assert_hints(stage, *expected):
    hints = all_hints(stage)
    assert len(hints) == len(expected)
    for hint, words in zip(hints, expected, strict=True):
        assert words in hint
        assert hint.count("HINT-") + hint.count("NOTE-") <= 1


def open_the_door(stage):
    stage.move("hero", "3 4")
    stage.open("hero", (2, 0), (3, 0))


def test_hints_come_one_at_a_time_nearest_first_and_only_for_what_is_found():
    stage = Stage(ROOMS, notes=HINTED)
    assert "HINT-" not in shown(stage, ALONE)
    assert_hints(stage, "HINT-NEAR", "HINT-FAR", "HINT-NOWHERE")
    open_the_door(stage)
    assert_hints(stage, "HINT-FAR", "HINT-NEAR", "HINT-BEYOND", "HINT-NOWHERE", "east walls")


def test_with_no_hints_the_notes_on_found_places_are_offered_after_a_warning():
    assert_hints(Stage(ROOMS, notes=NOTES), "may give secrets away", "NOTE-NEAR", "NOTE-FAR")


def test_one_hint_keeps_every_note_secret():
    assert_hints(Stage(ROOMS, notes=[*NOTES, HINTED[2]]))


def test_a_secret_door_is_hinted_at_only_when_no_other_door_is_left():
    stage = Stage(".?H . .+.")
    assert_hints(stage)
    stage.move("hero", "3 4")
    stage.open("hero", (3, 0), (4, 0))
    assert_hints(stage, "west walls")


@pytest.mark.parametrize("viewer", [phone("hero"), SPECTATOR, GAME_MASTER])
def test_there_are_none_where_a_person_is_the_warlock(viewer):
    screen = shown(Stage(ROOMS, notes=HINTED), viewer, "clue-0")
    assert "HINT-" not in screen
    assert "clue-" not in screen


@pytest.mark.parametrize("menu", ["clue-", "clue--1", "clue-²", "0"])
def test_a_menu_that_is_no_hint_opens_nothing(menu):
    assert shown(Stage(ROOMS, notes=HINTED), ALONE, menu, "menus") == ""
