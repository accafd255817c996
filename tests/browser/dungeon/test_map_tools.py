"""The EW changes the map in play, from the Improvise drawer and from the inspector."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import access_faults
from tests.support.browser.campaign import look

pytestmark = pytest.mark.slow

CELLAR = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Cellar",
    "map": ["AAAABBBB"] * 5,
    "starts": [[0, 0]],
    "monsters": [{"kind": "orc", "at": [7, 4]}],
}


@pytest.fixture
def ew(room, server, tmp_path):
    path = tmp_path / "cellar.json"
    path.write_text(json.dumps(CELLAR))
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.ana = room.phone(ew, "Ana", "Barbarian")
    ew.begin()
    ew.tap("#improvise-button")
    ew.tap('[data-section="map"]')
    ew("#map-props").wait_for(state="attached")
    return ew


def take(ew, piece):
    ew.tap(f'#map-tools [data-piece="{piece}"]')


def tap_point(ew, x, y):
    ew.tap_at(*ew.point(x, y))


def test_each_piece_is_added_with_a_tap_on_it_and_one_on_the_board(ew):
    take(ew, "door")
    ew.page.mouse.move(*ew.point(3.9, 1.5))
    expect(ew("#map-hover")).to_have_attribute("d", "M3.88 1h.24v1h-.24z")
    look(ew, "map-door")
    tap_point(ew, 3.9, 1.5)
    expect(ew.ana("#door-3E1.closed")).to_be_attached()

    take(ew, "prop")
    ew.tap('#map-props [value="altar"]')
    ew('[name="facing"]').select_option("W")
    look(ew, "map-prop")
    ew.tap_square(0, 2)
    turned = "translate(1 3.5)rotate(90)translate(-1.5 -1)"
    expect(ew.ana("#prop-altar-0-2")).to_have_attribute("transform", turned)

    take(ew, "trap")
    ew.tap('#map-traps [value="axe"]')
    ew.tap("#map-on-edge")
    look(ew, "map-trap")
    assert access_faults(ew.page) == []
    tap_point(ew, 1.1, 0.5)
    expect(ew("#trap-axe-0E0")).to_be_attached()

    take(ew, "treasure")
    ew('[name="gold"]').fill("40")
    ew.tap_square(2, 2)
    look(ew, "map-treasure")
    take(ew, "note")
    ew("#map-tools textarea").fill("A draught from the east.")
    ew.tap_square(3, 3)
    expect(ew("#pins :is(.cache, .pin)")).to_have_count(2)
    look(ew, "map-note")
    assert ew.ana("#pins, [data-trap]").count() == 0

    take(ew, "prop")
    ew.tap_square(0, 0)
    expect(ew("#toast")).to_contain_text("Barbarian is in the way.")


def test_the_kind_that_was_chosen_outlasts_a_break_in_the_connection(ew):
    take(ew, "trap")
    ew.tap('#map-traps [value="axe"]')
    ew.page.evaluate("for (const news of ['offline', 'online']) dispatchEvent(new Event(news))")
    ew.settle()
    expect(ew('#map-traps [value="axe"]')).to_be_checked()
    ew.tap_square(2, 2)
    expect(ew("#trap-axe-2-2")).to_be_attached()


def test_pieces_are_moved_and_removed_by_tapping_them(ew):
    take(ew, "prop")
    ew.tap_square(1, 1)
    ew.tap('[data-map-action="move"]')
    ew.tap_square(1, 1)
    look(ew, "map-move")
    ew.tap_square(2, 3)
    expect(ew.ana("#prop-chest-2-3")).to_be_attached()

    ew.tap('[data-map-action="remove"]')
    ew.tap_square(1, 1)
    expect(ew("#toast")).to_contain_text("There is no prop there.")
    ew.tap_square(2, 3)
    expect(ew.ana("#props > g")).to_have_count(0)

    take(ew, "wall")
    for y in range(5):
        tap_point(ew, 4.05, y + 0.5)
    ew.ana.sees("m1", 7, 4)
    ew.keys("Escape")
    expect(ew("#armed")).to_be_hidden()
    expect(ew('[data-piece="wall"]')).to_have_attribute("aria-pressed", "false")


def test_an_edge_is_picked_by_keyboard_and_a_door_is_moved_from_its_inspector(ew):
    take(ew, "door")
    ew.keys("ArrowRight", "ArrowRight", "ArrowRight", "Shift+ArrowRight")
    ew.tap("#improvise-close")
    ew.tap_door("3E0")
    look(ew, "map-inspector")
    ew.tap("#door [data-move-piece]")
    tap_point(ew, 3.9, 2.5)
    ew.tap_door("3E2")
    ew.tap('#door [type="submit"]')
    expect(ew("#doors > g")).to_have_count(0)
    ew.tap("#undo")
    expect(ew.ana("#door-3E2")).to_be_attached()


def test_the_map_is_saved_from_the_ending_without_leaving_the_table(ew):
    take(ew, "door")
    tap_point(ew, 3.9, 1.5)
    ew.tap('[data-open="book"]')
    ew.act("finish", "won")
    ew.tap("#improvise-close")
    ew.tap("#ending [data-save-map]")
    expect(ew("#saved-map")).to_contain_text("The changes are saved in “The Cellar”.")
    look(ew, "map-saved")
    workshop = ew("#saved-map a").get_attribute("href")
    ew.tap("#saved-map [data-done]")
    ew.tap("#ending [data-save-map]")
    expect(ew("#saved-map")).to_contain_text("already has these changes")
    exported = ew.page.request.get(workshop.replace("edit/", "file/")).json()
    assert exported["doors"] == [{"edge": [3, 1, "E"]}]
