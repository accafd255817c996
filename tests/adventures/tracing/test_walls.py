from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from adventures.tracing import outline, walls
from adventures.tracing.straightening import straighten
from tests.support.adventures.drawn_maps import CELLAR, STYLES, drawn, paged, sketched
from tests.support.adventures.photographs import by_hand
from tests.support.adventures.tracing_scores import standing

ROWS = (
    "##############",
    "#AAAABBBB#####",
    "#AAAABBBB...##",
    "#AAAABBBB##.##",
    "#AAAA######.##",
    "#AAAA###CCCCC#",
    "########CCCCC#",
    "########CCCCC#",
    "##############",
)
KEEP = sketched(
    *ROWS,
    doors=frozenset({(4, 2, "E"), (8, 2, "E"), (11, 4, "S")}),
    props=(((1, 3), (2, 3)), ((8, 7), (3, 1))),
    figures=((2, 1), (6, 2), (7, 2), (12, 6)),
)


def proposed(layout, style="shaded"):
    return walls.propose(drawn(layout, STYLES[style]), layout.size)


@pytest.mark.parametrize("style", STYLES)
def test_rooms_corridors_and_rock_are_read_past_doors_furniture_and_letters(style):
    assert proposed(KEEP, style) == walls.Outline(ROWS, (), ())


@pytest.mark.parametrize("seed", range(3))
def test_corners_may_be_a_fifth_of_a_square_off(seed):
    sheet = paged(KEEP, STYLES["parchment"], margin=1)
    straight = straighten(sheet.image, by_hand(sheet.grid, seed), 24)
    assert walls.propose(straight, KEEP.size).map == ROWS


def test_a_wall_that_ends_in_a_room_is_a_loose_wall():
    spur = (2, 0, "E"), (2, 1, "E")
    assert proposed(sketched(*["AAAAAA"] * 5, walls=spur)) == walls.Outline(
        ("AAAAAA",) * 5, spur, ()
    )


def test_an_opening_between_two_rooms_is_a_gap():
    rooms = sketched(*["AAABBB"] * 5)
    found = proposed(replace(rooms, walls=rooms.walls - {(2, 2, "E")}))
    assert found == walls.Outline(("AAABBB",) * 5, (), ((2, 2, "E"),))


@pytest.mark.parametrize("style", ["shaded", "light walls"])
def test_a_bare_board_is_all_floor(style):
    rows = ("." * 10, *[".AAAABBBB."] * 3, *[".CCCDDDDD."] * 3, "." * 10)
    assert proposed(sketched(*rows), style).map == rows


def test_rock_is_found_on_a_map_with_nothing_in_it():
    rows = walls.propose(drawn(CELLAR, STYLES["dark"]), CELLAR.size).map
    assert {(x, y) for x, y in np.ndindex(CELLAR.size) if rows[y][x] != "#"} == set(CELLAR.marks)


def test_a_blank_picture_is_one_room():
    assert walls.propose(Image.new("RGB", (1, 1)), (3, 2)) == walls.Outline(("AAA",) * 2, (), ())


def test_rooms_past_the_last_mark_keep_their_walls():
    rooms = sketched(*("".join("AB"[(x // 2 + y // 2) % 2] for x in range(50)) for y in range(50)))
    east = np.tile(np.arange(49) % 2 == 1, (50, 1))
    none = np.zeros_like(east)
    found = outline.written(np.ones((50, 50), bool), (east, east.T), (none, none.T))
    assert set("".join(found.map)) == {*outline.MARKS, "."}
    assert standing(found) == rooms.walls
