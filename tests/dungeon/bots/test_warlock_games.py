"""Whole games on a small map, on the app's dice."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.support.dungeon.random_play import some_switches
from tests.support.dungeon.stage import draw
from tests.support.engine.bots import AtRandom
from tqt.dungeon.bots.warlock.bot import Warlock
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.rules.switches import PRESETS
from tqt.engine import bots
from tqt.engine.lab.games import set_up
from tqt.engine.match import Match
from tqt.engine.seats import MASTER

HALL = """
    H . . . . . o . a
    F . I . . g . . .
    T . . . = . g . x
    . . . . . . s . .
"""
CAST = {"o": "orc", "a": "goblin_archer", "g": "goblin", "s": "spider", "x": "hexer"}
STURDY = {kind: {"lp": 20} for kind in ("hero", "friend", "third")}


def steps(seed, warlock, switches=(), rounds=3):
    """The party plays at random. A command that is refused raises."""
    scenario, party = draw(HALL, legend=CAST, sheets=STURDY, traps=[{"kind": "pit", "at": (3, 1)}])
    game = TseuQuesT(replace(scenario, switches=switches))
    start = [*(("join", seat) for seat in party), ("begin", "")]
    match = Match.start(game, str(seed).encode())
    players = {MASTER: warlock(game.primer)} | {s: AtRandom(s, f"{s}{seed}") for s in party}
    match, seat = set_up(match, start), ""
    while match.state.round <= rounds:
        if match.state.prologue and not match.prompt:
            match = set_up(match, [("proceed", "")])
        if not (choice := bots.next_command(match, players, seat)):
            return
        seat, command = choice
        match = match.submit(bots.window_of(match, seat).viewer, command).match
        yield match.state


def damage(seed, warlock):
    *_earlier, last = steps(seed, warlock)
    return sum(20 - last.figures[id].lp for id in last.party)


def test_it_deals_at_least_twice_the_damage_of_a_random_warlock():
    planned = sum(damage(seed, Warlock) for seed in range(5))
    random = sum(damage(seed, lambda _primer: AtRandom(MASTER, "ew")) for seed in range(5))
    assert planned >= 2 * random > 0


@pytest.mark.parametrize(
    "switches", [*PRESETS.values(), *(some_switches(Random(n), 0.7) for n in range(3))]
)
def test_under_any_rules_it_keeps_the_game_going_and_is_never_refused(switches):
    *_earlier, last = steps(1, Warlock, switches)
    assert last.round == 4 or last.phase == "ended"


class Forgetful:
    def __init__(self, primer):
        self.primer = primer

    def decide(self, window):
        return Warlock(self.primer).decide(window)


def test_a_new_warlock_can_take_over_at_any_moment():
    assert list(steps(2, Forgetful)) == list(steps(2, Warlock))
