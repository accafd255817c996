from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageOps

from adventures.tracing.finding_grid import WHOLE, propose
from adventures.tracing.grid import Grid
from tests.support.adventures.drawn_maps import CELLAR, STYLES, drawn, paged, sketched
from tests.support.adventures.photographs import photograph
from tests.support.adventures.tracing_scores import is_found

PLAIN = Image.new("RGB", (240, 160), "tan")
HALL = sketched(*["AAAABBBBB"] * 6)


def cellar():
    return drawn(CELLAR, STYLES["dark"]).reduce(2)


@pytest.fixture(scope="module")
def photo():
    return photograph(paged(HALL, STYLES["shaded"]), size=(450, 600), blur=0.7)


def test_a_clean_map_fills_its_picture_though_its_rock_is_not_ruled():
    assert propose(cellar()) == Grid(WHOLE, (12, 8))


@pytest.mark.parametrize("margin", [(11, 40, 23, 7), 30])
def test_a_margin_is_left_out(margin):
    bare = drawn(HALL, STYLES["shaded"]).reduce(2)
    image = ImageOps.expand(bare, margin, "white")
    left, top = (margin, margin) if margin == 30 else margin[:2]
    found = propose(image)
    assert found.size == HALL.size
    expected = np.array(WHOLE) * bare.size + (left, top)
    assert np.array(found.corners) * image.size == pytest.approx(expected, abs=1)


def test_squares_that_the_picture_cuts_through_are_left_out():
    found = propose(drawn(HALL, STYLES["shaded"]).reduce(2).crop((15, 0, 270, 165)))
    assert found.size == (8, 5)
    assert found.corners[0] == pytest.approx((15 / 255, 0), abs=0.005)


@pytest.mark.parametrize("name", ["cellar-12x8.jpg", "cellar-8x12.jpg"])
def test_a_name_gives_the_size_of_a_map_with_no_grid(name):
    assert propose(PLAIN, name) == Grid(WHOLE, (12, 8))


def test_a_name_that_fits_the_picture_beats_the_tiles_of_its_floor():
    assert propose(cellar(), "cellar-6x4.png") == Grid(WHOLE, (6, 4))


def test_the_grid_beats_a_name_that_fits_neither_it_nor_the_picture():
    assert propose(cellar(), "cellar-50x50.png") == Grid(WHOLE, (12, 8))


def test_a_known_size_beats_the_name():
    assert propose(PLAIN, "cellar-12x8.jpg", (9, 6)) == Grid(WHOLE, (9, 6))


def test_a_map_is_found_in_a_photograph(photo):
    assert is_found(propose(photo.image), photo.grid)


def test_a_known_size_adds_the_rock_that_is_not_drawn():
    sheet = replace(paged(HALL, STYLES["shaded"]), box=(-1, 0, 11, 6))
    assert is_found(propose(sheet.image.reduce(2), size=(11, 6)), sheet.grid)


def test_a_known_size_stands_up_a_page_that_lies_on_its_side(photo):
    lying = photo.image.rotate(-90, expand=True)
    true = Grid(tuple((1 - y, x) for x, y in photo.grid.corners), HALL.size)
    assert is_found(propose(lying, size=HALL.size), true)


def test_a_known_size_that_is_nothing_like_the_map_gives_no_proposal(photo):
    assert propose(photo.image, size=(26, 19)) is None


def test_nothing_is_proposed_without_a_grid():
    noise = np.random.default_rng(0).integers(0, 256, (300, 400), np.uint8)
    words = paged(sketched("#" * 12), STYLES["hatched"]).image.reduce(2)
    assert [propose(each) for each in (PLAIN, Image.fromarray(noise), words)] == [None] * 3
