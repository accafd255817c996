"""Faults that random play found where rules and rulings meet."""

import pytest

from tests.support.dungeon.random_play import WATCHDOG
from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.rules import hooks
from tqt.engine.seats import GAME_MASTER, MASTER


@pytest.mark.parametrize(("call", "seat"), [("initiative", "hero"), ("malicious", MASTER)])
def test_a_call_for_round_two_waits_when_a_ruling_reopens_round_one(call, seat):
    stage = Stage("H . . F . m", switches=("initiative", "malicious"), rules=[WATCHDOG])
    stage.move("hero", "3 4")
    stage.do(call, hooks.aside(seat))

    stage.do("give_turn", "friend", by=GAME_MASTER)

    assert (stage.state.round, stage.state.turn, stage.prompt) == (1, "friend", None)
    assert stage.offer(f"no_{call}", hooks.aside(seat))


def test_a_blinded_player_is_not_told_the_way_that_a_neighbour_came():
    formula = {"element": "aer", "mp": 1, "hits": 1, "power": {"effects": []}}
    stage = Stage(
        "H . . . F",
        switches=("incantamentum",),
        content={"items": {"note": {"name": "Note", "slot": "pack", "formula": formula}}},
        sheets={"hero": {"items": ("note",)}},
    )
    stage.do("read:note", "hero")
    stage.roll("fumble fumble")
    stage.skip_to("friend")
    stage.move("friend", "3 4")
    stage.step("friend", (1, 0))

    assert stage["friend"].trail
    assert {t.id: t.trail for t in stage.view(phone("hero")).tokens} == {"hero": (), "friend": ()}
