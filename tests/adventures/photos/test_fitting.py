"""A page is fitted to the map that is drawn already, unless it is plainly of another size."""

from io import BytesIO

import pytest
from PIL import Image

from adventures.photos.fitting import grid_on
from tests.support.adventures.pages import CELLAR, clean_map

pytestmark = pytest.mark.slow

PAGE = Image.open(BytesIO(clean_map()))


@pytest.mark.parametrize(
    ("degrees", "top_left"), [(0, (0, 0)), (90, (0, 1)), (180, (1, 1)), (270, (1, 0))]
)
def test_a_page_is_turned_until_its_walls_match_the_board(degrees, top_left):
    grid = grid_on(PAGE.rotate(degrees, expand=True), "IMG_2.jpg", tuple(CELLAR))
    assert grid.size == (12, 8)
    assert grid.corners[0] == pytest.approx(top_left, abs=0.1)


@pytest.mark.parametrize("name", ["cellar-12x8.png", "cellar.png"])
def test_a_map_that_is_smaller_than_the_board_keeps_its_own_size(name):
    assert grid_on(PAGE, name, ("." * 18,) * 13).size == (12, 8)
