"""Effects and triggers are found without a list. Each test needs a fresh interpreter."""

import json
import os
import subprocess
import sys

from tests.support.server import ROOT

ONLY_THE_MODEL = """
import sys
import msgspec
from tqt.dungeon.model.triggers import Trigger

assert "tqt.dungeon.rules" not in sys.modules
[effect] = msgspec.convert({"when": "round", "then": [{"do": "hallow"}]}, Trigger).then
print(type(effect).__module__)
"""


def python(*arguments, **variables):
    command, environment = [sys.executable, *arguments], os.environ | variables
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_program_that_imports_only_the_model_can_decode_any_effect():
    assert python("-c", ONLY_THE_MODEL).strip() == "tqt.dungeon.rules.house.items.holy_water"


def test_the_recipes_give_parts_of_special_rules_that_work_everywhere(tmp_path):
    script, data = "tests.support.dungeon.follow_recipes", str(tmp_path / "data")

    seen = json.loads(python("-m", script, str(tmp_path), TQT_DATA=data))

    assert len(seen["passed"]) == 4
    assert seen["refusal"] == "Expected `int` <= 999 - at `$.triggers[0].then[0].coins`"
    assert seen["faults"] == [[], ["triggers[0].at is missing or empty."]]
    assert seen["printed"] == [
        "An adventurer begins a turn in the place at (0, 0)",
        "The figure loses 20 gold. It affects the adventurer whose turn it is.",
    ]
    assert seen["editor"] == ["Take gold away", "Gold coins"]
    assert seen["terms"] == ["Somebody has no gold", "How many doors are open"]
    assert seen["whens"]["linger"] == "A turn begins in a room"
    assert seen["compendium"]["rob"] == "Take gold away"
    assert seen["at_the_table"] == [
        True,
        "Gold coins − + Apply",
        "Gold coins: enter a whole number from 1 to 999.",
        "That would do nothing: Minion 1 is not an adventurer.",
        "Hero is robbed of 5 gold.",
    ]
