from itertools import product

import pytest

from tests.support.dungeon.stage import Stage, content_with, draw
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.setting import Setting
from tqt.engine.hooks import Ruleset
from tqt.engine.seats import MASTER

pytestmark = pytest.mark.rule("house/diagonal")

ROOM = """
    H . . . .
    . . . . .
    . . . . .
    . . . . .
"""


def moving(picture=ROOM, roll="2 2", switches=("diagonal",), **drawing):
    stage = Stage(picture, switches=switches, **drawing)
    stage.move("hero", roll)
    return stage


def test_the_reach_is_round():
    straight = {(x, y) for x, y in product(range(5), range(4)) if 0 < x + y <= 4}
    assert moving(switches=()).reach("hero") == straight
    assert moving().reach("hero") == straight | {(3, 2), (2, 3)}


def test_half_points_are_kept_and_never_rounded_up():
    stage = moving()
    stage.step("hero", (1, 1))
    assert (stage.view().points, stage["hero"].trail) == (2.5, [(0, 0), (1, 1)])
    assert (3, 2) in stage.reach("hero")
    assert stage.reach("hero").isdisjoint({(3, 3), (4, 1)})
    stage.step("hero", (3, 1))
    assert stage.state.move is None


@pytest.mark.parametrize(
    ("picture", "left"),
    [
        ("H .\n. .", 2.5),
        ("H m\n. .", 2.5),
        ("H F\nT .", 2.5),
        ("H|.\n. .", 2),
        ("H/.\n. .", 2),
        ("H =\n. .", 2),
        ("H #\n. .", 2),
    ],
)
def test_no_corner_is_cut(picture, left):
    stage = moving(picture)
    stage.step("hero", (1, 1))
    assert stage.state.move.points == left


def test_nobody_slips_between_two_enemies():
    assert not moving("H m\nm .").reach("hero")


def test_a_door_takes_a_whole_point():
    picture = "H . #\n. .+."
    assert not moving(picture, "1 1").offer("open", "hero").values
    stage = moving(picture, "2 2")
    stage.open("hero", (1, 1), (2, 1))
    assert stage.state.move.points == 1.5


def test_a_line_of_edge_traps_cannot_be_slipped_through():
    traps = [{"kind": "spear", "at": [0, y], "side": "E"} for y in (0, 1)]
    stage = moving("H .\n. .", traps=traps)
    stage.step("hero", (1, 1))
    stage.roll("skull kite")
    assert (stage["hero"].lp, stage.state.traps) == (7, {"spear-0E1": "known"})


def test_a_pit_is_passed_at_its_corner():
    stage = moving(traps=[{"kind": "pit", "at": [1, 0]}, {"kind": "pit", "at": [0, 1]}])
    stage.step("hero", (1, 1))
    assert (stage["hero"].lp, stage.state.traps) == (8, {})


def test_attacks_and_combat_areas_stay_orthogonal():
    stage = moving("H . .\n. . .\n. . m", "3 3", ("diagonal", "combat_areas"))
    stage.step("hero", (1, 1))
    assert stage.state.move.points == 4.5
    with stage.refused():
        stage.do("attack", "hero", value="m1")
    stage.step("hero", (2, 1))
    assert stage.state.move is None


def test_a_large_figure_pays_the_same_as_often_as_it_likes():
    picture = "m . . . . . H\n" + ". . . . . . .\n" * 6
    sheets = {"minion": {"tags": ("large",), "max_move": 6}}
    stage = Stage(picture, switches=("diagonal", "large"), sheets=sheets)
    stage.skip_to(MASTER)
    (x, y), before = max(stage.view().tokens[-1].squares), stage.view().tokens[-1].squares
    stage.step("m1", (x + 3, y + 3))
    assert stage.state.move.points == 1.5
    assert set(stage.view().tokens[-1].squares) == {(x + 3, y + 3) for x, y in before}


def test_the_metric_of_a_point_and_a_half_covers_48_squares():
    scenario, _party = draw("H")
    content = content_with(content={"readings": {"metric": "octile"}})
    scene = Scene(Setting(scenario.adventure, content, Ruleset([])), TseuQuesT(scenario).setup())
    around = [at for at in product(range(-5, 6), repeat=2) if scene.within((0, 0), at, 4)]
    assert (len(around) - 1, scene.distance((0, 0), (3, 1))) == (48, 3.5)
