"""Pictures in the editor: the ways in, the corners, the two roles, and the proposed walls."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.adventures.pages import CELLAR, clean_map, pdf
from tests.support.browser.editor import EditorPage
from tests.support.browser.pictures import (
    SLOW,
    as_file,
    choose_picture,
    drag_corner,
    lay_it,
    send_file,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def editor(room, server):
    editor = EditorPage(room.warlock(server))
    editor.page.on("dialog", lambda question: question.accept())
    return editor


def floor_of(rows):
    return [[mark != "#" for mark in row] for row in rows]


def test_a_dropped_map_becomes_a_draft_whose_walls_are_accepted_and_undone(editor):
    editor.page.goto("/")
    send_file(editor.page, "drop", clean_map(), "Cellar.png")
    expect(editor("#placing")).to_be_visible(**SLOW)
    assert [editor(id).input_value() for id in ("#across", "#down")] == ["12", "8"]
    lay_it(editor)
    expect(editor("#proposed .wall")).to_be_attached(**SLOW)
    assert set("".join(editor.stored()["map"])) == {"#"}
    editor("#accept").click()
    stored = editor.stored()
    assert floor_of(stored["map"]) == floor_of(CELLAR)
    assert (stored["title"], stored["tracing"]["size"]) == ("Cellar", [12, 8])
    assert "picture" not in stored

    editor("#strength").fill("25")
    editor("#undo").click()
    assert set("".join(editor.stored()["map"])) == {"#"}
    editor("#redo").click()
    editor.saved()
    editor.page.reload()
    expect(editor("#tracing")).to_have_attribute("opacity", "0.25")
    expect(editor("#placing")).to_be_hidden()


def test_a_tracing_is_kept_from_the_players_view_until_it_is_made_the_floor(editor):
    editor.two_rooms_and_an_orc("Mill", (4, 2, "E"), (7, 2))
    before = editor.stored()
    send_file(editor.page, "paste", clean_map())
    expect(editor("#placing")).to_be_visible(**SLOW)
    lay_it(editor)
    editor.page.get_by_role("button", name="No, thanks").click(**SLOW)
    stored = editor.stored()
    assert stored == before | {"tracing": stored["tracing"]}
    editor("#preview").click()
    expect(editor("#hint")).not_to_contain_text("Click a piece")
    expect(editor("#sheet image")).to_have_count(0)

    editor("#picture").click()
    editor.page.get_by_role("button", name="Make it the floor").click()
    assert editor.stored() == before | {"picture": stored["tracing"]}
    assert editor.page.request.get(editor("#floors image").first.get_attribute("href")).ok

    # A new picture is a tracing, whatever the last one was.
    editor("#picture-file").set_input_files(as_file(clean_map("light")))
    expect(editor("#placing")).to_be_visible(**SLOW)
    lay_it(editor)
    both = editor.stored()
    assert both["picture"] == stored["tracing"] != both["tracing"]


def test_corners_are_dragged_nudged_and_turned_and_are_there_the_next_time(editor):
    editor.start("Corners", (5, 5))
    choose_picture(editor, clean_map())
    drag_corner(editor, 0, (0.8, 0.8))
    editor("#use-picture").click()
    expect(editor("#placing-news")).to_contain_text("cross or fold in", **SLOW)
    drag_corner(editor, 0, (0.1, 0.2))
    editor.press("Shift+ArrowRight")
    editor("#across").fill("14")
    editor("#turn-page").click()
    lay_it(editor)
    stored = editor.stored()
    assert (stored["tracing"]["size"], len(stored["map"])) == ([8, 14], 14)
    listed = editor.page.request.get("/adventures/corners/pages/").json()
    assert listed["photos"][0]["grid"]["corners"][1] == pytest.approx([0.11, 0.2], abs=0.004)


def test_a_bad_file_is_named_and_a_pdfs_page_is_chosen_and_read_beside_the_forms(editor):
    editor.start("Pages")
    editor("#picture").click()
    editor("#picture-file").set_input_files(as_file(b"Not a picture"))
    expect(editor("#pictures-news")).to_contain_text("is no JPEG", **SLOW)
    editor("#picture-file").set_input_files(as_file(pdf("Contents", "A. <b>Gold</b>"), "b.pdf"))
    editor("#pdf-number").fill("2", **SLOW)
    with editor.page.expect_response(lambda answer: answer.request.method == "DELETE", **SLOW):
        editor.press("Enter")
    expect(editor("#placing-form")).not_to_have_attribute("inert", "")
    editor("#only-read").click()
    expect(editor("#reading-body")).to_have_text("A. <b>Gold</b>")
    expect(editor("#reading-page option")).to_have_count(1)
    expect(editor.panel).to_be_visible()
    assert "tracing" not in editor.stored()


def test_a_mistyped_size_is_pointed_out_and_correcting_it_gives_the_board_back(editor):
    board = editor.start("Sizes").stored()["map"]
    choose_picture(editor, clean_map())
    editor("#across").fill("30")
    expect(editor("#other-size")).to_contain_text("26 × 19")
    lay_it(editor)
    assert len(editor.stored()["map"][0]) == 30
    editor("#picture").click()
    editor.page.get_by_role("button", name="Place the map").click()
    editor("#across").fill("26")
    editor("#down").fill("19")
    expect(editor("#other-size")).to_be_hidden()
    lay_it(editor)
    assert editor.stored()["map"] == board


def test_an_imported_page_of_text_leaves_no_tracing(editor):
    editor.page.goto("/")
    send_file(editor.page, "drop", pdf("Contents", "The story"), "book.pdf")
    editor.press("2", "Enter")
    expect(editor("#no-grid")).to_be_visible(**SLOW)
    editor("#only-read").click()
    expect(editor("#reading-page")).to_have_text("book.pdf (2/2)")
    assert "tracing" not in editor.stored()


def test_work_that_outlives_its_adventure_keeps_a_tracing_that_was_just_laid(editor):
    editor.start("Doomed", (12, 8))
    choose_picture(editor, clean_map())
    lay_it(editor)
    tracing = editor.stored()["tracing"]
    editor.page.route("**/edit/?*", lambda route: route.fulfill(status=404))
    editor("#accept").click(**SLOW)
    with editor.page.expect_download() as download:
        editor("#trouble").get_by_role("button", name="Download").click()
    assert json.loads(download.value.path().read_text())["tracing"] == tracing
