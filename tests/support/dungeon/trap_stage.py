"""A stage that puts any kind of figure in front of a trap, and moves it there in any way."""

from tests.support.dungeon.invariants import Change, invariants
from tests.support.dungeon.spells import SpellStage, cast, spell
from tqt.dungeon.model.cards import Sheet
from tqt.dungeon.rules.effects.figures.push import Push
from tqt.dungeon.rules.effects.magic.free_square import Teleport
from tqt.dungeon.rules.effects.magic.summon import Summon
from tqt.dungeon.rules.house.campaign.followers import hirer_of
from tqt.engine.seats import GAME_MASTER

START, TRAP, BEYOND = (2, 1), (3, 1), (4, 1)
HALL = """
    . . . . . . . .
    . . . . . . . .
    . . H . . . . .
    . . . . . . . .
    T . . . . . . .
"""
SPELLS = {
    "call": spell(Summon("gust")),
    "shove": spell(Push(), target="figure"),
    "blink": spell(Teleport(), target="free_square"),
}
PLAIN = {"attack": 1, "defense": 1, "max_move": 4, "lp": 8}
SHEETS = {
    "gust": Sheet("Gust", rank="elemental", **PLAIN),
    "squire": Sheet("Squire", rank="follower", **PLAIN),
    "minion": Sheet("Minion", rank="henchman", **PLAIN),
    "giant": Sheet("Giant", rank="henchman", tags=("large",), **PLAIN),
}
SWITCHES = ("followers", "large", "transport", "training", "running")


class TrapStage(SpellStage):
    """One figure stands before a known trap. Every command is held to the invariants."""

    def __init__(self, kind, trap, *switches, sheets=None):
        traps = [{"kind": trap, "at": TRAP, "damage": 1}]
        super().__init__(
            HALL, SPELLS, *SWITCHES, *switches, sheets=SHEETS | (sheets or {}), traps=traps
        )
        self.do("trap", self.scenario.adventure.traps[0].id, value="known")
        self.id = getattr(self, f"_{kind}")()

    def send(self, viewer, command, once=None):
        before, logged = self.match, len(self.events)
        super().send(viewer, command, once)
        for invariant in invariants():
            invariant(Change(before, command, self.match, tuple(self.events[logged:])))

    @property
    def figure(self):
        return self[self.id]

    def _adventurer(self):
        self.do("place", "third", square=START)
        return "third"

    def _caster(self):
        self.do("place", "hero", square=START)
        return "hero"

    def _latecomer(self):
        self.do("add", "cast", square=START, value="friend")
        return "friend"

    def _helpless(self):
        self.do("mp", self._adventurer(), value=-1)
        return "third"

    def _carrier(self):
        self.do("add", "cast", square=(1, 1), value="friend")
        self._adventurer()
        self.skip_to("third")
        self.do("carry", "third", value="friend")
        self.choose("yes")
        self.skip_to("hero")
        return "third"

    def _passenger(self):
        self._carrier()
        return "friend"

    def _follower(self):
        self.do("follower", "hero", value="squire")
        assert self["f-hero-0"].square == START
        return "f-hero-0"

    def _elemental(self):
        cast(self, "call")
        self.choose(START)
        return "e-call"

    def _henchman(self, kind="minion"):
        self.do("add", "cast", square=START, value=kind)
        return "m1"

    def _large(self):
        self._henchman("giant")
        if self.offer("swing", "m1") and (1, 1) in self.offer("swing", "m1").squares:
            self.do("swing", "m1", square=(1, 1))
        assert set(self.view().tokens[-1].squares) == {START, (1, 1)}
        return "m1"

    def give_it_the_turn(self):
        self.skip_to(self.figure.seat)
        if self.figure.summoner:
            self.do(f"control:{self.id}", "hero")
        elif hirer_of(self.figure):
            self.end_turn()

    def walked(self):
        self.give_it_the_turn()
        if self.offer("move", self.id):
            self.sneak(self.id, "4")
        self.step(self.id, TRAP)

    def ran(self):
        self.give_it_the_turn()
        self.do("run", self.id)
        self.roll("1 1 2")
        self.step(self.id, TRAP)

    def led(self):
        self.give_it_the_turn()
        self.move(self.id, "fumble 1", "2 2")
        self.do("step", self.id, square=TRAP, by=GAME_MASTER)

    def pushed(self):
        cast(self, "shove", START)
        if self.prompt.key == "which-one":
            self.choose(self.id)
        self.choose(TRAP)

    def shoved(self):
        """The hero comes beside it on a fumbled move."""
        self.do("place", "hero", square=(2, 3))
        self.move("hero", "fumble 5")
        self.step("hero", (2, 2))
        if self.prompt.key == "shove":
            self.choose(self.id)
        self.choose(TRAP)

    def teleported(self):
        cast(self, "blink", TRAP)

    def suffer(self):
        """A trap's die is a skull, no defense blocks it, and a dodge shows a number."""
        while prompt := self.prompt:
            if not prompt.roll:
                self.choose(BEYOND)
            else:
                self.roll(" ".join(["3" if prompt.key == "dodge" else "skull"] * prompt.roll.count))


WALKERS = ("adventurer", "latecomer", "carrier", "follower", "elemental", "henchman", "large")
