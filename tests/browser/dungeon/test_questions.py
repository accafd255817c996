"""An adventure's questions and riddles, on a phone and on the EW's screen."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import look
from tests.support.browser.dungeon import BRAWL
from tests.support.browser.editor import EditorPage

pytestmark = pytest.mark.slow

RIDDLE = {
    "do": "riddle",
    "question": "I follow you by day and leave you in the dark. What am I?",
    "words": ["shadow"],
    "tries": 2,
    "roll": 5,
    "then": [{"do": "read", "text": "The face smiles."}],
}
ASK = {
    "do": "ask",
    "question": "“And what will you give an old man?”",
    "answers": [
        {"text": "A purse of gold", "gold": 50},
        {
            "text": "A kind word",
            "then": [{"do": "later", "rounds": 2, "then": [{"do": "gold", "coins": 7}]}],
        },
        {"text": "Nothing at all"},
    ],
}


def test_a_riddle_is_typed_and_a_question_is_answered(room, server, tmp_path):
    path = tmp_path / "riddle.json"
    path.write_text(json.dumps(BRAWL | {"triggers": [{"when": "turn_end", "then": [RIDDLE, ASK]}]}))
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.choose("Play their turns")
    ana = room.phone(ew, "Ana", "Barbarian")
    ew.begin()
    ana.act("end_turn")
    expect(ew("#prompt")).to_contain_text("Count it as right")
    expect(ana("#prompt")).not_to_contain_text("Count it as right")
    look(ana, "riddle-phone")
    look(ew, "riddle-ew")
    for typed, told in ("a dog", "a wrong answer"), ("SHADOW", "The face smiles."):
        expect(ana("#prompt input")).to_have_value("")
        ana("#prompt input").fill(typed)
        ana.tap("#prompt [type=submit]")
        expect(ana("#log")).to_contain_text(told)
    assert "shadow<" not in ana.page.content().lower().replace("”", "<")
    expect(ana("#prompt button:disabled")).to_contain_text("That costs 50 gold")
    look(ana, "question-phone")
    ana.tap('#prompt [data-value="2"]')
    ew.tap("#improvise-button")
    ew.tap('[data-section="special"]')
    expect(ew("#special-waiting")).to_contain_text("As round 3 begins, for Barbarian")
    look(ew, "waiting-ew")
    ew.tap('#special-waiting [data-verb="hurry_effects"]')
    expect(ana("#log")).to_contain_text("gains 7 gold")


def test_the_tv_shows_the_answers_of_a_question_to_the_party_alone(room, server, tmp_path):
    private = [ASK | {"asked": who, "question": "Hush?"} for who in ("player", "warlock")]
    rule = {"when": "turn_end", "then": [ASK, *private]}
    path = tmp_path / "questions.json"
    path.write_text(json.dumps(BRAWL | {"triggers": [rule]}))
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.choose("Play their turns")
    ana, tv = room.phone(ew, "Ana", "Barbarian"), room.tv(ew)
    ew.begin()
    ana.act("end_turn")
    expect(tv("#asked")).to_contain_text("what will you give")
    expect(tv("#asked li")).to_have_text(["A kind word", "Nothing at all", "A purse of gold"])
    look(tv, "question-tv")
    for _private in private:
        ana.tap('#prompt [data-value="2"]')
        expect(ew("#prompt")).to_contain_text("Hush?")
        expect(tv("#asked")).to_have_count(0)
        assert "Hush?" not in tv.page.content()


def test_a_riddle_is_entered_in_the_editor(room, server):
    editor = EditorPage(room.warlock(server)).two_rooms_and_an_orc("Sphinx", (4, 2, "E"), (8, 3))
    editor.rule("start")
    editor.then("riddle")
    editor.field("triggers.0.then.0.question").fill("What am I?")
    look(editor.ew, "riddle-editor")
    editor.field("triggers.0.then.0.words").click()
    editor.field("triggers.0.then.0.words.0").fill("shadow")
    editor.field("triggers.0.then.0.then").select_option("do:switch_rule")
    editor.field("triggers.0.then.0.then.0.rule").select_option(label="Rule 1")
    [rule] = editor.stored()["triggers"]
    assert rule["then"][0]["words"] == ["shadow"]
    assert rule["then"][0]["then"][0]["rule"] == rule["name"]
