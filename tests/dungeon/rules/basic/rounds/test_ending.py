import pytest

from tests.support.dungeon.stage import Stage, phone
from tqt.engine.seats import MASTER

GOAL = [{"id": "bell", "text": "Find the bell."}]


def walk_out(stage, figure, exit):
    stage.move(figure, "1 1")
    stage.step(figure, exit)
    stage.do("leave", figure)


@pytest.mark.rule("17.6")
def test_the_adventure_ends_when_the_last_adventurer_leaves():
    stage = Stage("H > F")

    walk_out(stage, "hero", (1, 0))
    assert (stage.state.phase, stage.state.turn) == ("playing", "friend")
    walk_out(stage, "friend", (1, 0))

    assert (stage.state.phase, stage.state.won) == ("ended", True)


@pytest.mark.rule("17.6")
@pytest.mark.parametrize("achieved", [True, False])
def test_it_ends_whether_or_not_the_mission_is_done(achieved):
    stage = Stage("H >", objectives=GOAL)
    if achieved:
        stage.do("score", value="bell")

    walk_out(stage, "hero", (1, 0))

    assert (stage.state.phase, stage.state.won) == ("ended", achieved)


@pytest.mark.rule("17.6")
def test_it_ends_when_the_last_adventurer_falls():
    stage = Stage("H m", sheets={"hero": {"lp": 1}})
    stage.skip_to(MASTER)

    stage.attack("m1", "hero", "skull skull", "oval oval")

    assert (stage.state.phase, stage.state.won) == ("ended", False)
    assert stage.offer("step", "m1") is None


@pytest.mark.rule("17.6")
def test_only_the_warlock_may_call_an_end():
    stage = Stage("H .")
    with stage.refused("not-offered"):
        stage.do("finish", value="won", by=phone("hero"))

    stage.do("finish", value="won")

    assert (stage.state.phase, stage.state.won) == ("ended", True)
    assert stage.offer("move", "hero") is None


def test_leaving_takes_an_exit_square_and_a_move():
    stage = Stage("H . >", exits=[[0, 0], [2, 0]])
    assert stage.offer("leave", "hero") is None

    stage.move("hero", "1 1")
    stage.step("hero", (1, 0))
    assert stage.offer("leave", "hero") is None
    stage.step("hero", (2, 0))
    stage.do("leave", "hero")

    assert stage["hero"].status == "left"


@pytest.mark.rule("17.6")
def test_a_follower_who_outlives_the_whole_party_wins_nothing():
    stage = Stage("H . m", switches=["followers"])
    stage.do("follower", "hero", value="sellsword")
    stage.do("lp", "hero", value=0)
    assert (stage.state.phase, stage.state.won) == ("ended", False)
