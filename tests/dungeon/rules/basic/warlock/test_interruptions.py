"""The EW's tools, and cancelling, while an action waits for an answer."""

import pytest

from tests.support.dungeon.stage import Stage, door, phone
from tqt.engine.seats import GAME_MASTER, MASTER

FIELD = """
    H m .+m
    F . .|.
"""


def dice(stage):
    return [event.faces for event in stage.events if event.faces]


def awaiting_defense():
    stage = Stage(FIELD)
    stage.attack("hero", "m1", "skull skull")
    return stage


@pytest.mark.rule("19.1")
@pytest.mark.parametrize(
    ("verb", "subject", "details"),
    [
        ("lp", "m1", {"value": 9}),
        ("lp", "hero", {"value": 0}),
        ("mp", "hero", {"value": 1}),
        ("ap", "hero", {"value": 0}),
        ("place", "hero", {"square": (2, 1)}),
        ("posture", "hero", {"value": 1}),
        ("relieve", "hero", {}),
        ("remove", "hero", {}),
        ("add", "cast", {"value": "villain", "square": (1, 1)}),
        ("reseat", "hero", {"value": 1}),
        ("door", door((2, 0), (3, 0)), {"value": "open"}),
        ("reveal", "", {"square": (3, 0)}),
        ("conceal", "", {"square": (3, 0)}),
        ("tell", "", {"value": 0}),
        ("score", "", {"value": "bell"}),
        ("unscore", "", {"value": "book"}),
        ("finish", "", {"value": "won"}),
    ],
)
def test_no_tool_changes_the_dice_already_shown_or_repeats_the_log(verb, subject, details):
    goals = [{"id": goal, "text": goal} for goal in ("bell", "book")]
    stage = Stage(FIELD, notes=[{"text": "Psst."}], objectives=goals)
    stage.do("score", value="book")
    stage.move("hero", "1 1")
    stage.attack("hero", "m1")
    stage.answer("app")
    while stage.prompt.key != "defense":
        stage.roll("crown")
    shown, tray, told = dice(stage), stage.match.save.tray, len(stage.events)

    stage.do(verb, subject, **details)

    assert (stage.prompt.key, stage.match.save.tray) == ("defense", tray)
    assert len(stage.events) > told
    stage.roll("kite kite")
    assert dice(stage) == [*shown, ("kite", "kite")]
    assert stage.match.save.tray[: len(tray)] == tray


def test_a_correction_shows_at_once_and_the_damage_comes_off_the_new_value():
    stage = awaiting_defense()
    stage.do("lp", "m1", value=9)
    assert stage["m1"].lp == 9
    stage.roll("kite kite")
    assert stage["m1"].lp == 7


def test_a_correction_after_the_damage_is_not_wounded_again():
    stage = awaiting_defense()
    stage.roll("kite fumble", "3")
    stage.do("lp", "m1", value=9)
    stage.choose("no")
    assert stage["m1"].lp == 9


def test_a_roll_not_yet_made_follows_the_override():
    stage = awaiting_defense()
    stage.do("posture", "m1", value=1)
    stage.do("lp", "m1", value=9)
    assert (stage.prompt.roll.count, stage.prompt.roll.outcome.most) == (1, 9)


@pytest.mark.parametrize("rolls", [[], ["skull skull"]])
def test_nobody_rolls_for_a_target_that_was_taken_off_the_board(rolls):
    stage = Stage(FIELD)
    stage.attack("hero", "m1", *rolls)
    stage.do("remove", "m1")
    assert (stage.prompt, stage["m1"].lp, stage["hero"].ap) == (None, 3, 1)


def test_the_options_of_a_question_follow_the_override():
    stage = awaiting_defense()
    stage.roll("kite fumble", "3")

    stage.do("place", "friend", square=(1, 1))
    assert stage.options == {(2, 0), "no"}
    stage.do("add", "cast", value="minion", square=(2, 0))

    assert stage.prompt is None


