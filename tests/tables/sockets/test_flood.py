"""Phones that flood, stop reading or open many sockets."""

import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.clients import PATIENCE
from tqt.site.guards import throttle
from tqt.site.guards.throttle import BURST, MESSAGES_A_SECOND, SHARE, Throttle
from tqt.tables.sockets import client as clients
from tqt.tables.sockets.consumers import MOST_SOCKETS
from tqt.tables.sockets.protocol import TRY_LATER, TURNED_AWAY, Update


class Clock:
    """Time that passes only by sleeping and working."""

    def __init__(self, monkeypatch):
        self.worked = self.slept = self.rested = 0.0
        monkeypatch.setattr(throttle, "monotonic", lambda: self.now)
        monkeypatch.setattr(throttle, "thread_time", lambda: self.worked)
        monkeypatch.setattr(throttle.asyncio, "sleep", self._sleep)

    @property
    def now(self):
        return self.worked + self.slept + self.rested

    async def _sleep(self, seconds):
        self.slept += seconds

    def send(self, messages, work, rest=0.0):
        async def handle():
            self.worked += work
            self.rested += rest

        async def each():
            for _message in range(messages):
                await share.run(handle)

        share = Throttle()
        # Nothing in it waits, so it needs no event loop.
        with pytest.raises(StopIteration):
            each().send(None)


def test_sixty_commands_a_second_are_never_held_up(monkeypatch):
    clock = Clock(monkeypatch)
    clock.send(6000, work=0.005, rest=1 / 60 - 0.005)
    assert clock.slept == 0


def test_a_flood_of_quick_messages_is_slowed_to_the_rate(monkeypatch):
    clock = Clock(monkeypatch)
    clock.send(6000, work=0)
    assert clock.now == pytest.approx(6000 / MESSAGES_A_SECOND - BURST)


def test_a_flood_of_slow_requests_leaves_half_the_time_to_others(monkeypatch):
    clock = Clock(monkeypatch)
    clock.send(6000, work=0.05)
    assert clock.worked / (clock.now + BURST) == pytest.approx(SHARE, rel=0.01)


def test_reconnecting_is_limited_too(monkeypatch):
    clock, share = Clock(monkeypatch), Throttle()
    assert 20 < sum(share.may_connect() for _attempt in range(1000)) < 50
    clock.rested += 1
    assert share.may_connect()


@pytest.mark.rule("T22")
@pytest.mark.parametrize("length", [1, 500_000])
def test_the_queue_of_a_phone_that_has_stopped_reading_is_bounded(length):
    phone = clients.Client("phone", 1, "en")
    for _update in range(2 * clients.BACKLOG):
        phone.send(Update(log=["x" * length]))
    *queued, code = (phone.outbox.get_nowait() for _each in range(phone.outbox.qsize()))
    assert (code, phone.outbox.characters) == (TRY_LATER, 0)
    assert len(queued) <= 256
    assert sum(map(len, queued)) < 3_000_000


def deaf(visitor, key):
    """A phone's socket that takes one message and then no more."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    line.connect(("127.0.0.1", visitor.server.port))
    options = {"additional_headers": visitor.cookie_header, "max_queue": 1, "ping_interval": None}
    return connect(visitor.socket_address(key, "phone"), sock=line, **options).__enter__()


@pytest.mark.rule("T22")
@pytest.mark.slow
def test_tables_play_on_while_one_phone_stops_reading_and_another_floods(server, cast, seat_cast):
    other, enough = seat_cast().begin(), Event()
    with_ana = cast.begin().ew.parts["devices"]
    cast.ana.close()
    cast.ew.until(lambda ew: ew.parts["devices"] != with_ana)
    memory = psutil.Process(server.pid).memory_info().rss
    ana = deaf(cast.visitors["ana"], cast.key)
    cast.ew.until(lambda ew: ew.parts["devices"] == with_ana)
    # Each of these sends her the whole screen, so the network's own buffers soon fill.
    for _tap in range(500):
        ana.send('{"do":"release","seat":"barbarian"}')
        ana.send('{"do":"take","seat":"barbarian"}')
    nonsense = json.dumps(cast.ben.command("move", "dwarf"))

    def flood():
        """Always 200 ahead of the answers, and each of them is answered."""
        for sent in range(100_000):
            cast.ben.connection.send(nonsense)
            while sent >= 200 and "refused" not in cast.ben._next():
                pass
            if enough.is_set() and sent > (BURST + 1) * MESSAGES_A_SECOND:
                break

    with ThreadPoolExecutor(1) as pool:
        flooding = pool.submit(flood)
        try:
            for lp in (3, 4, 5, 2):
                for table in (cast, other):
                    table.ew.play("lp", "dwarf", value=lp)
                    assert f"→ {lp}." in table.tv.catch_up().log
        finally:
            enough.set()
        flooding.result()
    # The table lets her go while she is still not reading.
    cast.ew.until(lambda ew: ew.parts["devices"] != with_ana)
    assert psutil.Process(server.pid).memory_info().rss - memory < 40_000_000
    with pytest.raises(ConnectionClosed):
        for _message in range(2000):
            ana.recv(PATIENCE)
    back = cast.visitors["ana"].socket(cast.key, "phone")
    back.do("take", seat="barbarian")
    back.play("move", "barbarian")
    back.close()


def test_one_socket_too_many_closes_that_phones_oldest(cast):
    sockets = [cast.visitors["ana"].socket(cast.key, "phone") for _tab in range(MOST_SOCKETS)]
    with pytest.raises(ConnectionClosed) as closed:
        cast.ana.catch_up()
    assert closed.value.rcvd.code == TRY_LATER
    for each in (*sockets, cast.ben):
        each.catch_up().close()


def test_a_seats_token_is_long_stored_hashed_and_dies_with_its_phone(server, cast):
    token = cast.visitors["ben"].http.cookies[f"tqt_{cast.key}"]
    with closing(sqlite3.connect(server.data / "tqt.sqlite3")) as database:
        rows = database.execute("SELECT * FROM tables_device ORDER BY id").fetchall()
    assert len(token) >= 32
    assert token not in str(rows)
    cast.ew.do("expel", device=[row for row in rows if "Ben" in row][-1][0])
    # Unasked: the phone sends nothing.
    with pytest.raises(ConnectionClosed) as closed:
        cast.ben.connection.recv(PATIENCE)
    assert closed.value.rcvd.code == TURNED_AWAY
    with pytest.raises(ConnectionClosed):
        cast.visitors["ben"].socket(cast.key, "phone")
