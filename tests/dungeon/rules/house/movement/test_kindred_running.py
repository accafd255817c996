import pytest

from tests.support.dungeon.stage import Stage
from tqt.dungeon.rules.heroic.states.exhaustion import EXHAUSTED
from tqt.engine.hooks import RulesClash
from tqt.engine.seats import GAME_MASTER, MASTER

pytestmark = pytest.mark.rule("house/running")


def track(picture="H . . . F", *switches, traps=(), **hero):
    return Stage(
        picture, switches=("kindred_running", *switches), sheets={"hero": hero}, traps=traps
    )


def run(stage, *rolls, figure="hero"):
    stage.do("run", figure)
    stage.roll(*rolls)


@pytest.mark.parametrize(
    ("hero", "extra", "points"),
    [
        ({}, "6 6", 11 + 12),
        ({"tags": ("elf",)}, "5 2 6", 11 + 11),
        ({"tags": ("dwarf",), "max_move": 8}, "5 4 6", 8 + 9),
        ({"items": ("plate",)}, "6 6", 9 + 10),
        ({"items": ("plate",)}, "3 4", 9 + 7),
    ],
)
def test_a_run_adds_plain_dice_to_a_normal_move(hero, extra, points):
    stage = track(**hero)
    run(stage, "5 6", extra)
    assert (stage.state.move.points, stage["hero"].ap) == (points, 0)
    assert "Hero makes noise." in stage.log(GAME_MASTER)


def test_a_set_move_is_added_without_a_roll():
    stage = track("H . F", "set_movement")
    run(stage, "1 2")
    assert stage.state.move.points == 11


def test_monsters_run_too_but_not_the_undead():
    sheets = {"villain": {"tags": ("undead",)}}
    stage = Stage("H . m . v", switches=["kindred_running"], sheets=sheets)
    stage.skip_to(MASTER)
    assert stage.offer("run", "m2") is None
    run(stage, "1 2", figure="m1")
    assert stage.state.move.points == 7


def test_it_must_come_first():
    stage = track()
    stage.do("search", "hero", value="traps")
    with stage.refused("kindred.too-late"):
        stage.do("run", "hero")


@pytest.mark.parametrize("switches", [(), ("action_types",)])
def test_a_door_ends_the_turn(switches):
    stage = track("F H .+. .", *switches, items=("healing_draught",))
    run(stage, "3 4", "3 4")
    stage.open("hero", (2, 0), (3, 0))
    assert (stage.state.turn, stage["hero"].square) == ("friend", (2, 0))


def test_traps_hurt_double():
    stage = track(traps=[{"kind": "pit", "at": [1, 0]}])
    run(stage, "3 4", "3 4")
    stage.step("hero", (2, 0))
    assert stage["hero"].lp == 6


def test_three_runs_exhaust():
    stage = track("H . F", "exhaustion")
    for _turn in range(3):
        assert not EXHAUSTED[stage["hero"]]
        run(stage, "3 4", "3 4")
        stage.skip_to("hero")
    assert EXHAUSTED[stage["hero"]]


def test_a_runner_passes_a_combat_area_and_cannot_defend():
    stage = track("H . . . F\n# m # # #", "combat_areas")
    run(stage, "3 4", "3 4")
    stage.step("hero", (3, 0))
    stage.roll("skull skull")
    assert (stage["hero"].square, stage["hero"].lp) == ((3, 0), 6)


def test_it_is_a_switch_and_excludes_the_heroic_run():
    assert Stage("H .").offer("run", "hero") is None
    with pytest.raises(RulesClash):
        track("H .", "running")
