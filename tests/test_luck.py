"""The tests' games all have one seed, and a real install's games never do."""

import pytest

from tests.support.clients import Visitor
from tests.support.luck import SEEDING_MODULES
from tests.support.server import ROOT, Server

COUNT_SEEDS = """
from tqt.engine.match import Match
from tqt.tables.storage.history import GAMES, latest
games = [(GAMES[table.game].load(table.scenario), latest(table)) for table in Table.objects.all()]
print(len({Match.load(game, position.row.snapshot).save.chance.seed for game, position in games}))
"""


def seeds_of_three_games(server):
    warlock = Visitor(server).claim()
    for _game in range(3):
        warlock.open_table()
    return int(server.run("shell", "-v0", "-c", COUNT_SEEDS).stdout)


@pytest.mark.slow
def test_a_real_install_gives_every_game_a_seed_of_its_own(tmp_path):
    with Server(tmp_path) as server:
        assert seeds_of_three_games(server) == 3


def test_a_tests_server_gives_every_game_the_same_seed(own_server):
    assert seeds_of_three_games(own_server) == 1


def test_luck_is_fixed_wherever_a_seed_is_made():
    found = {
        ".".join(file.relative_to(ROOT).with_suffix("").parts)
        for package in ("tqt", "adventures", "campaigns")
        for file in (ROOT / package).rglob("*.py")
        if b"token_bytes(" in file.read_bytes()
    }
    assert found == set(SEEDING_MODULES)
