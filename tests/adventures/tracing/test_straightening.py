from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from adventures.tracing.finding_grid import WHOLE
from adventures.tracing.grid import Grid
from adventures.tracing.straightening import straighten
from tests.support.adventures.maps import colour, paint
from tqt.dungeon.model.grid import rectangle

SIZE = 4, 3


def painted():
    return Image.open(BytesIO(paint(SIZE)))


def assert_upright(straight):
    """Each square has its own colour, right into its corners."""
    assert (straight.mode, straight.size) == ("RGB", (80, 60))
    for x, y in rectangle((0, 0), SIZE):
        for inset in (4, 15):
            found = straight.getpixel((20 * x + inset, 20 * y + inset))
            assert found == pytest.approx(colour(x, y), abs=8)


@pytest.mark.parametrize("turns", range(4))
def test_a_picture_that_lies_any_way_round_is_stood_up(turns):
    lying = painted().rotate(-90 * turns, expand=True)
    assert_upright(straighten(lying, Grid(WHOLE[turns:] + WHOLE[:turns], SIZE), 20))


def test_perspective_is_undone():
    # What is seen at (x, y) lies at (x, y) / (1 + x / 400) on the map, less a margin of 10.
    terms = 1 - 10 / 400, 0, -10, -10 / 400, 1, -10, 1 / 400, 0
    seen = painted().transform((150, 120), Image.Transform.PERSPECTIVE, terms)
    flat = (10, 10), (90, 10), (90, 70), (10, 70)
    corners = tuple((x / (1 - x / 400) / 150, y / (1 - x / 400) / 120) for x, y in flat)
    assert_upright(straighten(seen, Grid(corners, SIZE), 20))


@pytest.mark.parametrize("slant", [0, 0.02])
def test_fine_lines_blend_as_a_picture_shrinks(slant):
    stripes = Image.fromarray(np.tile(np.array([0, 255, 255], np.uint8), (600, 200)))
    corners = (0.1 + slant, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)
    pixels = np.asarray(straighten(stripes, Grid(corners, (1, 1)), 50))
    assert 150 < pixels.min() <= pixels.max() < 190


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_what_is_transparent_becomes_white(mode):
    clear = Image.new("RGBA", (8, 8)).convert(mode)
    assert straighten(clear, Grid(WHOLE, (1, 1))).getcolors() == [(64 * 64, (255, 255, 255))]


def test_sixteen_bits_of_grey_stay_grey():
    grey = Image.new("I;16", (8, 8), 0x8000)
    assert straighten(grey, Grid(WHOLE, (1, 1))).getpixel((9, 9)) == (128, 128, 128)


def test_what_lies_outside_the_picture_is_white():
    grid = Grid(((-1, 0), (1, 0), (1, 1), (-1, 1)), (2, 1))
    straight = straighten(Image.new("RGB", (50, 50)), grid)
    assert [straight.getpixel((x, 32)) for x in (32, 96)] == [(255, 255, 255), (0, 0, 0)]


@pytest.mark.parametrize(
    "corners",
    [
        WHOLE[::-1],
        ((0, 0), (1, 0), (0, 1), (1, 1)),
        ((0, 0), (1, 0), (0.2, 0.2), (0, 1)),
        ((0, 0), (0.5, 0), (1, 0), (0, 1)),
        ((0.5, 0.5),) * 4,
        ((float("nan"), 0), *WHOLE[1:]),
    ],
    ids=["mirrored", "crossed", "folded in", "three in line", "a point", "not a number"],
)
def test_corners_that_make_no_map_are_refused(corners):
    with pytest.raises(ValueError, match="convex"):
        straighten(painted(), Grid(corners, SIZE))
