import pytest

from tests.support.dungeon.stage import Stage
from tqt.engine.seats import MASTER

MISS = ("kite kite", "skull skull")
BRAWL = """
    H m . . .
    F m . . .
"""


@pytest.mark.rule("4.1", "4.4", "4.6")
def test_a_round_is_each_adventurer_in_order_and_then_the_warlock():
    stage = Stage(BRAWL)

    turns = []
    for _turn in range(4):
        turns.append((stage.state.round, stage.state.turn))
        stage.end_turn()

    assert turns == [(1, "hero"), (1, "friend"), (1, MASTER), (2, "hero")]


@pytest.mark.rule("4.1", "4.4")
def test_nobody_acts_before_their_turn():
    stage = Stage(BRAWL)
    with stage.refused("out-of-turn", "4.1"):
        stage.move("friend")
    with stage.refused("out-of-turn", "4.4"):
        stage.attack("m1", "hero")


@pytest.mark.rule("4.2", "5.1", "5.3C")
def test_two_attacks_use_up_a_turn_which_then_passes_by_itself():
    stage = Stage(BRAWL)

    stage.attack("hero", "m1", *MISS)
    assert (stage.state.turn, stage["hero"].ap) == ("hero", 1)
    stage.attack("hero", "m1", *MISS)

    assert stage.state.turn == "friend"


@pytest.mark.rule("4.2", "5.1")
def test_the_turn_waits_for_an_open_move_but_allows_no_third_action():
    stage = Stage("H m\n. .\n. .\n. F")
    stage.attack("hero", "m1", *MISS)
    stage.move("hero", "1 1")

    with stage.refused("no-points", "5.1"):
        stage.attack("hero", "m1")
    stage.step("hero", (0, 1))
    assert stage.state.turn == "hero"
    stage.step("hero", (0, 2))
    assert stage.state.turn == "friend"


@pytest.mark.rule("4.3")
def test_a_turn_that_was_passed_cannot_be_taken_up_again():
    stage = Stage(BRAWL)
    stage.move("hero", "3 3")
    stage.end_turn()

    with stage.refused("out-of-turn"):
        stage.attack("hero", "m1")
    assert not stage.reach("hero")


@pytest.mark.rule("5.3A")
def test_there_is_one_movement_a_turn():
    stage = Stage("H . . .")
    stage.move("hero", "1 1")

    for again in (stage.move, stage.sneak):
        with stage.refused("already-moved", "5.3·A"):
            again("hero")
    stage.skip_to("hero")
    stage.move("hero", "1 1")


@pytest.mark.rule("5.4")
def test_unspent_action_points_are_not_saved():
    stage = Stage(BRAWL)
    stage.skip_to("hero")

    stage.attack("hero", "m1", *MISS)
    stage.attack("hero", "m1", *MISS)

    assert stage.state.turn == "friend"


@pytest.mark.rule("4.5", "13.4")
def test_each_monster_has_two_actions_and_the_warlock_picks_their_order():
    stage = Stage(BRAWL)
    stage.skip_to(MASTER)

    stage.attack("m2", "friend", *MISS)
    stage.attack("m2", "friend", *MISS)
    with stage.refused("no-points"):
        stage.attack("m2", "friend")
    stage.attack("m1", "hero", *MISS)
    stage.attack("m1", "hero", *MISS)

    assert (stage.state.round, stage.state.turn) == (2, "hero")


@pytest.mark.rule("13.4")
def test_the_warlock_cannot_return_to_a_monster_until_his_next_turn():
    stage = Stage(BRAWL)
    stage.skip_to(MASTER)
    stage.step("m1", (2, 0))
    stage.attack("m2", "friend", *MISS)

    with stage.refused("already-activated", "13.4"):
        stage.step("m1", (1, 0))
    stage.skip_to(MASTER)
    stage.step("m1", (1, 0))


@pytest.mark.rule("13.3")
def test_an_undiscovered_monster_cannot_be_activated():
    stage = Stage("H . m|. m")
    stage.skip_to(MASTER)
    [monster] = stage.state.hidden_monsters

    with stage.refused("not-offered"):
        stage.step(monster, (3, 0))


@pytest.mark.rule("13.3")
def test_a_discovered_monster_stays_active_out_of_sight():
    stage = Stage("""
        H , m
        # # ,
        # # ,
    """)
    stage.skip_to(MASTER)
    stage.step("m1", (2, 2))
    assert "m1" not in stage.tokens()

    stage.skip_to(MASTER)
    stage.step("m1", (1, 0))

    assert stage.tokens()["m1"] == (1, 0)


@pytest.mark.rule("13.3")
def test_a_monster_found_during_the_warlock_s_turn_acts_in_it():
    stage = Stage("H v+. m")
    stage.skip_to(MASTER)
    stage.move("m1", "1 1")
    stage.open("m1", (1, 0), (2, 0))

    stage.step("m2", (2, 0))

    assert stage["m2"].square == (2, 0)


def test_the_warlock_s_turn_is_skipped_while_he_has_nobody():
    stage = Stage("H .|m")
    stage.end_turn()
    assert (stage.state.round, stage.state.turn) == (2, "hero")
