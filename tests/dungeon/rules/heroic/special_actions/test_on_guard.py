"""On Guard (H12.9)."""

import pytest

from tests.support.dungeon.stage import Stage, phone, words
from tqt.dungeon.game import TseuQuesT
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, MASTER

HALL = "H . . . . . m"
BOW = {"items": {"bow": {"name": "Bow", "slot": "weapon", "shot": 2}}}
SWIFT = {"minion": {"max_move": 6}}


def on_guard(picture=HALL, *settings, sheets=SWIFT, **more):
    """Every adventurer is on guard, and it is the EW's turn."""
    stage = Stage(picture, switches=["on_guard"], sheets=sheets, content=BOW, **more)
    for reflex, value in settings:
        stage.do(f"reflex:{reflex}", "hero", value=value)
    for seat in stage.state.party:
        stage.do("on_guard", seat)
    assert stage.state.turn == MASTER
    return stage


def is_on_guard(stage, figure="hero"):
    token = next(token for token in stage.view().tokens if token.id == figure)
    return any(words(badge.text).startswith("On guard") for badge in token.badges)


@pytest.mark.rule("H12.9")
def test_switched_off_it_is_not_offered():
    stage = Stage(HALL)
    with stage.refused("not-offered"):
        stage.do("on_guard", "hero")


@pytest.mark.rule("H12.9")
def test_it_takes_a_whole_turn_with_no_enemy_adjacent():
    stage = Stage("H . . F m", switches=["on_guard"])
    stage.move("hero", "1 2")
    with stage.refused("guard.has-acted", "H12.9"):
        stage.do("on_guard", "hero")
    stage.end_turn()
    with stage.refused("guard.engaged", "H12.9"):
        stage.do("on_guard", "friend")


@pytest.mark.rule("H12.9", "H12.9A")
def test_a_shot_interrupts_a_move_which_then_goes_on_with_its_points():
    stage = on_guard(sheets=SWIFT | {"hero": {"items": ("bow",)}})
    stage.step("m1", (1, 0))
    assert (stage.prompt.seat, stage["m1"].square) == ("hero", (5, 0))
    stage.choose("yes")
    assert (stage.state.turn, stage["hero"].ap) == ("hero", 1)
    with stage.refused("out-of-turn"):
        stage.step("m1", (4, 0))
    stage.shoot("hero", "m1", "skull kite")
    assert (stage["m1"].lp, stage.state.turn, stage.state.round) == (2, MASTER, 1)
    assert (stage.state.move.points, stage["m1"].ap) == (5, 1)
    assert not is_on_guard(stage)
    stage.step("m1", (1, 0))
    stage.attack("m1", "hero", "skull skull", "oval oval")
    assert (stage["hero"].lp, stage.state.turn, stage["hero"].ap) == (6, "hero", 2)


@pytest.mark.rule("H12.9A")
def test_it_asks_at_first_sight_and_alongside_and_not_between():
    stage = on_guard()
    stage.step("m1", (1, 0))
    stage.choose("no")
    assert stage["m1"].square == (1, 0)
    stage.choose("yes")
    stage.attack("hero", "m1", "crown crown", "kite kite")
    assert (stage["m1"].lp, stage.state.turn, stage.state.move.points) == (1, MASTER, 1)


def test_a_monster_that_falls_has_no_move_to_go_on_with():
    stage = on_guard("H . . m m", ("guard_afar", "never"), ("guard_beside", "always"))
    stage.do("lp", "m1", value=1)
    stage.step("m1", (1, 0))
    stage.attack("hero", "m1", "crown kite", "kite kite")
    assert (stage.state.turn, stage.state.move, stage["m2"].ap) == (MASTER, None, 2)


@pytest.mark.rule("H12.9A")
def test_the_action_can_be_a_move():
    stage = on_guard(". . H . . . m")
    stage.step("m1", (3, 0))
    stage.choose("yes")
    stage.move("hero", "1 2")
    stage.step("hero", (0, 0))
    stage.end_turn()
    assert (stage.state.turn, stage.state.move.figure, stage.state.move.points) == (MASTER, "m1", 5)
    stage.skip_to("hero")
    assert not stage.offer("move", "hero").barred


@pytest.mark.rule("H12.9A")
def test_a_move_out_of_sight_is_not_noticed():
    stage = on_guard("""
        H I . m
        I I . .
    """)
    stage.step("m1", (2, 1))
    assert (stage.prompt, stage.state.turn) == (None, MASTER)


