"""Initiative and Malicious Turns (H4.7, H4.8)."""

import pytest

from tests.support.dungeon.stage import Stage, phone, words
from tqt.dungeon.rules import hooks
from tqt.engine.hooks import Rule
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR
from tqt.engine.words import term

ROOM = """
    H . . . . v
    F . . . . m
"""
# The hero has 3 MP, the friend 5, the villain 4 and the minion none.
MINDS = {"friend": {"mp": 5}, "villain": {"mp": 4}}
BOTH = ("initiative", "malicious")


def staged(picture=ROOM, switches=BOTH, **more):
    """In the friend's turn of round 1, so that a request is for round 2."""
    stage = Stage(picture, switches=switches, sheets=MINDS, **more)
    stage.end_turn()
    return stage


def finish_round(stage):
    now = stage.state.round
    while stage.state.round == now:
        stage.end_turn()


def turns_of_round(stage):
    """Each seat that gets to act, with the points of its first figure."""
    now, turns = stage.state.round, []
    while stage.state.round == now:
        seat = stage.state.turn
        turns.append((seat, stage["m1" if seat == MASTER else seat].ap))
        stage.end_turn()
    return turns


def order_of_round(stage):
    return [seat for seat, _points in turns_of_round(stage)]


def initiative(stage, *rolls, caller="hero"):
    """The rolls are the hero's, the friend's and the EW's."""
    stage.do("initiative", f"@{caller}")
    finish_round(stage)
    stage.roll(*rolls)


def malicious(stage, *rolls):
    """The rolls are the EW's, the hero's and the friend's."""
    stage.do("malicious", "@ew")
    finish_round(stage)
    stage.roll(*rolls)


@pytest.mark.rule("H4.7", "H4.8")
def test_switched_off_there_is_nothing_to_ask_for():
    stage = staged(switches=())
    for verb, subject in (("initiative", "@hero"), ("malicious", "@ew")):
        with stage.refused("not-offered"):
            stage.do(verb, subject)


def test_rounds_go_by_seat_with_no_question_until_somebody_asks():
    stage = staged()
    finish_round(stage)
    assert order_of_round(stage) == ["hero", "friend", MASTER]


@pytest.mark.rule("H4.7A", "H4.7B", "H4.7C")
@pytest.mark.parametrize(
    ("rolls", "order"),
    [
        (("1", "2", "6"), [MASTER, "friend", "hero"]),
        (("6", "1", "3"), ["hero", MASTER, "friend"]),
        (("5", "3", "4"), ["friend", MASTER, "hero"]),
    ],
    ids=["4-7-10", "9-6-7", "all 8, so by MP"],
)
def test_the_highest_die_plus_mp_goes_first_for_one_round(rolls, order):
    stage = staged()
    initiative(stage, *rolls)
    assert order_of_round(stage) == order
    assert order_of_round(stage) == ["hero", "friend", MASTER]


@pytest.mark.rule("H4.7A", "H4.7C")
def test_current_mp_counts_and_a_full_tie_goes_by_seat():
    stage = staged()
    stage.do("mp", "friend", value=3)
    stage.do("mp", "m1", value=3)
    initiative(stage, "4", "4", "4")
    assert order_of_round(stage) == ["hero", "friend", MASTER]


@pytest.mark.rule("H4.7A")
@pytest.mark.parametrize("face", ["crown", "fumble"])
def test_only_a_number_counts(face):
    stage = staged()
    initiative(stage)
    with stage.refused("wrong-dice"):
        stage.roll(face)


@pytest.mark.rule("H4.7B")
@pytest.mark.parametrize(("die", "both_act"), [("1", False), ("2", False), ("3", True)])
def test_the_warlock_must_beat_the_lowest_to_use_more_than_one_figure(die, both_act):
    stage = staged()
    initiative(stage, "3", "6", die)
    stage.skip_to(MASTER)
    stage.step("m2", (4, 1))
    barred = stage.offer("move", "m1").barred
    assert (barred and barred.rule) == (None if both_act else "H4.7·B")


