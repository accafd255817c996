"""The one database thread: commits that wait together, and tables that leave memory."""

import asyncio
import gc
import threading
import weakref
from functools import partial

import pytest
from django.db import IntegrityError, connection

from tqt.accounts.models import Account
from tqt.engine.match import Step
from tqt.tables.live import registry
from tqt.tables.live.table import LiveTable
from tqt.tables.models import Table
from tqt.tables.publishing.panels import LAST_MOVE
from tqt.tables.sockets.client import Client
from tqt.tables.storage import history
from tqt.tables.storage.database import WriteConflict, committed, in_database_thread


@pytest.fixture
def tables(transactional_db, client):
    client.force_login(Account.first())
    for _table in range(3):
        client.post("/play/0-a/")
    yield list(Table.objects.order_by("pk"))
    asyncio.run(in_database_thread(lambda: connection.close()))


def next_row(table):
    live = LiveTable(table)
    return history.after(live.position, Step(live.match, (), LAST_MOVE())).row


def commit_at_once(rows):
    """What became of each row, and how many of the tries were inside a shared transaction."""
    shared, busy = [], threading.Event()

    def insert(row):
        shared.append(connection.in_atomic_block)
        history.insert(row)

    async def wait_together():
        ahead = asyncio.create_task(in_database_thread(busy.wait))
        await asyncio.sleep(0)
        writes = [asyncio.create_task(committed(r.table_id, partial(insert, r))) for r in rows]
        busy.set()
        await ahead
        return await asyncio.gather(*writes, return_exceptions=True)

    return [result and type(result) for result in asyncio.run(wait_together())], sum(shared)


def numbers(tables):
    return [history.latest(table).row.number for table in tables]


def test_commands_that_wait_share_a_commit_in_which_a_lost_race_harms_nobody(tables):
    rows = [next_row(table) for table in (tables[0], *tables)]
    assert commit_at_once(rows) == ([None, WriteConflict, None, None], 4)
    assert numbers(tables) == [1, 1, 1]


def test_one_that_fails_neither_fails_nor_loses_the_others(tables):
    rows = [next_row(table) for table in tables]
    rows[1].head = -1
    assert commit_at_once(rows)[0] == [None, IntegrityError, None]
    assert numbers(tables) == [1, 0, 1]


def test_a_write_starts_before_it_is_awaited(tables):
    started = threading.Event()

    async def work_meanwhile():
        durable = committed(tables[0].pk, started.set)
        assert started.wait(30)
        await durable

    asyncio.run(work_meanwhile())


def test_a_row_can_be_sent_again_but_cannot_leave_a_gap(tables):
    row = next_row(tables[0])
    history.insert(row)
    history.insert(row)
    row.number = 3
    with pytest.raises(WriteConflict):
        history.insert(row)
    assert numbers(tables) == [1, 0, 0]


def test_a_table_leaves_memory_with_its_last_socket(tables):
    key = tables[0].key

    async def come_and_go():
        async with registry.attach(key, Client("master", None, "en")) as live:
            async with registry.attach(key, Client("tv", None, "en")):
                pass
            assert await registry.in_memory(key) is live
        return weakref.ref(live)

    gone = asyncio.run(come_and_go())
    gc.collect()
    assert gone() is None
