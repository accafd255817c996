"""The measures of live tables. docs/performance.md gives the method."""

import asyncio
import statistics
import tempfile
import urllib.request
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import perf_counter

import psutil

from tests.bench import load, ours, peer, phone
from tests.bench.ours import Ours
from tests.bench.peer import Peer
from tests.support.browser.screens import find_chromium
from tests.support.server import NO_PROXY, Server

WARM_UP = 20
MANY, CROWD, LONG_GAME = 50, 200, 5000


def median(samples, verb=None):
    return statistics.median(s.ms for s in samples if s.ms and verb in (None, s.verb))


def p99(samples):
    times = [sample.ms or load.PATIENCE * 1000 for sample in samples]
    return statistics.quantiles(times, n=100, method="inclusive")[98]


async def drive(tables, manner, *settings):
    for table in tables:
        await table.open()
    await asyncio.sleep(0.5)
    try:
        return await manner(tables, *settings)
    finally:
        await asyncio.gather(*(table.close() for table in tables))


def lost(tables, samples):
    return max(sum(table.unstored() for table in tables), sum(not s.ms for s in samples))


def games_of_one(quick):
    commands = WARM_UP + (100 if quick else 600)
    orders = [["usual", "usual", 0], ["usual", "vast", 0], ["long", "usual", LONG_GAME]]
    veteran = ["usual", "usual", 0, commands, "Veteran"]
    return [*([*order, commands] for order in orders), veteran, ["phone", "usual", 0, 40]]


def one_table(server, games):
    """Ours and the peer's take turns, as do the vast map, the long game and the Veteran's."""
    *prepared, watched = games
    commands = len(prepared[0]["script"])
    start = perf_counter()
    with server:
        urllib.request.build_opener(NO_PROXY).open(f"{server.url}/login/").read()
        figures = {"start_s": perf_counter() - start}
        tables = [Ours(server, each) for each in prepared]
        with peer.serving() as port:
            everyone = [*tables, *([Peer(port)] if port else [])]
            runs = [run[WARM_UP:] for run in asyncio.run(drive(everyone, load.in_turn, commands))]
        assert not lost(tables, [sample for run in runs for sample in run])
        figures |= phone.measure(server, watched) if find_chromium() else {}
    usual, vast, long, veteran, *theirs = runs
    sizes = [size for sample in usual if sample.verb == "step" for size in sample.sizes]
    return figures | {
        "mix": dict(Counter(sample.verb for sample in usual).most_common()),
        "one_table_p50_ms": median(usual),
        "one_table_p99_ms": p99(usual),
        "veteran_p50_ms": median(veteran),
        "peer_one_table_p50_ms": median(*theirs) if theirs else None,
        "move_p50_ms": median(usual, "step"),
        "move_bytes": round(statistics.mean(sizes)),
        "move_bytes_max": max(sizes),
        "vast_map_ratio": median(vast, "step") / median(usual, "step"),
        "long_game_ratio": median(long, "step") / median(usual, "step"),
        "storage_mb_per_1000": prepared[2]["bytes"] / prepared[2]["revision"] / 1000,
    }


def games_of_many(quick):
    """Each table plays a game of its own, from a different point."""
    seconds, rounds = (8, 3) if quick else (60, 15)
    many = [[f"many {n}", "usual", n % 25, seconds] for n in range(MANY)]
    return many + [[f"crowd {n}", "usual", n % 7, rounds] for n in range(CROWD)]


def many_tables(server, games):
    seconds, rounds = len(games[0]["script"]), len(games[-1]["script"])
    with server:
        tables = [Ours(server, each) for each in games]
        many = asyncio.run(drive(tables[:MANY], load.at_once, seconds, 1))
        crowd, peak = asyncio.run(drive(tables[MANY:], _weighed, rounds, server.pid))
        missing = lost(tables, many + crowd)
    with peer.serving() as port:
        peers = [Peer(port) for _table in range(MANY)]
        theirs = port and asyncio.run(drive(peers, load.at_once, seconds, 1))
    return {
        "many_tables_p99_ms": p99(many),
        "peer_many_tables_p99_ms": p99(theirs) if theirs else None,
        "crowd_p99_ms": p99(crowd),
        "lost": missing,
        "rss_mb": peak / 1e6,
    }


async def _weighed(tables, rounds, pid):
    """The server's largest resident size, looked at every second."""
    server, peak = psutil.Process(pid), 0
    playing = asyncio.create_task(load.at_once(tables, rounds, 4))
    while not playing.done():
        await asyncio.wait([playing], timeout=1)
        peak = max(peak, server.memory_info().rss)
    return playing.result(), peak


PARTS = {"one": (games_of_one, one_table), "many": (games_of_many, many_tables)}


def measure(parts, quick):
    """The data folders are filled side by side, and all before anything is timed."""
    with tempfile.TemporaryDirectory() as folder:
        servers = [Server(Path(folder) / part) for part in parts]
        with ThreadPoolExecutor() as pool:
            games = list(pool.map(ours.prepare, servers, [PARTS[p][0](quick) for p in parts]))
        figures = {}
        for part, server, own in zip(parts, servers, games, strict=True):
            figures |= PARTS[part][1](server, own)
        return figures
