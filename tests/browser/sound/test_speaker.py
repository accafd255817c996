"""The screen that speaks, from the first tap to the ending."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import faults
from tests.support.browser.campaign import look
from tests.support.browser.screens import Player
from tests.support.browser.sound import LOCKED_UNTIL_TAPPED, VOICES

pytestmark = pytest.mark.slow

CELLAR = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "Der Keller",
    "language": "de",
    "intro": "Es ist dunkel. Es tropft. Niemand hört dies.",
    "instructions": "CANARY",
    "map": ["AAAABB"] * 3,
    "starts": [[1, 1], [0, 2]],
    "monsters": [{"kind": "orc", "at": [5, 1]}],
    "notes": [{"text": "Eine Inschrift.", "letter": "A"}],
    "triggers": [{"when": "turn_end", "then": [{"do": "tell", "to": "player", "text": "Pst."}]}],
    "epilogue_won": "Ende gut.",
}


def open_cellar(room, server, tmp_path):
    (path := tmp_path / "cellar.json").write_text(json.dumps(CELLAR))
    ew = room.warlock(server, reads=True)
    ew.page.add_init_script(VOICES)
    ew.play_upload(path)
    ew.tap('[data-place="barbarian"] [data-verb="join"]')
    return ew


def command(ew, verb, **fields):
    script = "async it => (await import('/static/table/controls.js')).play(it)"
    ew.page.evaluate(script, {"verb": verb, **fields})
    ew.settle()


def hear(screen, text):
    screen.page.wait_for_function("text => window.saying?.text === text", arg=text)
    return screen.page.evaluate("said.at(-1).slice(1)")


def texts(screen):
    return [text for text, _voice, _volume in screen.page.evaluate("said")]


def test_the_tv_reads_each_card_once_and_says_what_is_heard(room, server, tmp_path):
    ew = open_cellar(room, server, tmp_path)
    tv = room.screen(Player, ew.site, {"viewport": {"width": 1280, "height": 720}})
    tv.page.add_init_script(VOICES + LOCKED_UNTIL_TAPPED)
    tv.join(ew.code, button="TV")
    expect(tv("#captions")).to_have_text("Tap or press a key to start the sound")
    look(tv, "sound-lobby")
    ew.act("begin")
    ew.tap('[data-open="screens"]')
    ew.tap('[data-pane="screens-sound"]')
    expect(ew("#sound-state")).to_contain_text("silent until somebody taps it")
    look(ew, "sound-pane")
    assert faults(ew.page, [(1366, 768)]) == []
    assert texts(tv) == []

    tv.keys("a")
    assert hear(tv, "Der Keller") == ["Heim", 0.7]
    expect(ew("#sound-state")).to_have_text("It is ready to play.")
    expect(tv("#captions")).to_have_text("A voice reads the story")
    look(tv, "sound-reading")
    assert faults(tv.page, [(1280, 720)]) == []
    ew("#sound-volume").fill("40")
    expect(tv("#speaker")).to_have_attribute("data-volume", "0.4")
    tv.page.evaluate("finish()")
    assert hear(tv, "Es ist dunkel.") == ["Heim", 0.4]
    command(ew, "proceed")
    expect(tv("#captions")).to_have_text("A cold draught, and dripping water")
    assert tv.page.evaluate("saying") is None and len(texts(tv)) == 2

    command(ew, "tell", number="0")
    hear(tv, "Eine Inschrift.")
    tv.page.reload()
    tv.keys("a")
    expect(tv("#captions")).to_contain_text("dripping water")
    expect(tv("[data-read-aloud]")).to_contain_text("Eine Inschrift.")
    assert texts(tv) == []

    command(ew, "reveal", square="5,1")
    expect(tv("#captions")).to_have_text("Drums of battle")
    look(tv, "sound-fighting")
    tv.page.evaluate("document.body.classList.add('has-music')")
    expect(tv("#captions")).to_be_empty()
    tv.page.evaluate("window.hurry = true; document.body.classList.remove('has-music')")
    ew.tap(".story-card .primary")
    command(ew, "finish", value="won")
    tv.page.wait_for_function("() => said.at(-1)?.[0] === 'Ende gut.'")
    assert tv.page.evaluate("said[0]") == ["Mission accomplished", "Home", 0.4]
    expect(tv("#captions")).to_have_text("Bright chords and chimes")
    assert texts(ew) == []

    tv.page.evaluate("voices.pop()")
    expect(tv("#captions")).to_contain_text("no voice for the story's language")
    expect(ew("#sound-state")).to_contain_text("no voice for the story's language")


def test_the_laptop_reads_nothing_private_and_its_switch_silences_it(room, server, tmp_path):
    ew = open_cellar(room, server, tmp_path)
    ew.page.evaluate("window.hurry = true")
    ew.act("begin")
    ew.tap('[data-open="screens"]')
    ew.tap('[data-pane="screens-sound"]')
    expect(ew("#sound-state")).to_contain_text("not connected")
    ew("#sound-screen").select_option("laptop")
    expect(ew("#captions")).to_contain_text("dripping water")
    command(ew, "proceed")
    ew.act("end_turn")
    expect(ew(".story-card")).to_contain_text("Pst.")
    look(ew, "sound-laptop")
    ew.tap(".view-buttons [data-sound]")
    expect(ew("#speaker")).to_have_attribute("data-volume", "0")
    expect(ew("#sound-state")).to_contain_text("turned off Sound")
    ew.tap(".view-buttons [data-sound]")
    expect(ew("#speaker")).to_have_attribute("data-volume", "0.7")
    ew.tap('#sound button:has-text("Ambience")')
    expect(ew("#captions")).to_be_empty()
    assert " ".join(texts(ew)) == f"Der Keller {CELLAR['intro']}"