def test_the_warlock_can_overrule_the_limit_of_one_figure():
    stage = staged()
    initiative(stage, "6", "6", "1")
    stage.skip_to(MASTER)
    stage.step("m2", (4, 1))
    stage.do("free_monsters", "@ew")
    assert not stage.offer("move", "m1").barred


@pytest.mark.rule("H4.7")
def test_once_for_each_player_and_never_two_rounds_running():
    stage = staged()
    initiative(stage, "1", "2", "3")
    with stage.refused("initiative.not-twice", "H4.7"):
        stage.do("initiative", "@friend")
    finish_round(stage)
    with stage.refused("initiative.once", "H4.7"):
        stage.do("initiative", "@hero")
    initiative(stage, "1", "6", "1", caller="friend")
    assert order_of_round(stage) == ["friend", MASTER, "hero"]
    stage.do("initiative_again", "hero")
    assert not stage.offer("initiative", "@hero").barred


def test_a_call_can_be_made_during_a_roll_and_taken_back():
    stage = staged()
    stage.do("move", "friend")
    stage.do("initiative", "@hero")
    stage.roll("1 2")
    with stage.refused("initiative.taken"):
        stage.do("initiative", "@friend")
    with stage.refused("not-offered"):
        stage.do("no_initiative", "@hero", by=phone("friend"))
    stage.do("no_initiative", "@hero")
    finish_round(stage)
    assert stage.prompt is None
    assert not stage.offer("initiative", "@hero").barred


@pytest.mark.rule("H4.7")
def test_the_first_round_can_be_had_until_somebody_acts_and_no_turn_begins_twice():
    counting = Rule("counting", "Counting", "")

    @counting.on(hooks.turns.TURN_BEGINS)
    async def note(referee, figure):
        referee.log(term(f"{figure.id} begins"))

    stage = Stage(ROOM, switches=["initiative"], sheets=MINDS, rules=[counting])
    stage.do("initiative", "@friend")
    stage.roll("2", "6", "1")
    assert stage.state.round == 1
    stage.skip_to("hero")
    begun = [line for line in stage.log() if line.endswith(" begins")]
    assert begun == ["hero begins", "friend begins", "m1 begins", "m2 begins"]
    assert (stage.state.round, stage["hero"].ap) == (1, 2)


def test_after_the_first_action_a_call_is_for_round_two():
    stage = Stage(ROOM, switches=BOTH)
    stage.move("hero", "1 2")
    stage.do("initiative", "@friend")
    assert (stage.prompt, stage.state.turn) == (None, "hero")


def test_it_outranks_a_rule_that_provides_the_order():
    backwards = Rule("backwards", "Backwards", "")

    @backwards.on(hooks.turns.TURN_ORDER)
    async def last_first(referee, waiting):
        return waiting[-1]

    stage = staged(rules=[backwards])
    initiative(stage, "6", "3", "1")
    assert order_of_round(stage) == ["hero", "friend", MASTER]
    assert order_of_round(stage) == [MASTER, "friend", "hero"]


@pytest.mark.rule("H4.7C")
def test_the_rolls_outrank_foresight():
    stage = staged()
    stage.move("friend", "crown crown")
    stage.choose("foresight")
    stage.choose("first")
    initiative(stage, "6", "1", "6")
    assert order_of_round(stage) == [MASTER, "hero", "friend"]


def test_everybody_sees_the_order_for_as_long_as_it_holds():
    stage = staged()
    initiative(stage, "1", "2", "6")
    stage.end_turn()
    shown = stage.view(SPECTATOR).lineup
    assert words(shown.title) == "Initiative Turn"
    assert [(p.token, p.score, p.played, p.now) for p in shown.places] == [
        ("warlock", "10", True, False),
        ("friend", "7", False, True),
        ("hero", "4", False, False),
    ]
    finish_round(stage)
    shown = stage.view(SPECTATOR).lineup
    assert (shown.title, shown.places, shown.interlude) == (None, (), False)


