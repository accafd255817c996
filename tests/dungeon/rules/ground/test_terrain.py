import pytest

from tests.support.dungeon.stage import Stage, words
from tests.support.dungeon.warlock_stage import WarlockStage
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR

WOUND = {"do": "wound", "lp": 1}


def terrain(*squares, name="Slime", **fields):
    return [{"name": name, "squares": squares, **fields}]


def in_round_two(*then):
    return [{"when": "round", "round": 2, "then": then}]


def known(stage, viewer=SPECTATOR):
    return {square for each in stage.view(viewer).terrains for square in each.squares}


def test_a_route_goes_round_a_costly_square_if_that_is_cheaper():
    stage = Stage("H . .\n. . .", terrains=terrain((1, 0), cost=4))
    stage.move("hero", "3 3")
    stage.step("hero", (2, 0))
    assert (1, 0) not in stage["hero"].trail
    assert stage.state.move.points == 2


@pytest.mark.parametrize(("roll", "lp"), [("2 2", 8), ("1 2", 7)])
def test_a_route_goes_round_harm_if_the_move_is_long_enough(roll, lp):
    stage = Stage("H . .\n. . .", terrains=terrain((1, 0), entering=[WOUND]))
    stage.move("hero", roll)
    stage.step("hero", (2, 0))
    assert (stage["hero"].square, stage["hero"].lp) == ((2, 0), lp)


def test_terrain_that_stops_feet_lets_through_those_that_it_spares():
    wall = terrain((2, 0), stops_feet=True, cost=3, spares={"side": "monsters"})
    stage = Stage("H . . . m", terrains=wall)
    stage.move("hero", "3 3")
    assert stage.reach("hero") == {(1, 0)}
    stage.skip_to(MASTER)
    assert stage.reach("m1") == {(1, 0), (2, 0), (3, 0)}


def test_a_large_figure_pays_for_the_squares_that_it_enters():
    stage = Stage(
        "H . . . . . m .",
        switches=["large"],
        sheets={"minion": {"tags": ("large",)}},
        terrains=terrain((4, 0), cost=3),
    )
    stage.skip_to(MASTER)
    assert min(stage.reach("m1")) == (3, 0)


def test_natural_movement_pays_too():
    stage = Stage(
        "H . . . . . .", switches=["natural"], terrains=terrain(*((x, 0) for x in range(7)), cost=4)
    )
    assert max(stage.reach("hero")) == (3, 0)


def test_darkness_hides_the_rest_of_a_room_until_it_lifts():
    stage = Stage(
        "H . . . m",
        terrains=terrain((2, 0), (3, 0), stops_sight=True),
        triggers=in_round_two({"do": "remove_terrain", "terrain": "Slime"}),
    )
    assert stage.shown() == {(0, 0), (1, 0), (2, 0)}
    assert (known(stage), known(stage, GAME_MASTER)) == ({(2, 0)}, {(2, 0), (3, 0)})
    stage.skip_to("hero")
    assert "m1" in stage.tokens()
    assert not known(stage, GAME_MASTER)


def test_players_learn_nothing_of_terrain_that_spreads_in_the_dark():
    add = {"do": "add_terrain", "terrain": "Slime", "where": {"at": [2, 0], "room": True}}
    stage = Stage("H .+. .", terrains=terrain(), triggers=in_round_two(add))
    stage.skip_to("hero")
    assert known(stage, GAME_MASTER) == {(2, 0), (3, 0)}
    assert stage.view().terrains == ()
    assert "Slime" in " ".join(stage.log(GAME_MASTER))
    assert "Slime" not in " ".join(stage.log())


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"ending": [WOUND]}, "On ending a turn in it: The figure loses 1 LP."),
        ({"ending": [{"do": "reveal", "at": [0, 0]}]}, "On ending a turn in it: Something may"),
        ({"ending": [{"do": "read", "text": "Boo"}]}, "On ending a turn in it: Something may"),
        ({"cost": 2, "spares": {"kind": "minion"}}, "A square costs 2 points."),
        ({"ending": [WOUND], "text": "It reeks."}, "It reeks."),
    ],
)
def test_the_key_tells_players_only_what_names_no_secret(fields, told):
    [shown] = Stage("H .", terrains=terrain((1, 0), **fields)).view().terrains
    assert words(shown.about).removesuffix(" happen.") == told


@pytest.mark.parametrize(
    ("how", "covered"),
    [
        ({"by": "squares", "amount": 2}, {0, 1, 2}),
        ({"by": "squares", "amount": 3, "sealed": True}, {0, 1}),
        ({"by": "squares", "amount": 2, "along": "drain"}, {0, 5, 3}),
        ({"amount": 2}, {0, 1, 2, 3, 4}),
        ({"along": "drain"}, {0, 5}),
        ({"at": [4, 0]}, {0, 3, 4}),
    ],
)
def test_spreading(how, covered):
    stage = Stage(
        "H .+,+. .+.",
        terrains=terrain((0, 0)),
        areas=[{"name": "drain", "path": True, "squares": [[5, 0], [3, 0], [2, 0]]}],
        triggers=in_round_two({"do": "spread_terrain", "terrain": "Slime", **how}),
    )
    stage.skip_to("hero")
    assert known(stage, GAME_MASTER) == {(x, 0) for x in covered}


@pytest.mark.parametrize(
    "who",
    [{"terrain": "Slime"}, {"provided": [{"if": "in_terrain", "terrain": "Slime"}]}],
)
def test_a_rule_finds_those_who_stand_in_a_terrain(who):
    rule = in_round_two({"do": "for", "who": who, "then": [WOUND]})
    stage = Stage("H F", terrains=terrain((1, 0)), triggers=rule)
    stage.skip_to("hero")
    assert (stage["hero"].lp, stage["friend"].lp) == (8, 7)


def test_fog_stops_a_shot_and_is_named_as_the_reason():
    fog = terrain((1, 0), name="Fog", stops_sight=True)
    stage = Stage("H . . m", terrains=fog, sheets={"hero": {"items": ("crossbow",)}})
    stage.do("reveal", square=(3, 0))
    with stage.refused("blocked.by", "17.3"):
        stage.do("shoot", "hero", value="m1")


def test_the_warlock_adds_and_removes_terrain():
    stage = Stage("H . .+. .", terrains=terrain())
    stage.do("add_terrain", "map", square=(1, 0), kind="Slime", room="on")
    stage.do("remove_terrain", "map", square=(1, 0), kind="Slime", width=3)
    assert known(stage) == {(0, 0)}
    with stage.refused("map.terrain-absent"):
        stage.do("remove_terrain", "map", square=(1, 0), kind="Slime")


@pytest.mark.parametrize("bad", [(1, 0), (0, 1)])
def test_the_automatic_warlock_strikes_from_outside_the_gas(bad):
    stage = WarlockStage("H . .\n. . m", terrains=terrain(bad, ending=[WOUND]))
    assert stage.blows() == [("m1", "hero")]
    assert stage["m1"].square == bad[::-1]
