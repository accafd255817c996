"""Stages for what special rules do to figures."""

from tests.support.dungeon.stage import Stage
from tqt.engine.seats import GAME_MASTER, SPECTATOR

HALL = """
    > H m . . .
    . F . . . .
"""


def at_the_start(*effects, picture=HALL, **fields):
    """Those that are personal fall on every adventurer."""
    return Stage(picture, triggers=[{"when": "start", "then": list(effects)}], **fields)


def to_the_minion(*effects):
    return {"do": "for", "who": {"tag": "minion"}, "then": list(effects)}


def with_minion(picture=HALL, staging=None, **own):
    """A minion at (2, 0) with those fields."""
    monster = {"kind": "minion", "at": [2, 0], "tag": "minion"} | own
    return Stage(picture, monsters=[monster], **staging or {})


def while_always(who, picture=HALL, *, shown=True, staging=None, **have):
    rule = {"name": "Twist", "who": {"kind": who}, "have": have, "shown": shown}
    return Stage(picture, standing=[rule], **staging or {})


def sheet(stage, figure, viewer=SPECTATOR):
    return stage.view(viewer, figure).survey.sheet


def ruling(stage, verb, figure, value=None, square=None):
    stage.do(verb, figure, value=value, square=square, by=GAME_MASTER)
