"""Random special rules under random play. TQT_SEEDS=500 plays more of them."""

import os

import pytest

from tests.dungeon.test_random_play import play

SEEDS = range(*map(int, os.environ.get("TQT_SEEDS", "2-14").split("-")))


@pytest.mark.parametrize("seed", range(2))
def test_a_short_game_neither_crashes_nor_hangs_nor_leaks(seed):
    assert play("special-rules", seed, attempts=40).commands


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_long_game_neither_crashes_nor_hangs_nor_leaks(seed):
    assert play("special-rules", seed, attempts=120).commands
