"""One server on SQLite: killed at random moments, and with a disk that takes no more."""

import os
import random
import resource
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, nullcontext, suppress

import pytest
from msgspec import msgpack
from websockets.exceptions import ConnectionClosed

from tests.support.backups import QUEST
from tests.support.clients import PASSWORD, Cast, Visitor
from tests.support.server import ROOT, full_disk
from tqt.engine.events import Event

pytestmark = pytest.mark.slow

KILLS = int(os.environ.get("TQT_KILLS", "3"))
TABLES = 3
MOST_COMMANDS = 5000


def nth(count):
    """Each command differs from its neighbours, so one that is lost or doubled shows."""
    return 10 + count % 30


def corrections(server, key):
    query = """
        SELECT number, events FROM tables_revision r JOIN tables_table t ON t.id = r.table_id
        WHERE t.key = ? ORDER BY number
    """
    with closing(sqlite3.connect(server.data / "tqt.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        rows = database.execute(query, [key]).fetchall()
    assert [number for number, _events in rows] == list(range(len(rows)))
    events = (each for _n, blob in rows for each in msgpack.decode(blob, type=list[Event]))
    return [int(dict(e.message.params)["new"]) for e in events if e.message.key == "was-set"]


def play_until_cut_off(socket, count):
    """Returns how many commands have been acknowledged in all."""
    with closing(socket), suppress(ConnectionClosed):
        for _command in range(MOST_COMMANDS):
            assert socket.ask(socket.command("lp", "barbarian", value=nth(count))) is None
            count += 1
    return count


def test_a_killed_server_loses_no_acknowledged_command_and_applies_none_twice(own_server):
    warlock, chance, stored = Visitor(own_server).claim(), random.Random(10), {}
    for _table in range(TABLES):
        key = warlock.open_table()
        with closing(warlock.socket(key, "master")) as ew:
            ew.play("join", "barbarian")
            ew.play("begin", seat="ew")
        stored[key] = 0
    for _kill in range(KILLS):
        sockets = {key: warlock.socket(key, "master") for key in stored}
        for key, count in stored.items():
            assert not count or f"→ {nth(count - 1)}." in sockets[key].lines[-1]
        with ThreadPoolExecutor(TABLES) as players:
            played = {k: players.submit(play_until_cut_off, sockets[k], stored[k]) for k in stored}
            time.sleep(chance.uniform(0.02, 0.5))
            own_server.kill()
        own_server.start()
        for key in stored:
            found, acknowledged = corrections(own_server, key), played[key].result()
            # The one that was on its way may have been stored without a word of it.
            assert len(found) - acknowledged in (0, 1)
            assert found == [nth(count) for count in range(len(found))]
            stored[key] = len(found)
    assert all(stored.values())
    print(f"{KILLS} kills, {sum(stored.values())} commands")


@contextmanager
def locked_database(server):
    with closing(sqlite3.connect(server.data / "tqt.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.rule("T23")
@pytest.mark.parametrize(("fault", "cause"), [(full_disk, "disk"), (locked_database, "locked")])
def test_what_cannot_be_stored_is_refused_and_shown_to_nobody(own_server, fault, cause):
    if fault is full_disk and not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit another process")
    with closing(Cast(Visitor(own_server).claim()).begin()) as cast:
        cast.ana.play("move", "barbarian")
        shown = [(dict(each.parts), list(each.lines)) for each in cast.catch_up().sockets]
        key = cast.ana.parts["prompt"].split('data-subject="')[1].split('"')[0]
        with fault(own_server):
            refusals = [cast.ana.attempt("answer", key, "barbarian", faces=["6", "6"])]
            # Each try at a locked database takes five seconds.
            if fault is full_disk:
                refusals.append(cast.ew.ask({"do": "undo", "at": cast.ew.revision}))
                refusals.append(cast.ew.ask({"do": "options", "dice": "app"}))
                refusals.append(cast.ben.ask({"do": "release", "seat": "dwarf"}))
        for refusal in refusals:
            assert (refusal["code"], cause in refusal["text"]) == ("not-stored", True)
        assert [(each.parts, each.lines) for each in cast.catch_up().sockets] == shown
        cast.ana.roll(3, 4)
        assert "may move 7 squares" in cast.tv.catch_up().log
    own_server.kill()
    own_server.start()
    with closing(cast.visitors["tv"].socket(cast.key, "tv")) as tv:
        assert tv.lines == cast.tv.lines


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
@pytest.mark.parametrize("at_a_table", [True, False])
def test_every_page_that_stores_says_that_the_disk_is_full(own_server, at_a_table):
    warlock, latecomer = Visitor(own_server).claim(), Visitor(own_server)
    latecomer.get("/login/")
    key, quest = warlock.open_table(), (ROOT / QUEST).read_bytes()
    # An open table keeps the database open, and without one even reading it takes a write.
    with closing(warlock.socket(key, "master")) if at_a_table else nullcontext():
        with full_disk(own_server):
            pages = [
                latecomer.post("/login/", {"username": "warlock", "password": PASSWORD}),
                warlock.post("/play/0-a/"),
                warlock.upload(quest, "quest.xml"),
                warlock.upload(quest + b" " * 5_000_000, "quest.xml"),
                warlock.post("/campaigns/new/", {"name": "Ours", "party": "dwarf"}),
                warlock.post(f"/t/{key}/delete/"),
            ]
        for page in pages:
            assert (page.status_code, "may be full or read-only" in page.text) == (507, True)
    assert "Quick game" in latecomer.sign_in().get("/").text
    assert latecomer.get(f"/t/{key}/").status_code == 200
