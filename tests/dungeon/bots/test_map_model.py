from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.bots.map_model import map_of
from tqt.engine.seats import GAME_MASTER

TWO_ROOMS = """
    H . .+. m
    . = .|. .
    . . .?. .
"""


def map_seen(stage, viewer=GAME_MASTER):
    return map_of(stage.view(viewer), stage.scenario.content)


def path(model, start, goal, blocked=(), **passing):
    return model.path_down(model.spread([goal], blocked, **passing), start, **passing)


def test_a_player_s_chart_holds_only_what_the_party_has_seen():
    stage = Stage(TWO_ROOMS, traps=[{"kind": "pit", "at": (0, 1)}])
    known, whole = map_seen(stage, phone("hero")), map_seen(stage)
    assert (len(known.floor), len(whole.floor)) == (9, 15)
    assert (known.traps, whole.traps) == (set(), {(0, 1)})
    assert list(known.doors) == [(2, 0, "E")]
    assert path(known, (0, 0), (3, 0), doors=True) == []


def test_a_closed_door_is_passed_on_request_and_a_secret_one_never():
    whole = map_seen(Stage(TWO_ROOMS))
    assert path(whole, (2, 2), (3, 2)) == []
    assert path(whole, (2, 2), (3, 2), doors=True) == [
        (2, 2), (2, 1), (2, 0), (3, 0), (3, 1), (3, 2)
    ]  # fmt: skip


def test_routes_go_round_props_traps_and_blocked_squares():
    whole = map_seen(Stage(TWO_ROOMS, traps=[{"kind": "pit", "at": (0, 1)}]))
    assert whole.distances([(0, 2)])[0, 0] == 6
    assert whole.distances([(0, 2)], traps=True)[0, 0] == 2
    assert path(whole, (0, 0), (0, 2), {(2, 1)}) == []
    assert path(whole, (0, 0), (1, 1)) == [(0, 0), (1, 0), (1, 1)]
    assert whole.spread([(0, 0)], most=2) == {(0, 0): 0, (1, 0): 1, (2, 0): 2}


def test_a_trapped_edge_closes_only_that_edge():
    whole = map_seen(Stage("H .\n. .", traps=[{"kind": "spear", "at": (0, 0), "side": "E"}]))
    assert path(whole, (0, 0), (1, 0)) == [(0, 0), (0, 1), (1, 1), (1, 0)]


def test_walls_pillars_and_figures_cut_a_line_of_fire():
    whole = map_seen(Stage("H . . .|.\n. I . . #"))
    assert whole.sees((0, 0), (3, 0))
    assert not whole.sees((0, 0), (3, 0), {(2, 0)})
    assert not whole.sees((0, 0), (4, 0))
    assert not whole.sees((0, 1), (3, 1))


def test_the_fringe_is_where_the_known_floor_runs_into_the_dark():
    stage = Stage("H , ,\n# # ,\n, , ,")
    assert map_seen(stage, phone("hero")).frontier() == [(2, 0)]
    assert map_seen(stage).frontier() == []


def test_a_chart_is_kept_until_the_terrain_changes():
    stage = Stage(TWO_ROOMS)
    before = map_seen(stage)
    stage.move("hero", "3 4")
    stage.step("hero", (2, 0))
    assert map_seen(stage) is before
    stage.open("hero", (2, 0), (3, 0))
    assert path(map_seen(stage), (2, 0), (3, 0)) == [(2, 0), (3, 0)]
