"""How fast the bots are: a run of the lab, and the plan for a Warlock's turn."""

import json
import statistics
import tempfile
import time

import msgspec

from tests.bench.arena import HALL, PARTY, adventure
from tests.support.server import Server
from tqt.dungeon import content
from tqt.dungeon.bots.warlock.planner import propose
from tqt.dungeon.game import Scenario, TseuQuesT
from tqt.dungeon.model.adventure import Adventure
from tqt.engine.bots import window_of
from tqt.engine.commands import Command
from tqt.engine.lab.games import set_up
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, MASTER

MONSTERS = 12
KINDS = ("goblin", "orc", "skeleton", "zombie")


def measure(quick: bool) -> dict:
    """A quick run plays the same 100 games, and plans fewer turns."""
    return {
        "simulate_100_s": round(simulate_100(), 1),
        "warlock_plan_ms": round(statistics.median(plan_times(3 if quick else 15)), 1),
    }


def simulate_100():
    """The whole command, on a data folder that is already set up."""
    with tempfile.TemporaryDirectory() as folder:
        install = Server(folder)
        install.run("adventures").check_returncode()
        start = time.perf_counter()
        done = install.run("simulate", "0-a", "--games", 100, "--json")
        seconds = time.perf_counter() - start
    report = json.loads(done.stdout)
    assert (report["games"], report["errors"]) == (100, 0), report["mishaps"]
    return seconds


def plan_times(turns):
    squares = [(x, y) for y in (HALL[0], HALL[-1]) for x in range(2, 20, 3)]
    monsters = [{"kind": KINDS[n % len(KINDS)], "at": at} for n, at in enumerate(squares)]
    hall = msgspec.convert(adventure() | {"monsters": monsters}, Adventure)
    scenario = Scenario(hall, content.bundled())
    opening = [*(("join", kind) for kind in PARTY), ("begin", ""), ("deal", "")]
    for number in range(turns):
        match = set_up(Match.start(TseuQuesT(scenario), bytes([number])), opening)
        while (seat := match.state.turn) != MASTER:
            match = match.submit(GAME_MASTER, Command("end_turn", seat, match.stamp(seat))).match
        # A new game, so that nothing is remembered from the turns before.
        game = TseuQuesT(scenario)
        window = window_of(Match.load(game, match.dump()), MASTER)
        start = time.perf_counter()
        proposal = propose(window, game.primer)
        yield (time.perf_counter() - start) * 1000
        assert len(proposal.orders) == MONSTERS
