"""The goal that every screen shows, and when it says to get out."""

import re

import pytest

from tests.support.dungeon.stage import Stage
from tqt.dungeon.screens import present
from tqt.engine.screen import Selection, Window
from tqt.engine.seats import GAME_MASTER, SPECTATOR
from tqt.tables.publishing.rendering import render

HALL = "H . . >"
FIRST, SECOND = {"id": "a", "text": "Find it."}, {"id": "b", "text": "Break it."}
GET_OUT = "Now get out: reach an exit and leave."


def current(stage, viewer=SPECTATOR):
    fragments = present(Window(stage.match, viewer), Selection("tv")).fragments
    html = render(next(each for each in fragments if each.id == "goals"), "en")
    return re.search(r'current">.*?<bdi>([^<]*)', html)[1].strip()


def test_the_goal_moves_on_and_ends_with_getting_out():
    stage = Stage(HALL, objectives=[{"id": "c", "text": "Dust.", "optional": True}, FIRST, SECOND])
    assert current(stage) == "Find it."
    stage.do("score", value="a")
    assert current(stage) == "Break it."
    stage.do("score", value="b")
    assert current(stage) == GET_OUT
    stage.do("unscore", value="a")
    assert current(stage) == "Find it."


@pytest.mark.parametrize("viewer", [SPECTATOR, GAME_MASTER])
def test_a_secret_objective_changes_nothing(viewer):
    stage = Stage(HALL, objectives=[SECOND | {"secret": True}, FIRST])
    assert current(stage, viewer) == "Find it."
    stage.do("score", value="a")
    assert current(stage, viewer) == GET_OUT


def test_what_must_be_carried_out_says_so_once_it_is_in_hand():
    delivered = [{"if": "all_delivered", "object": "Bell"}]
    stage = Stage(
        HALL,
        objectives=[FIRST | {"achieved_if": delivered}],
        objects=[{"name": "Bell", "squares": [[0, 0]]}],
    )
    assert current(stage) == "Find it."
    pick_up = next(o for o in stage.match.offers(GAME_MASTER, "hero") if "pick_up" in o.verb)
    stage.do(pick_up.verb, "hero", value=next(iter(pick_up.values or [None])))
    assert current(stage) == GET_OUT
