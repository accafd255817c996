"""A hall with a square to tread on, a variable "n", and a monster in the dark."""

from tests.support.dungeon.stage import Stage

HALL = """
    H . . m
    F . . .
    - - - -
    . . . m
"""
N = {"number": "variable", "variable": "n"}


def staged(*triggers, **fields):
    return Stage(HALL, triggers=triggers, **{"variables": [{"name": "n"}]} | fields)


def on_step(*then, **fields):
    return {"when": "step", "at": [1, 0], "then": then} | fields


def tread(stage, times):
    stage.move("hero", "5 5")
    for _time in range(times):
        stage.step("hero", (1, 0), (0, 0))
