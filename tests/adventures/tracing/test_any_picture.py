"""Whatever the picture, a proposal is one that the editor can take."""

import msgspec
import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image

from adventures.tracing import finding_grid, walls
from adventures.tracing.grid import Grid
from adventures.tracing.straightening import straighten
from tests.support.adventures.documents import build
from tests.support.fuzz import fuzzing
from tqt.dungeon.model.grid import sides

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("error::RuntimeWarning")]

PATTERNS = {
    "flat": lambda x, y, n, random: 0 * x + n % 2 * 255,
    "noise": lambda x, y, n, random: random.integers(0, 256, x.shape),
    "blocks": lambda x, y, n, random: random.integers(0, 256, (999, 999))[x // n, y // n],
    "stripes": lambda x, y, n, random: (x % n == 0) * 255,
    "checks": lambda x, y, n, random: (x // n + y // n) % 2 * 255,
    "grid": lambda x, y, n, random: (x % n > 1) * (y % n > 1) * 255,
    "rays": lambda x, y, n, random: np.sin(n * np.arctan2(x - 40, y + 9)) * 127 + 128,
    "horizon": lambda x, y, n, random: (
        (x * 200 // (y + 1) % n > 2) * (9000 // (y + 1) % n > 2) * 255
    ),
}


@st.composite
def pictures(draw):
    width, height = (draw(st.sampled_from([1, 2, 17, 36, 48, 150, 333, 640])) for _ in "xy")
    pattern = PATTERNS[draw(st.sampled_from(list(PATTERNS)))]
    n = draw(st.integers(1, 70))
    pixels = pattern(*np.indices((height, width))[::-1], n, np.random.default_rng(n))
    image = Image.fromarray(pixels.astype(np.uint8)).rotate(draw(st.sampled_from([0, 0, 7, 45])))
    return image.convert(
        draw(st.sampled_from(["RGB", "RGBA", "L", "LA", "1", "P", "CMYK", "I;16"]))
    )


SIZES = st.tuples(*[st.sampled_from([1, 2, 3, 4, 9, 26, 100])] * 2)


@fuzzing(80)
@given(pictures(), st.none() | SIZES)
def test_a_proposed_grid_can_be_stored_and_cut(image, size):
    if grid := finding_grid.propose(image, size=size):
        assert msgspec.json.decode(msgspec.json.encode(grid), type=Grid) == grid
        assert grid.size == (size or grid.size)
        assert straighten(image, grid, 1).size == grid.size


@fuzzing(80)
@given(pictures(), SIZES)
@example(Image.fromarray(np.random.default_rng(0).random((300, 300)) > 0.5), (100, 100))
def test_a_proposed_outline_is_a_map(image, size):
    found = walls.propose(image, size)
    adventure = build(**msgspec.to_builtins(found))
    assert (adventure.width, adventure.height) == size
    for edge in (*found.walls, *found.gaps):
        marks = {found.map[y][x] for x, y in sides(edge)}
        assert "#" not in marks
        assert len(marks) == (1 if edge in found.walls else 2)


@fuzzing(80)
@given(pictures(), st.lists(st.floats(-1, 1), min_size=8, max_size=8), SIZES)
def test_any_corners_are_cut_or_refused(image, slips, size):
    corners = np.array(finding_grid.WHOLE) + np.reshape(slips, (4, 2))
    try:
        straight = straighten(image, Grid(tuple(map(tuple, corners)), size), 2)
    except ValueError as error:
        assert "convex" in str(error)
    else:
        assert straight.size == (2 * size[0], 2 * size[1])
