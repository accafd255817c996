"""The cookbook's twists of terrain, cave-ins and levels."""

import pytest

from tests.support.dungeon.special.cookbook import cookbook
from tests.support.dungeon.stage import words
from tqt.dungeon.lab.experiment import dungeon_experiment
from tqt.dungeon.lab.kits import Kit
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR


def covered(stage, viewer=SPECTATOR):
    return {words(each.name): set(each.squares) for each in stage.view(viewer).terrains}


def levels(stage, viewer=SPECTATOR):
    return {words(each.name): each.box for each in stage.view(viewer).levels}


@pytest.mark.rule("W23")
def test_the_passage_caves_in_behind_the_last_adventurer():
    stage = cookbook("W23")

    def rubble():
        return {prop.at for prop, _name in stage.view().props if prop.kind == "cave_in"}

    stage.move("dwarf", "4 4")
    stage.step("dwarf", (8, 1))
    stage.end_turn()
    stage.move("ranger", "4 4")
    stage.step("ranger", (6, 1))
    assert not rubble()
    stage.step("ranger", (7, 1))
    assert rubble() == {(3, 1), (4, 1), (5, 1), (6, 1)}
    assert "The way is blocked: Cave-in." in stage.log()
    assert min(stage.reach("ranger")) == (7, 0)


@pytest.mark.rule("W25")
def test_water_costs_two_points_a_square():
    stage = cookbook("W25")
    stage.move("dwarf", "2 2")
    assert max(stage.reach("dwarf")) == (3, 1)
    stage.step("dwarf", (2, 1))
    assert stage.state.move.points == 2


@pytest.mark.rule("W25")
def test_fog_stops_sight_but_not_feet():
    stage = cookbook("W25")
    assert max(stage.shown())[0] == 5
    assert "Ice" not in covered(stage)
    stage.move("dwarf", "4 4")
    stage.step("dwarf", (5, 1))
    assert stage.tokens()["m1"] == (10, 0)
    sight = stage.view(selected="ranger").survey.sight
    assert max(sight)[0] == 5


@pytest.mark.rule("W25")
def test_ice_needs_a_roll_or_ends_the_move():
    stage = cookbook("W25")
    stage.do("place", "dwarf", square=(6, 1))
    stage.move("dwarf", "4 4")
    stage.step("dwarf", (10, 1))
    stage.roll("3")
    assert stage.prompt
    stage.roll("2")
    assert (stage["dwarf"].square, stage.state.move) == ((8, 1), None)


@pytest.mark.rule("W26")
def test_stairs_are_a_step_and_arriving_reveals_the_other_level():
    stage = cookbook("W26")
    assert levels(stage) == {"Chapel": (0, 0, 5, 3)}
    assert [link.to for link in stage.view().links] == [None]
    assert list(levels(stage, GAME_MASTER)) == ["Chapel", "Crypt"]
    stage.move("dwarf", "3 3")
    assert max(stage.reach("dwarf"))[0] == 4
    stage.step("dwarf", (4, 1))
    stage.do("climb", "dwarf")
    assert (stage["dwarf"].square, stage.state.move.points) == ((7, 1), 3)
    assert levels(stage) == {"Chapel": (0, 0, 5, 3), "Crypt": (7, 0, 4, 4)}
    assert "m1" in stage.tokens()
    stage.step("dwarf", (7, 0))
    stage.end_turn()
    stage.move("ranger", "2 3")
    stage.step("ranger", (8, 1))
    assert stage["ranger"].trail[-3:] == [(4, 1), (7, 1), (8, 1)]
    assert stage.state.move is None


@pytest.mark.rule("W26")
def test_monsters_follow_by_the_stairs_and_strike_no_blow_along_them():
    stage = cookbook("W26")
    stage.move("dwarf", "3 3")
    stage.step("dwarf", (4, 1))
    stage.do("climb", "dwarf")
    stage.do("climb", "dwarf")
    stage.skip_to(MASTER)
    stage.step("m1", (7, 1))
    with stage.refused():
        stage.do("attack", "m1", value="dwarf")
    stage.do("climb", "m1")
    assert stage["m1"].square == (4, 0)
    stage.do("attack", "m1", value="dwarf")
    assert stage.prompt


@pytest.mark.rule("W27")
def test_gas_fills_a_room_a_round_and_wounds_whoever_ends_a_turn_in_it():
    stage = cookbook("W27")
    full = {id: stage[id].lp for id in ("dwarf", "ranger")}
    stage.skip_to("dwarf")
    assert (stage.state.round, covered(stage, GAME_MASTER)) == (2, {})
    stage.skip_to("dwarf")
    first = {(x, y) for x in range(3) for y in range(3)}
    assert covered(stage) == {"Gas": first}
    stage.move("dwarf", "2 2")
    stage.open("dwarf", (2, 1), (3, 1))
    stage.step("dwarf", (3, 1))
    stage.skip_to("dwarf")
    assert (stage["dwarf"].lp, stage["ranger"].lp) == (full["dwarf"], full["ranger"] - 1)
    assert len(covered(stage)["Gas"]) == 18
    stage.skip_to("dwarf")
    assert stage["dwarf"].lp == full["dwarf"] - 1
    assert (len(covered(stage)["Gas"]), len(covered(stage, GAME_MASTER)["Gas"])) == (18, 27)
    stage.do("reveal", square=(7, 1))
    stage.skip_to("dwarf")
    assert stage["m1"].status == "eliminated"


@pytest.mark.parametrize("twist", ["W23", "W25", "W26", "W27"])
def test_the_bots_win_it(twist):
    scenario = cookbook(twist, begin=False).scenario
    party = ("dwarf", "ranger")
    experiment = dungeon_experiment(scenario.adventure, scenario.content, "basic", party, Kit())
    assert experiment.play(1).verdict == "won"
