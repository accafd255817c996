import random

import pytest
from msgspec.structs import replace

from tests.support.dungeon.stage import Stage, draw
from tqt.dungeon.content import bundled
from tqt.dungeon.geometry.board import Board
from tqt.dungeon.geometry.sight import field_of_view, line_of_sight
from tqt.dungeon.model.grid import around, edge_between
from tqt.engine.seats import GAME_MASTER, SPECTATOR


def sight(stage, viewer=GAME_MASTER):
    return stage.view(viewer, "hero").survey.sight


@pytest.mark.rule("10.2")
def test_the_line_runs_from_centre_to_centre():
    seen = sight(
        Stage("""
            H . . . .
            . . I . .
            . . . . .
        """)
    )
    assert {(4, 0), (2, 1), (1, 2)} <= seen
    assert seen.isdisjoint({(4, 2), (3, 1), (3, 2)})


@pytest.mark.rule("10.3A")
@pytest.mark.parametrize(("mark", "figure"), [("F", "friend"), ("m", "m1")])
def test_friend_and_enemy_block_the_line_while_they_stand(mark, figure):
    stage = Stage(f"H {mark} .")
    assert sight(stage) == {(0, 0), (1, 0)}

    stage.do("posture", figure, value=1)

    assert (2, 0) in sight(stage)


@pytest.mark.rule("10.3B")
@pytest.mark.parametrize(("edge", "clear"), [("|", False), ("+", False), ("?", False), ("/", True)])
def test_walls_and_shut_doors_block_the_line(edge, clear):
    assert ((2, 0) in sight(Stage(f"H .{edge}."))) == clear


@pytest.mark.rule("10.3C")
@pytest.mark.parametrize(
    ("prop", "clear"),
    [("portal", False), ("pillar", False), ("altar", True), ("cage", True), ("throne", True)],
)
def test_the_prop_table_says_which_props_block_the_line(prop, clear):
    assert ((2, 0) in sight(Stage("H x .", legend={"x": prop}))) == clear


@pytest.mark.rule("10.3D")
@pytest.mark.parametrize(
    "picture", ["H|.\n. .", "H .\n.|.", "H .\n-\n. .", "H .\n  +\n. .", "H F\n. .", "H .\nI ."]
)
def test_a_corner_on_one_side_is_enough_to_cut_a_diagonal(picture):
    assert (1, 1) in sight(Stage("H .\n. ."))
    assert (1, 1) not in sight(Stage(picture))


def test_the_party_s_lines_of_sight_stop_at_the_dark():
    stage = Stage("H/. .")
    stage.do("conceal", square=(1, 0))
    assert sight(stage, SPECTATOR) == {(0, 0)}


@pytest.mark.parametrize("seed", range(5))
def test_the_field_of_view_is_exactly_the_squares_with_a_line_of_sight(seed):
    rng = random.Random(seed)
    for _map in range(200):
        width, height, rock = rng.randint(1, 14), rng.randint(1, 14), rng.choice([0, 0.05, 0.2])
        squares = [(x, y) for x in range(width) for y in range(height)]
        origin = rng.choice(squares)
        floor = {origin, *(square for square in squares if rng.random() >= rock)}
        barriers = {edge_between(s, o) for s in floor for o in around(s) if o not in floor}
        barriers |= {(*rng.choice(squares), rng.choice("ES")) for _ in range(rng.randrange(12))}
        obstacles = set(rng.choices(squares, k=rng.randrange(8)))

        expected = {s for s in floor if line_of_sight(origin, s, barriers, obstacles)}

        assert field_of_view(origin, barriers, obstacles, floor) == expected


@pytest.mark.parametrize("seed", range(4))
def test_looking_only_past_the_fringe_misses_nothing_in_the_dark(seed):
    rng = random.Random(seed)
    for _map in range(60):
        width, height = rng.randint(2, 9), rng.randint(2, 9)
        rows = ["".join(rng.choices(".#", (12, 1), k=width)) for _y in range(height)]
        walls = [(rng.randrange(width), rng.randrange(height), rng.choice("ES")) for _n in range(5)]
        board = Board(replace(draw("H")[0].adventure, map=rows, walls=walls), bundled())
        origin, share = rng.choice(sorted(board.marks)), rng.random()
        lit = {origin, *(square for square in board.marks if rng.random() < share**0.2)}
        revealed = bytearray((x, y) in lit for y in range(height) for x in range(width))
        sweep = (origin, board.walls, (), board.marks)
        narrow = field_of_view(*sweep, board.fringe(revealed, {}))
        assert narrow - lit == field_of_view(*sweep) - lit
