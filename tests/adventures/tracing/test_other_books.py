"""Synthetic photographs of maps that are not drawn as ours are. `pytest -s` prints the figures."""

import pytest

from tests.support.adventures.drawn_maps import STYLES, on_the_classic_board, paged
from tests.support.adventures.tracing_scores import ROUNDS, Scores

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("style", STYLES)
def test_nine_walls_in_ten_are_right(style):
    first = 1000 + 100 * list(STYLES).index(style)
    scores = Scores()
    for seed in range(first, first + 2 * ROUNDS):
        layout = on_the_classic_board(seed)
        scores.add(style, paged(layout, STYLES[style]), layout, seed)
    print(f"\n{style}: {scores}")
    assert min(scores.pooled[:2]) >= 0.9, str(scores)