@pytest.mark.rule("H12.9A")
def test_being_shot_at_can_be_answered_even_after_the_warlocks_last_action():
    bows = {"hero": {"items": ("bow",)}, "minion": {"items": ("bow",)}}
    stage = on_guard(sheets=bows)
    stage.shoot("m1", "hero", "skull kite")
    stage.choose("no")
    stage.shoot("m1", "hero", "skull kite")
    stage.choose("yes")
    assert (stage["hero"].lp, stage.state.round) == (6, 1)
    stage.shoot("hero", "m1", "skull skull")
    assert (stage["m1"].lp, stage.state.round, stage["hero"].ap) == (1, 2, 2)


@pytest.mark.rule("H12.9")
def test_an_unused_guard_ends_with_the_next_turn():
    stage = on_guard()
    assert is_on_guard(stage)
    stage.end_turn()
    assert stage["hero"].ap == 2
    stage.end_turn()
    stage.step("m1", (1, 0))
    assert stage.prompt is None


def test_a_guard_can_wait_for_the_monster_to_stop():
    stage = on_guard()
    stage.step("m1", (3, 0))
    stage.choose("wait")
    assert words(stage.prompt.text) == "Minion 1 has stopped. Does Hero act?"
    stage.choose("yes")
    assert (stage.state.turn, stage["m1"].square) == ("hero", (3, 0))


def test_one_answer_can_silence_every_monster_that_keeps_its_distance():
    stage = on_guard("""
        H . . . m
        . . . . m
    """)
    stage.step("m1", (3, 0))
    stage.choose("beside")
    stage.step("m2", (2, 1))
    assert stage.prompt is None
    stage.step("m2", (0, 1))
    assert stage.options == {"yes", "no"}


@pytest.mark.parametrize(
    ("afar", "beside", "halted_at"),
    [("always", "never", (5, 0)), ("never", "always", (1, 0)), ("never", "never", None)],
)
def test_a_setting_saves_the_question(afar, beside, halted_at):
    stage = on_guard(HALL, ("guard_afar", afar), ("guard_beside", beside))
    stage.step("m1", (1, 0))
    assert stage.prompt is None
    assert (stage["m1"].square if stage.state.turn == "hero" else None) == halted_at


def test_a_guard_who_does_nothing_after_all_is_still_on_guard():
    stage = on_guard(HALL, ("guard_afar", "always"))
    stage.step("m1", (1, 0))
    stage.end_turn()
    assert is_on_guard(stage)
    stage.step("m1", (1, 0))
    assert (stage.prompt.seat, stage["m1"].square) == ("hero", (1, 0))


def test_two_guards_act_one_after_the_other_and_the_warlock_may_answer():
    stage = on_guard("""
        H . . . . m
        F . . . . .
    """)
    stage.step("m1", (2, 0))
    with stage.refused("not-offered"):
        stage.choose("yes", by=phone("friend"))
    stage.choose("yes", by=GAME_MASTER)
    stage.sneak("hero", "1")
    stage.step("hero", (1, 0))
    stage.choose("yes", by=phone("friend"))
    stage.sneak("friend", "1")
    stage.step("friend", (1, 1))
    assert (stage.state.turn, stage["m1"].square, stage.state.move.points) == (MASTER, (4, 0), 5)


def test_a_monster_is_not_halted_on_another():
    stage = on_guard("H . . m m", ("guard_afar", "always"))
    stage.do("posture", "m1", value=1)
    stage.step("m2", (1, 0))
    assert (stage.state.turn, stage["m2"].square) == ("hero", (2, 0))


def test_monsters_that_have_acted_stay_done_and_one_that_is_found_may_act():
    stage = on_guard("m+H . . m m")
    stage.do("place", "m2", square=(2, 0))
    stage.attack("m2", "hero", "kite kite", "oval oval")
    stage.do("place", "m2", square=(5, 0))
    stage.step("m1", (3, 0))
    stage.choose("yes")
    stage.move("hero", "1 2")
    stage.open("hero", (0, 0), (1, 0))
    stage.end_turn()
    assert stage.offer("step", "m2").barred.rule == "13.4"
    assert stage["m3"].ap == 2


def test_the_pause_survives_a_reload():
    stage = on_guard(HALL, ("guard_afar", "always"))
    stage.step("m1", (1, 0))
    stage.match = Match.load(TseuQuesT(stage.scenario), stage.match.dump())
    stage.end_turn()
    assert stage.reach("m1") >= {(1, 0)}


def test_the_warlock_can_take_the_turn_back_or_lift_the_guard():
    stage = on_guard(HALL, ("guard_afar", "always"))
    stage.step("m1", (1, 0))
    stage.do("give_turn", "m1")
    assert (stage.state.turn, stage["m1"].ap, stage.state.move.points) == (MASTER, 1, 5)
    stage.step("m1", (1, 0))
    stage.do("unmark", "hero", value="on_guard")
    assert (stage.prompt, stage.state.turn) == (None, MASTER)