def test_a_walk_does_not_go_through_a_door_shut_while_it_waited():
    push = {"when": "enter", "at": [1, 0], "then": [{"do": "push"}]}
    stage = Stage("H , ,/, ,", triggers=[push])
    stage.move("hero", "3 3")
    stage.step("hero", (4, 0))

    stage.do("door", door((2, 0), (3, 0)), value="closed")
    stage.choose("no")

    assert (stage["hero"].square, stage.view().points) == ((1, 0), 5)


def test_hiding_the_room_as_one_monster_passes_another_leaves_each_a_square():
    stage = Stage("H|v m m .\n# . . . .")
    stage.do("reveal", square=(1, 0))
    stage.skip_to(MASTER)
    stage.move("m1", "fumble 5")
    stage.step("m1", (4, 0))
    assert stage["m1"].square == stage["m2"].square

    stage.do("conceal", square=(1, 0))

    assert len(set(stage.tokens(GAME_MASTER).values())) == 4


def test_other_actions_and_handing_over_the_turn_wait_for_the_answer():
    stage = awaiting_defense()
    for verb, subject in (("end_turn", "hero"), ("move", "hero"), ("give_turn", "friend")):
        with stage.refused("answer-first"):
            stage.do(verb, subject)


def test_a_tool_that_would_ask_a_question_of_its_own_waits_too():
    push = {"when": "enter", "at": [3, 0], "then": [{"do": "push"}]}
    stage = Stage("H F , , ,", triggers=[push])
    stage.move("hero")
    with stage.refused("answer-first"):
        stage.do("place", "friend", square=(3, 0))


def test_cancelling_gives_back_the_point_and_the_damage():
    stage = Stage(FIELD)
    before = stage.state
    stage.attack("hero", "m1", "skull skull", "kite fumble", "3")
    with stage.refused("master-only"):
        stage.cancel(by=phone("hero"))

    stage.cancel()

    assert (stage.state, stage.prompt, stage.match.save.tray) == (before, None, ())
    assert stage.log()[-1] == "Cancelled: Hero attacks."


def test_overrides_outlive_a_cancel():
    stage = awaiting_defense()
    stage.do("lp", "friend", value=1)
    stage.cancel()
    assert (stage["friend"].lp, stage["hero"].ap) == (1, 2)


@pytest.mark.parametrize(("verb", "details"), [("remove", {}), ("ap", {"value": 0})])
def test_the_turn_moves_on_after_a_cancel_if_its_owner_can_no_longer_act(verb, details):
    stage = awaiting_defense()
    stage.do(verb, "hero", **details)
    stage.cancel()
    assert stage.state.turn == "friend"


def test_the_adventure_ends_after_a_cancel_if_nobody_is_left():
    stage = Stage("H .")
    stage.move("hero")
    stage.do("remove", "hero")
    stage.cancel()
    assert stage.state.phase == "ended"


def test_an_override_that_cannot_be_finished_after_a_cancel_is_dropped_whole():
    trap = {"when": "enter", "at": [2, 0], "then": [{"do": "wound", "lp": 1}, {"do": "push"}]}
    stage = Stage("H F/. . .", triggers=[trap])
    stage.move("hero", "2 2")
    before = stage.state
    stage.step("hero", (2, 0))
    # Harmless now that the trap has gone off. After the cancel it would set it off, and ask.
    stage.do("place", "friend", square=(4, 0))

    stage.cancel()

    assert stage.state == before


def test_a_figure_placed_during_a_cancelled_action_walks_on_from_its_new_square():
    stage = Stage("H m . . . . . . . . . . . . . . . . . . . .")
    stage.skip_to(MASTER)
    stage.attack("m1", "hero")
    stage.do("place", "m1", square=(20, 0))
    stage.cancel()
    assert (21, 0) in stage.reach("m1")
    assert (2, 0) not in stage.reach("m1")
