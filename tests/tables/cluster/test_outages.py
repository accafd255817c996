"""Redis, PostgreSQL or a worker goes down in mid-game, and nobody has to do anything about it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from redis import Redis as RedisClient

from tests.support.services import Postgres, Redis
from tests.support.tables.bot_games import bot_adventure, in_round, toughen
from tests.support.tables.workers import SplitTable, at, two_workers
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    with (
        Postgres() as postgres,
        Redis() as redis,
        two_workers(tmp_path_factory, postgres, redis) as running,
    ):
        running.postgres, running.redis = postgres, redis
        yield running


def lp(number):
    return lambda phone: f"LP {number}/" in phone.parts["vitals"]


def listeners(redis):
    with RedisClient.from_url(redis.url) as client:
        return client.pubsub_numsub("tqt__group__tables")[0][1]


def test_screens_catch_up_while_redis_is_down_and_it_is_used_again_afterwards(pair):
    with SplitTable(pair) as table:
        table.begin()
        pair.redis.stop()
        try:
            for value in (5, 4, 3):
                table.ew.play("lp", "barbarian", value=value)
            table.ew.undo()
            table.ana.until(lp(4))
            table.spare.play("lp", "dwarf", value=2)
            table.ben.until(lp(2))
            assert (
                table.ana.catch_up().lines
                == table.connect(pair.a, table.phones["Ana"], "phone").lines
            )
        finally:
            pair.redis.start()
        eventually(lambda: listeners(pair.redis) == 2)
        table.ew.play("lp", "barbarian", value=1)
        table.ana.until(lp(1))
    assert "Redis does not answer" in pair.a.output


def test_connections_are_limited_and_play_goes_on_after_postgresql_restarts(pair):
    with SplitTable(pair) as table, ThreadPoolExecutor(24) as crowd:
        table.begin()
        visitors = [at(pair.a, pair.warlock) for _ in range(24)]
        assert {page.status_code for page in crowd.map(lambda v: v.get("/"), visitors)} == {200}
        held = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'tqt'"
        assert 2 <= pair.one(held) <= 20
        pair.postgres.stop()
        pair.postgres.start()
        assert pair.warlock.get("/").status_code == 200
        eventually(lambda: table.ew.attempt("lp", "barbarian", value=3) is None)
        table.ana.until(lp(3))
        assert table.ana.log.count("corrects") == 1


def test_when_the_worker_that_plays_the_bots_is_killed_the_other_takes_over(pair):
    # A fumble would leave the bot waiting for a player's choice.
    pair.warlock.load_the_dice()
    with SplitTable(pair, bot_adventure(), dice="app") as table:
        table.begin().ew.play("proceed")
        toughen(table.ew, "barbarian", "dwarf")
        table.ew.do("chair", automatic=True)
        table.ana.play("end_turn", "barbarian")
        eventually(lambda: table.spare.catch_up().parts["devices"].count('"online"') == 2)
        pair.a.kill()
        before = table.revisions
        ben = table.connect(pair.b, table.phones["Ben"], "phone")
        ben.play("end_turn", "dwarf")
        table.ana.until(in_round(2))
        assert table.revisions > before + 1
        assert ben.until(in_round(2)).log.count("LINNET") == 1
        ben.close()
        table.spare.until(lambda spare: '"away"' in spare.parts["devices"])
    pair.a.start()
