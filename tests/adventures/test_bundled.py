"""The teaching adventures, each walked from its start to a win while the monsters stand still."""

from typing import get_args

import pytest

from adventures import library
from tests.adventures.kit import begin, play
from tests.dungeon.stage import Stage, door
from tqt.dungeon import content
from tqt.dungeon.adventure import TrapKind
from tqt.dungeon.game import Scenario
from tqt.dungeon.grid import distance

ADVENTURES = {entry.id: entry.adventure for entry in library.bundled()}
LUCK = {"move": "6", "attack": "skull", "dodge": "crown"}


class Walk(Stage):
    """A lone knight, whose blows all land and whom every trap misses."""

    def __init__(self, id):
        super().__init__(Scenario(ADVENTURES[id], content.bundled()), party=["knight"])

    def act(self, verb, **aim):
        for _turn in range(3):
            if verb in ("step", "open") and not self.state.move and not self.barred("move"):
                self.do("move", "knight")
                self.be_lucky()
            offer = self.offer(verb, "knight")
            wanted = aim.get("square") or aim.get("value")
            if not offer.barred and wanted in (offer.squares or offer.values or ()):
                break
            self.skip_to("knight")
        self.do(verb, "knight", **aim)
        self.be_lucky()

    def barred(self, verb):
        return self.offer(verb, "knight").barred

    def be_lucky(self):
        while self.prompt:
            self.roll(f"{LUCK.get(self.prompt.key, 'kite')} " * self.prompt.roll.count)
        if self.state.turn != "knight":
            self.end_turn()

    def go(self, *squares):
        for square in squares:
            while self["knight"].square != square:
                self.act("step", square=square)

    def through(self, a, b):
        self.go(a)
        self.act("open", value=door(a, b))
        self.go(b)

    def slay(self, stand, at):
        self.go(stand)
        [foe] = [f.id for f in self.state.figures.values() if f.on_board and f.square == at]
        while self[foe].on_board:
            self.act("attack", value=foe)

    def wins_by(self, exit):
        self.go(exit)
        if not self.state.move:
            self.skip_to("knight")
            self.move("knight", "1 1")
        self.do("leave", "knight")
        return self.state.phase == "ended" and self.state.won


def test_the_cat_is_behind_a_secret_door():
    walk = Walk("0-b")
    walk.act("search", value="traps")
    walk.act("search", value="traps")
    assert walk.state.traps == {"spear-3E1": "known", "pit-3-3": "known"}
    walk.through((2, 3), (2, 4))
    walk.through((2, 6), (2, 7))
    walk.through((3, 8), (4, 8))
    walk.go((4, 9), (6, 9))
    walk.through((6, 8), (7, 8))
    walk.slay((11, 8), (11, 7))
    walk.slay((13, 8), (13, 9))
    walk.act("search", value="doors")
    walk.slay((17, 8), (18, 8))
    walk.go((19, 10))
    walk.act("operate:chest", square=(19, 11))
    assert walk.wins_by((18, 6))


def test_the_foreman_is_behind_a_lever_that_takes_a_jump():
    walk = Walk("0-c")
    walk.through((3, 1), (4, 1))
    walk.through((5, 1), (6, 1))
    walk.slay((12, 2), (13, 2))
    walk.through((16, 1), (17, 1))
    walk.through((17, 1), (18, 1))
    walk.through((20, 3), (20, 4))
    walk.through((20, 5), (20, 6))
    walk.go((20, 9), (17, 9))
    walk.through((15, 8), (14, 8))
    walk.through((13, 8), (12, 8))
    walk.go((11, 8), (11, 10))
    walk.act("operate:lever", square=(12, 10))
    walk.go((9, 10), (6, 9), (5, 8))
    walk.slay((3, 9), (2, 9))
    assert walk.wins_by((1, 10))


def test_mr_vesper_can_be_reached_without_a_spell():
    walk = Walk("0-d")
    walk.through((3, 1), (4, 1))
    walk.through((6, 1), (7, 1))
    walk.through((8, 3), (8, 4))
    walk.through((8, 5), (8, 6))
    walk.go((11, 6))
    walk.through((11, 7), (12, 7))
    walk.through((12, 7), (13, 7))
    walk.slay((17, 8), (17, 9))
    assert walk.wins_by((18, 6))


def test_every_kind_of_trap_is_taught():
    kinds = {trap.kind for adventure in ADVENTURES.values() for trap in adventure.traps}
    assert kinds == set(get_args(TrapKind))


@pytest.mark.parametrize("id", ADVENTURES)
def test_a_full_party_starts_together_and_plays(id):
    adventure = ADVENTURES[id]
    assert max(distance(adventure.starts[0], start) for start in adventure.starts) <= 3
    assert play(begin(adventure), 150).state.round > 1
