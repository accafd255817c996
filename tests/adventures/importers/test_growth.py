"""Calls stand in for time here. `make bench ARGS="--only imports"` measures the time itself."""

import gc

import pytest

from adventures import importers
from tests.support.adventures.sized import SIZED
from tests.support.costs import cost_of
from tqt.dungeon.model import grid

pytestmark = pytest.mark.slow

# Sets and dictionaries grow in steps, and several boards are checked once more than a single one.
SLACK = 1.25


def cost_of_reading(data):
    grid._first.cache_clear()
    gc.collect()
    return cost_of(importers.read, data, "test")


@pytest.mark.parametrize("kind", SIZED)
def test_ten_times_the_file_costs_about_ten_times_as_much_or_less(kind):
    usual, large = SIZED[kind](1), SIZED[kind](10)
    importers.read(usual, "test")
    (_, calls, memory), (imported, more_calls, more_memory) = map(cost_of_reading, (usual, large))
    assert not imported.dropped
    assert more_calls <= 10 * SLACK * calls
    assert more_memory <= 10 * SLACK * memory
