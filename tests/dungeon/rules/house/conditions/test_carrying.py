"""Standing over the unconscious, and carrying them (P4.3)."""

import pytest

from tests.support.dungeon.house import laden, over_the_friend
from tests.support.dungeon.stage import Stage

pytestmark = pytest.mark.rule("house/carrying")


def test_it_takes_a_turn_begun_on_the_square_and_an_action_and_halves_the_move():
    stage = over_the_friend()
    with stage.refused(rule="P4.3"):
        stage.do("shoulder", "hero", value="friend")
    stage = laden()
    assert stage["hero"].ap == 1
    stage.move("hero", "3 4")
    assert max(stage.reach("hero")) == (4, 0)
    stage.step("hero", (3, 0))
    assert stage["friend"].square == (3, 0)
    stage.do("lay_down", "hero", square=(3, 1))
    assert (stage["friend"].square, stage["friend"].carrier) == ((3, 1), "")


def test_a_run_is_allowed_and_halved():
    stage = laden("running")
    stage.skip_to("hero")
    stage.do("run", "hero")
    stage.roll("3 3 5")
    assert max(stage.reach("hero")) == (6, 0)


def test_one_carried_out_survives():
    stage = laden()
    stage.move("hero", "6 6")
    stage.step("hero", (7, 0))
    stage.skip_to("hero")
    stage.move("hero", "1 1")
    stage.step("hero", (8, 0))
    stage.do("leave", "hero")
    assert (stage.state.phase, stage["friend"].status) == ("ended", "left")


@pytest.mark.parametrize("scene", [over_the_friend, laden])
def test_whoever_wakes_makes_way(scene):
    stage = scene()
    stage.do("lp", "friend", value=1)
    assert stage["hero"].square == (1, 0) != stage["friend"].square
    assert not stage["friend"].carrier


def test_the_warlock_can_end_it():
    stage = laden()
    stage.do("unshoulder", "hero")
    assert not stage["friend"].carrier


def test_transport_takes_its_place():
    stage = over_the_friend("transport")
    assert stage.offer("shoulder", "hero") is None
    stage.do("carry", "hero", value="friend")
    stage.skip_to("hero")
    stage.move("hero", "5")
    assert max(stage.reach("hero")) == (6, 0)


def test_an_enemy_steps_over_but_does_not_stop():
    stage = Stage("H . F m", switches=["unconscious"])
    stage.do("lp", "friend", value=0)
    stage.skip_to(stage["m1"].seat)
    assert stage.reach("m1") == {(1, 0)}
