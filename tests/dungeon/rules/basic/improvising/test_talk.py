"""Typed lines, whispers and the notepad."""

from types import SimpleNamespace

import pytest

from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.rules.basic.improvising.notepad import MOST_NOTES, key_of
from tqt.engine.seats import GAME_MASTER
from tqt.engine.words import speak

PICTURE = "H m F"


@pytest.fixture
def stage():
    return Stage(PICTURE)


def notes(stage):
    return stage.view(GAME_MASTER).book.notepad


def write(stage, text, **fields):
    stage.do("notepad_write", "talk", text=text, **fields)


def test_a_line_is_never_translated_or_filled_in(stage):
    shouting = SimpleNamespace(gettext=str.upper)
    for text in ("End turn", "100% %(who)s {0} <b>", "שלום\n\n🐉", "🐉" * 300):
        stage.do("say", "talk", text=text)
        assert speak(stage.events[-1].message, shouting) == text


@pytest.mark.parametrize(
    ("verb", "fields", "code"),
    [
        ("say", {"text": " \n "}, "talk.empty"),
        ("say", {"text": "x" * 301}, "talk.too-long"),
        ("say", {"text": "x\n" * 9}, "talk.too-tall"),
        ("say", {"text": "x", "to": "m1"}, "talk.not-in-party"),
        ("say", {"text": "x", "to": "ew"}, "talk.not-in-party"),
        ("say", {"text": "x", "to": ("hero", "friend")}, "talk.not-in-party"),
        ("notepad_write", {}, "talk.empty"),
        ("notepad_write", {"text": "x" * 1001}, "talk.too-long"),
        ("notepad_delete", {"value": "nothing"}, "notepad.gone"),
    ],
)
def test_bad_input_gets_a_reason(stage, verb, fields, code):
    with stage.refused(code):
        stage.do(verb, "talk", **fields)


@pytest.mark.parametrize("verb", ["say", "notepad_write"])
def test_only_the_ew_types(stage, verb):
    with stage.refused("not-offered"):
        stage.do(verb, "talk", text="x", by=phone("hero"))


def test_a_note_is_edited_in_its_place_and_deleted(stage):
    for text in ("one", "two", "three"):
        write(stage, text)
    write(stage, "2", replaces=key_of("two"))
    stage.do("notepad_delete", "talk", value=key_of("three"))
    assert notes(stage) == ("2", "one")


def test_two_screens_that_edit_one_note_both_keep_their_words(stage):
    write(stage, "draft")
    write(stage, "first", replaces=key_of("draft"))
    write(stage, "second", replaces=key_of("draft"))
    assert notes(stage) == ("second", "first")
    assert "kept as a new one" in stage.log(GAME_MASTER)[-1]
    assert "kept as a new one" not in stage.log()[-1]


def test_a_full_notepad_refuses_a_new_note_but_not_an_edit(stage):
    for n in range(MOST_NOTES):
        write(stage, str(n))
    with stage.refused("notepad.full"):
        write(stage, "more")
    write(stage, "x" * 1000, replaces=key_of("0"))
    assert notes(stage)[-1] == "x" * 1000


def test_what_is_typed_during_an_action_stays_once_however_the_action_ends(stage):
    stage.do("attack", "hero", value="m1")
    write(stage, "cancelled")
    stage.cancel()
    stage.attack("hero", "m1", "skull skull")
    write(stage, "answered")
    stage.do("say", "talk", text="Duck!", to="hero")
    stage.roll("skull skull")
    write(stage, "amended")
    stage.strike(next(iter(stage.match.strikable)), 0)
    assert notes(stage) == ("amended", "answered", "cancelled")
    assert stage.log(phone("hero")).count("Duck!") == 1
