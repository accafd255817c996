"""The bots pursue objectives that are conditions, and the lab needs no ruling on them."""

import msgspec
import pytest

from tests.support.dungeon.special.cookbook import FOLDER
from tests.support.dungeon.stage import draw
from tqt.dungeon.content import bundled
from tqt.dungeon.lab.experiment import DungeonExperiment, dungeon_experiment
from tqt.dungeon.lab.kits import Kit
from tqt.dungeon.model.adventure import Adventure
from tqt.engine.lab import games
from tqt.engine.lab.games import Judging

HARMLESS = {"attack": 0, "defense": 0, "lp": 1, "max_move": 0}
SHEETS = {"minion": HARMLESS, "villain": HARMLESS, "hero": {"lp": 30}}


def played(picture, objective, **fields):
    objectives = [{"id": "quest", "text": "Do it."} | objective]
    drawn, party = draw(picture, sheets=SHEETS, objectives=objectives, **fields)
    scenario = dungeon_experiment(drawn.adventure, drawn.content, "basic", party, Kit()).scenario
    experiment = DungeonExperiment(scenario, 60)
    assert experiment.judging == Judging()
    return games.play(experiment, 1)


@pytest.mark.parametrize(
    "file", ["w17-reward", "w28-kill-them-all", "w29-falling-roof", "w30b-favour-repaid"]
)
def test_the_bots_win_the_cookbook_s_examples(file):
    adventure = msgspec.json.decode((FOLDER / f"{file}.json").read_bytes(), type=Adventure)
    experiment = dungeon_experiment(adventure, bundled(), "basic", ["barbarian", "dwarf"], Kit())
    assert games.play(experiment, 1).verdict == "won"


def test_they_kill_a_group_and_go_home():
    gone = [{"if": "not", "these": [{"if": "exists", "who": {"tag": "villain"}}]}]
    assert played("> H .+. v . .+. m", {"achieved_if": gone}).verdict == "won"


def test_they_walk_to_the_far_corner_of_a_room():
    there = [{"if": "exists", "who": {"side": "adventurers", "area": "altar"}}]
    picture = "> H .+. . . .\n. . .|. . . .\n. . .|. . . ."
    outcome = played(
        picture, {"achieved_if": there}, areas=[{"name": "altar", "squares": [[6, 2]]}]
    )
    assert outcome.verdict == "won"


def test_they_stay_to_hold_out():
    outcome = played("> H . .\n. . . .", {"last_round": 35, "hold_out": True})
    assert (outcome.verdict, outcome.rounds > 35) == ("won", True)


def test_they_hurry_under_a_countdown():
    picture = "H . . .+. . . .+. . . .+. . . .+. . . .+. . . >"
    calm = played(picture, {"at_end": True})
    hurried = played(picture, {"at_end": True, "last_round": calm.rounds - 1})
    assert (calm.verdict, hurried.verdict) == ("won", "won")


def test_an_optional_objective_needs_no_ruling():
    assert played("> H . .\n. . . .", {"optional": True}).verdict == "won"
