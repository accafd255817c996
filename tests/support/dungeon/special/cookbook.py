"""The cookbook's example of each twist, on a stage."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from tests.support.dungeon.stage import Stage
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.adventure import Adventure

FOLDER = Path(__file__).parents[4] / "adventures" / "cookbook"


def file_of(twist):
    """Of an id such as "W5", whose file is w05-something.json."""
    [path] = FOLDER.glob(f"w{int(twist[1:]):02}-*.json")
    return path


def cookbook(twist, party=("dwarf", "ranger"), **staging):
    adventure = msgspec.json.decode(file_of(twist).read_bytes(), type=Adventure)
    return Stage(Scenario(replace(adventure, cards=None), bundled()), party=party, **staging)
