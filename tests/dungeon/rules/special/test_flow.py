"""Later, again, by a roll, by an answer, and through another rule."""

import pytest

from tests.support.dungeon.party_stage import FIND, WIN, PartyStage
from tests.support.dungeon.special.rule_parts import COUNT, WOUND, RuleStage, always, keep
from tests.support.dungeon.stage import phone, words
from tqt.dungeon.rules.special import waiting
from tqt.dungeon.views.special_rules import SPECIAL_RULES
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR

ROLL = {"number": "roll"}
ASK = {
    "do": "ask",
    "question": "Well?",
    "answers": [
        {"text": "Secret", "provided": [{"if": "carries", "item": "dagger"}], "then": [keep(1)]},
        {"text": "Bribe", "gold": 50, "then": [keep(2)]},
        {"text": "Shrug", "then": [keep(3)]},
    ],
}
RIDDLE = {
    "do": "riddle",
    "question": "Who?",
    "words": ["El Dragón", "wyrm"],
    "then": [keep(1)],
    "otherwise": [WOUND],
}


def treading(*then, picture="H . m\nF . .", more=(), **fields):
    stage = RuleStage(picture, {"when": "step", "at": [1, 0], "then": then}, *more, **fields)
    stage.move("hero", "3 3")
    stage.step("hero", (1, 0))
    return stage


def later(rounds, *then, **fields):
    return {"do": "later", "rounds": rounds, "then": then} | fields


def test_what_is_put_off_outlasts_a_restart_and_falls_on_the_same_figure():
    stage, seen = treading(later(2, WOUND), later(0, COUNT)), []
    stage.match = Match.load(stage.match.game, stage.match.dump())
    for _round in range(3):
        seen.append((stage.n, stage["hero"].lp, stage["friend"].lp))
        stage.skip_to("hero")
    assert seen == [(0, 8, 8), (1, 8, 8), (1, 7, 8)]
    assert not (waiting.WAITING[stage.state] or waiting.ROLES[stage["hero"]])


def test_it_finds_a_monster_that_has_been_revealed_since():
    doom = {"do": "for", "who": {"side": "monsters"}, "then": [later(1, WOUND)]}
    stage = treading(doom, picture="H .+m")
    stage.open("hero", (1, 0), (2, 0))
    stage.skip_to("hero")
    assert stage["m1"].lp == 2


@pytest.mark.parametrize(("verb", "lp"), [("hurry_effects", 7), ("call_off_effects", 8)])
def test_the_warlock_sees_it_coming_and_overrules(verb, lp):
    stage = treading(later(1, WOUND))
    [due] = stage.view(GAME_MASTER, SPECIAL_RULES).special_rules.waiting
    assert words(due.when) == "As round 2 begins, for Hero"
    stage.do(verb, "special", value=due.number)
    assert stage["hero"].lp == lp
    stage.skip_to("hero")
    assert stage["hero"].lp == lp


def test_no_rule_can_put_off_or_repeat_without_end():
    stage = treading({"do": "repeat", "times": 999_999, "then": [later(9, COUNT)]})
    assert len(waiting.WAITING[stage.state]) == waiting.MOST_WAITING
    assert sum("has been stopped" in line for line in stage.log(GAME_MASTER)) == 1


@pytest.mark.parametrize(("face", "n"), [("1", 10), ("3", 20), ("4", 20), ("5", 30)])
def test_a_table_has_rows_and_a_rest(face, n):
    rows = [{"on": 1, "then": [keep(10)]}, {"on": 2, "up_to": 4, "then": [keep(20)]}]
    stage = treading({"do": "table", "rows": rows, "otherwise": [keep(30)]})
    stage.roll(face)
    assert stage.n == n


@pytest.mark.parametrize(
    ("count", "faces", "n"),
    [("pips", "6 5 1", 12), ("movement", "crown fumble 2", 9), ("skull", "skull kite skull", 2)],
)
def test_the_figures_player_rolls(count, faces, n):
    stage = treading(keep(ROLL | {"dice": 3, "count": count}))
    assert stage.prompt.seat == "hero"
    stage.roll(faces)
    assert stage.n == n


def test_a_secret_roll_is_the_warlocks_alone():
    stage = treading(keep(ROLL | {"secret": True}))
    told = stage.log()
    assert stage.prompt.seat == MASTER
    stage.roll("4")
    assert (stage.n, stage.log()) == (4, told)


