"""Showing and playing things at a table, and adding them in the workshop."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from tests.support.adventures import media
from tests.support.browser.audit import access_faults
from tests.support.browser.dungeon import enlist
from tests.support.browser.editor import EditorPage
from tests.support.browser.mapless import begin, sit_down
from tests.support.browser.screens import Player

pytestmark = pytest.mark.slow

UP = "dialog.exhibit[open]"
AT_THE_LARDER = (
    {"do": "read", "text": "A chart is nailed to the larder door. " * 4},
    {"do": "show_handout", "handout": "smugglers-chart"},
    {"do": "play_sound", "sound": "ogre-growl"},
)
PLAYING = "id => { const a = document.getElementById(id); return !a.paused && a.currentTime > 0 }"


def assert_sound(screen, name):
    """Set TQT_PICTURES to a folder to see each step."""
    if folder := os.environ.get("TQT_PICTURES"):
        screen.page.screenshot(path=f"{folder}/media-{name}.png", caret="initial")
    assert access_faults(screen.page) == [], name


def upload(name, data, type):
    return {"name": name, "mimeType": type, "buffer": data}


def show(ew, ref):
    ew.tap(f'[data-show="{ref}"]')


def corners(tv):
    """Where two squares are, once the camera is at rest."""
    before = None
    while before != (now := (tv.point(0, 0), tv.point(3, 3))):
        before = now
        tv.page.wait_for_timeout(300)
    return [round(each, 1) for point in now for each in point]


def assert_loaded(screen, selector):
    screen.page.wait_for_function("s => document.querySelector(s)?.naturalWidth > 1", arg=selector)


def test_an_evening_of_handouts_and_music(room, server, tmp_path):
    (path := tmp_path / "quest.json").write_text(json.dumps(media.with_media(*AT_THE_LARDER)))
    ew = room.warlock(server, reads=True)
    ew.play_upload(path)
    ana, tv = room.screen(Player, ew.site, reads=True), room.tv(ew)
    ana.join(ew.code, "Ana")
    ana.take("Barbarian")
    tv.page.set_viewport_size({"width": 1280, "height": 720})
    ew.begin()
    expect(tv("#f-barbarian")).to_be_visible()
    ew.tap('[data-open="screens"]')
    board = corners(tv)

    show(ew, "handouts:smugglers-chart")
    for screen in (tv, ana):
        assert_loaded(screen, f"{UP} img")
    assert corners(tv) == board
    expect(ew("#show-shown")).to_contain_text("smugglers-chart")
    for name, screen in {"ew": ew, "tv": tv, "phone": ana}.items():
        assert_sound(screen, f"handout-{name}")

    ana.tap(f"{UP} .primary")
    expect(ana(UP)).to_have_count(0)
    ana.page.reload()
    ana.tab("cards")
    expect(ana("#handouts button")).to_have_count(1)
    expect(ana(UP)).to_have_count(0)
    ew.tap(".on-show button")
    expect(tv(UP)).to_have_count(0)
    assert_sound(ana, "shelf")
    ana.tap("#handouts button")
    expect(ana(UP)).to_contain_text("A chart of the cellars")

    show(ew, "sheets:goblin:")
    expect(tv(UP)).to_contain_text("Goblin")
    assert_sound(tv, "close-up-tv")
    assert_sound(ana, "close-up-phone")
    ew("#show-search").fill("CROSSB")
    show(ew, "items:crossbow")
    expect(tv(UP)).to_contain_text("Crossbow")
    assert_sound(tv, "card-tv")
    ew("#show-search").fill("")
    ew("#show-to").get_by_label("Ana").check()
    show(ew, "handouts:letter")
    expect(ana(UP)).to_contain_text("Trust nobody")
    assert_sound(ana, "letter-phone")
    assert "Trust nobody" not in tv.page.content()
    expect(ew(".on-show small")).to_have_text(["Everybody", "Barbarian"])
    ew("#show-shown .listed").last.scroll_into_view_if_needed()
    expect(ew("#show-to")).to_be_in_viewport(ratio=1)
    ew.tap(".on-show button")

    tv.page.keyboard.press("Shift")
    expect(tv("#speaker")).to_be_attached()
    show(ew, "sounds:dirge")
    tv.page.wait_for_function(PLAYING, arg="media-music")
    expect(tv("body")).to_have_class(re.compile("has-music"))
    show(ew, "sounds:ogre-growl")
    expect(tv(".heard").last).to_have_text("Something growls")
    assert_sound(ew, "music-ew")
    tv.page.wait_for_function("() => document.getElementById('media-sound').ended")
    assert ana("#media-music").get_attribute("src") is None

    tv.page.reload()
    expect(tv("#media-music")).to_have_attribute("src", re.compile("media/"))
    tv.page.keyboard.press("Enter")
    tv.page.wait_for_function(PLAYING, arg="media-music")
    assert tv("#media-sound").get_attribute("src") is None
    ew.tap('[data-show=""]')
    expect(tv("body")).not_to_have_class(re.compile("has-music"))

    ew.keys("Escape")
    ew.act("reveal")
    ew.tap_square(*media.LARDER)
    expect(ana(f"{UP} .heard")).to_have_text("Something growls")
    assert_loaded(tv, f"{UP} img")
    handout, story = (tv(each).bounding_box() for each in (f"{UP} figure", ".story-card"))
    assert handout["x"] + handout["width"] <= story["x"]
    assert_sound(tv, "by-rule-tv")


def test_a_picture_is_added_on_the_spot_at_a_table_from_the_book(room, server):
    ew = sit_down(room.warlock(server))
    enlist(ew, "barbarian")
    tv = room.tv(ew)
    begin(ew)
    ew.tap('[data-open="screens"]')
    ew.tap("#show-adding summary")
    form = ew("#show form")
    form.get_by_label("File").set_input_files(upload("rune.mp3", b"no sound", "audio/mpeg"))
    form.get_by_label("Caption").fill("A rune " * 140)
    form.get_by_role("button", name="Add").click()
    expect(form.get_by_role("alert")).to_contain_text(re.compile("is no MP3.*no JPEG"))
    assert_sound(ew, "adding")
    wide = media.picture(size=(1900, 420))
    form.get_by_label("File").set_input_files(upload("rune.png", wide, "image/png"))
    form.get_by_role("button", name="Add").click()
    ew.tap('[data-show^="added:"]')
    assert_loaded(tv, f"{UP} img")
    assert_sound(tv, "long-tv")
    box = tv(f"{UP} figure").bounding_box()
    assert box["x"] >= 0 and box["y"] >= 0
    fits = "node => node.scrollHeight <= node.clientHeight + 1"
    tv.page.wait_for_function(fits, arg=tv(f"{UP} figcaption").element_handle())


def test_files_are_added_previewed_and_removed_in_the_workshop(room, server, first_adventure):
    ew = room.warlock(server)
    editor = EditorPage(ew).load(first_adventure)
    editor.overview()
    editor("#add-handouts").click()
    editor.field("handouts.0.caption").fill("A rune")
    chooser = editor(".entry.file input")
    chooser.set_input_files(upload("rune.png", media.GROWL, "image/png"))
    expect(editor(".entry.file [role=alert]")).to_contain_text("That is a sound")
    chooser.set_input_files(upload("rune.png", media.picture(), "image/png"))
    assert_loaded(ew, ".entry.file img")
    assert_sound(ew, "editor-handout")
    editor.button("Remove the file")
    assert "file" not in editor.stored()["handouts"][0]
    editor("#undo").click()
    assert editor.stored()["handouts"][0]["file"]["data"]

    editor.rule("start")
    editor.then("play_sound")
    rule = f"triggers.{len(first_adventure['triggers'])}"
    editor.choose(f"{rule}.then.0.sound", "New…")
    chooser.set_input_files(upload("growl.wav", media.GROWL, "audio/wav"))
    ew.page.wait_for_function("() => document.querySelector('.entry.file audio')?.duration > 0")
    assert_sound(ew, "editor-sound")
    stored = editor.stored()
    assert stored["sounds"][0]["file"]["digest"] == media.digest(media.GROWL)
    assert stored["triggers"][-1]["then"] == [{"do": "play_sound", "sound": "Sound 1"}]


def test_a_close_up_with_only_a_name_is_not_shrunk_and_the_drawer_hides_no_square(room, ew):
    enlist(ew, "barbarian")
    tv = room.tv(ew)
    ew.begin()
    ew.tap('[data-open="screens"]')
    show(ew, "sheets:goblin_boss:Clapper")
    expect(tv(f"{UP} figcaption")).to_have_attribute("style", "font-size: 100%;")
    drawer = ew("#screens").bounding_box()
    assert ew.point(0, 0)[0] >= drawer["x"] + drawer["width"]
