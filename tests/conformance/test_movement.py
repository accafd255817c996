import re

import pytest

from tests.support.conformance import each_case
from tests.support.dungeon.stage import Stage, words
from tqt.engine.seats import MASTER

VERBS = {"tense": "move", "stealth": "sneak", "run": "run"}
# Longer than any move, with a friend to bump into at each of the first three steps.
LANE = """
    H . . . . . . . . . . . . . . . . . . . . . . . .
    # F T B
    # . . .
"""


@pytest.mark.rule("6.2", "6.10", "6.11", "6.13", "6.14", "6.16", "6.17", "H6.18", "H6.18A")
@each_case("movement")
def test_movement(case):
    stage = Stage(LANE, switches=["running"], sheets={"hero": {"max_move": case["max_move"]}})

    stage.do(VERBS[case["mode"]], "hero")
    stage.answer(faces=tuple(case["dice"]))
    advantage = bool(stage.prompt and stage.prompt.key == "advantage")
    if advantage:
        stage.choose("reflexes")
    if case["expect"]["fumble"] == "lost":
        assert stage.prompt and stage.prompt.key == "lost"
        stage.roll("3 3")
    assert not stage.prompt
    step = stage.offer("step", "hero")
    squares = max((x for x, _y in stage.reach("hero")), default=0) if step.seat != MASTER else 0
    shoves = 0
    if squares:
        stage.step("hero", (squares, 0))
        while stage.prompt:
            assert stage.prompt.key.partition("#")[0] == "push"
            stage.choose("S")
            shoves += 1
    assert stage["hero"].square == (squares, 0)

    played = {"squares": squares, "fumble": _row(stage), "shoves": shoves, "advantage": advantage}
    assert played == case["expect"]


def _row(stage):
    """The fumble that the log names, spelled as in the cases: "Come on!" is come_on."""
    fumbles = [event for event in stage.events if event.tone == "fumble"]
    if not fumbles:
        return None
    [fumble] = fumbles
    name = words(dict(fumble.message.params)["name"])
    return "_".join(re.findall("[a-z]+", name.lower()))