def test_only_answers_that_are_open_and_affordable_can_be_given():
    stage = treading(ASK)
    assert [words(option.label) for option in stage.prompt.options] == ["Shrug"]
    assert words(stage.prompt.barred[0].hint) == "That costs 50 gold, and Hero has 0."
    assert "Secret" not in repr(stage.prompt) and "Well?" in stage.log()
    with stage.refused("not-a-choice"):
        stage.choose(stage.prompt.barred[0].id)


def test_an_answer_is_paid_for():
    stage = treading({"do": "gold", "coins": 60}, ASK)
    stage.choose("1")
    assert (stage.n, stage["hero"].gold) == (2, 10)


def test_nobody_is_made_to_pay():
    stage = treading({"do": "gold", "coins": 60}, ASK | {"answers": ASK["answers"][1:2]})
    stage.choose("no")
    assert (stage.n, stage["hero"].gold) == (0, 60)


@pytest.mark.parametrize(("asked", "seat"), [("player", "hero"), ("warlock", MASTER)])
def test_a_private_question_stays_private(asked, seat):
    stage = treading(ASK | {"asked": asked})
    assert stage.prompt.seat == seat
    stage.choose("2")
    assert stage.n == 3
    assert not any("Well?" in line or "Shrug" in line for line in stage.log(phone("friend")))


def test_a_bot_tries_each_answer_and_pays_once():
    rules = always("start", {"do": "gold", "coins": 500}), always("round", ASK)
    stage = PartyStage("H .", triggers=rules, variables=[{"name": "n"}]).play(rounds=4)
    given = [line for line in stage.log() if line.startswith("Hero: ")]
    assert given[:4] == ["Hero: “Shrug”", "Hero: “Bribe”", "Hero: “Shrug”", "Hero: “Shrug”"]


@pytest.mark.parametrize(
    ("typed", "is_right"), [("eldragon", True), ("EL  DRAGÓN!", True), ("Wyrm", True), ("?", False)]
)
def test_a_riddle_forgives_case_accents_and_spaces(typed, is_right):
    stage = treading(RIDDLE)
    stage.type(typed)
    assert (stage.n, stage["hero"].lp) == ((1, 8) if is_right else (0, 7))


@pytest.mark.parametrize(
    ("typed", "code"), [(" ", "no-words"), ("x" * 61, "too-many-letters"), ("a\0", "not-words")]
)
def test_what_is_no_answer_is_refused(typed, code):
    stage = treading(RIDDLE)
    with stage.refused(code):
        stage.type(typed)


def test_only_the_warlock_can_count_an_answer_as_right():
    stage = treading(RIDDLE | {"tries": 2, "compulsory": True})
    stage.type("lizard")
    with stage.refused("not-a-choice"):
        stage.choose("no")
    with stage.refused("master-only"):
        stage.choose("right")
    stage.choose("right", by=GAME_MASTER)
    assert (stage.n, stage["hero"].lp, stage.prompt) == (1, 7, None)


def test_words_cannot_be_typed_at_any_other_question():
    stage = treading(ASK)
    with stage.refused("not-a-choice"):
        stage.type("Shrug")


def test_a_text_can_have_numbers_and_one_reader():
    text = {"do": "tell", "text": "{who} has {1} LP {3} 5%.", "first": {"number": "value"}}
    stage = treading(text | {"to": "player"}, {"do": "tell", "text": "Hush", "to": "warlock"})
    assert stage.log(phone("hero"))[-1] == "For Hero alone: Hero has 8 LP {3} 5%."
    assert "Hush" in stage.log(GAME_MASTER)[-1]
    assert stage.log(phone("friend")) == stage.log(SPECTATOR) == stage.log(phone("hero"))[:-1]


def test_one_rule_switches_another_and_the_warlock_has_the_last_word():
    tick = always("round", name="tick")
    stage = treading({"do": "switch_rule", "rule": "tick", "to": "off"}, more=[tick])
    stage.skip_to("hero")
    assert stage.n == 1
    stage.do("unmute_rule", "special", value="1")
    stage.skip_to("hero")
    assert stage.n == 2


def test_a_rule_that_sets_itself_off_is_stopped():
    again = {"do": "fire_rule", "rule": "again"}
    stage = treading(again, more=[always("called", COUNT, again, name="again")])
    assert stage.n == 40 and any("Rule 2 (again)" in line for line in stage.log(GAME_MASTER))


def test_the_bots_search_again_before_they_give_up():
    gone = {"if": "not", "these": [{"if": "exists", "who": {"tag": "minion"}}]}
    find = {"when": "search", "at": [0, 0], "search": "treasure", "provided": [gone], "then": WIN}
    stage = PartyStage("> H .+, , , , , , m", triggers=[find], **FIND)
    stage.do("search", "hero", value="treasure")
    assert stage.play(rounds=60).escaped