@pytest.mark.rule("H4.8A", "H4.8B", "H4.8C")
@pytest.mark.parametrize(
    ("rolls", "turns"),
    [
        (("3", "5", "1"), [("hero", 2), (MASTER, 2)]),
        (("3", "4", "2"), [("friend", 1), (MASTER, 2), ("hero", 1)]),
        (("1", "3", "6"), [("friend", 2), ("hero", 2), (MASTER, 2)]),
    ],
    ids=["8 and 6 against 7", "all 7", "6 and 11 against 5"],
)
def test_those_who_match_the_warlock_keep_a_point_and_the_slower_none(rolls, turns):
    stage = staged()
    malicious(stage, *rolls)
    assert turns_of_round(stage) == turns
    assert turns_of_round(stage) == [("hero", 2), ("friend", 2), (MASTER, 2)]


@pytest.mark.rule("H4.8", "H4.8A")
def test_a_fumble_wastes_the_one_malicious_turn():
    stage = staged()
    malicious(stage)
    with stage.refused("wrong-dice"):
        stage.roll("crown")
    stage.roll("fumble")
    assert turns_of_round(stage) == [("hero", 2), ("friend", 2), (MASTER, 2)]
    with stage.refused("malicious.once", "H4.8"):
        stage.do("malicious", "@ew")
    stage.do("malicious_again", "@ew")
    assert not stage.offer("malicious", "@ew").barred


@pytest.mark.rule("H4.8A")
def test_it_needs_a_monster_on_the_board():
    stage = staged("H F .|v")
    with stage.refused("malicious.no-creature", "H4.8·A"):
        stage.do("malicious", "@ew")


def test_the_warlock_keeps_it_if_the_last_monster_goes_first():
    stage = staged("H F . v")
    stage.do("malicious", "@ew")
    stage.do("remove", "m1")
    finish_round(stage)
    assert stage.prompt is None
    assert not any("Malicious" in line for line in stage.log())
    stage.do("add", "cast", square=(3, 0), value="villain")
    assert not stage.offer("malicious", "@ew").barred


@pytest.mark.rule("H4.8")
def test_imposed_on_an_initiative_turn_it_uses_that_up():
    stage = staged()
    stage.do("initiative", "@hero")
    malicious(stage, "3", "5", "1")
    assert turns_of_round(stage) == [("hero", 2), (MASTER, 2)]
    assert stage.prompt is None
    with stage.refused("initiative.once"):
        stage.do("initiative", "@hero")


@pytest.mark.rule("H4.8")
def test_a_first_round_initiative_waits_for_the_warlocks_word():
    stage = Stage(ROOM, switches=BOTH, sheets=MINDS)
    stage.do("initiative", "@hero")
    assert stage.prompt.seat == MASTER
    stage.choose("yes")
    stage.roll("3", "4", "1")
    assert turns_of_round(stage) == [(MASTER, 2), ("hero", 1)]


def test_the_party_is_told_nothing_of_a_malicious_turn_to_come():
    stage, hero = staged(), phone("hero")
    before = stage.view(hero), stage.match.offers(hero), stage.log(hero), stage.match.save.stamps
    stage.do("malicious", "@ew")
    after = stage.view(hero), stage.match.offers(hero), stage.log(hero), stage.match.save.stamps
    assert after == before
    assert stage.log(GAME_MASTER)[-1] == "Round 2 will be a Malicious Turn."


def test_the_warlock_can_lift_a_lost_turn():
    stage = staged()
    malicious(stage, "6", "1", "1")
    stage.do("unmark", "hero", value="malicious_beaten")
    assert turns_of_round(stage) == [(MASTER, 2), ("hero", 2)]


def test_the_app_rolls_it_all_without_a_question():
    stage = staged(mode="app")
    initiative(stage)
    assert stage.prompt is None
    assert len(stage.view().lineup.places) == 3
