"""Faults that random play found where rules and rulings meet."""

import pytest

from tests.dungeon.random_play import WATCHDOG
from tests.dungeon.stage import Stage
from tqt.dungeon import hooks
from tqt.engine.seats import GAME_MASTER, MASTER


@pytest.mark.parametrize(("call", "seat"), [("initiative", "hero"), ("malicious", MASTER)])
def test_a_call_for_round_two_waits_when_a_ruling_reopens_round_one(call, seat):
    stage = Stage("H . . F . m", switches=("initiative", "malicious"), rules=[WATCHDOG])
    stage.move("hero", "3 4")
    stage.do(call, hooks.aside(seat))

    stage.do("give_turn", "friend", by=GAME_MASTER)

    assert (stage.state.round, stage.state.turn, stage.prompt) == (1, "friend", None)
    assert stage.offer(f"no_{call}", hooks.aside(seat))
