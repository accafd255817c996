"""Addiction to liquid silver (H25), from one adventure to the next."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.cards import CROWN, FUMBLE
from tqt.engine.dice import Die

VIAL = "liquid_silver"
NEEDED = 2
STREAK = 3
REHABILITATION = 5


def least(modifier: int) -> int:
    """The lowest number that passes. Above 6, only a crown does."""
    return max(1, NEEDED - modifier)


def passes(face: str, modifier: int) -> bool:
    return face == CROWN or (face != FUMBLE and int(face) >= least(modifier))


def chance_of_passing(die: Die, modifier: int) -> Fraction:
    pairs = zip(die.faces, die.weights, strict=True)
    return Fraction(
        sum(weight for face, weight in pairs if passes(face, modifier)), sum(die.weights)
    )


class Habit(Struct, frozen=True):
    stage: int = 0
    failed: int = 0
    """Tests failed in a row, as `passed` counts those passed."""
    passed: int = 0
    vials: int = 0
    """Drunk during the last adventure played. A dose before it is not among them."""
    detoxed: bool = False

    @property
    def needs_dose(self) -> bool:
        return self.stage >= 2

    def is_tested(self, *, dosed: bool) -> bool:
        return not dosed if self.needs_dose else self.stage == 1 and self.vials > 0

    @property
    def modifier(self) -> int:
        return -self.vials or int(self.needs_dose)

    @property
    def least(self) -> int:
        return least(self.modifier)

    def passes(self, face: str) -> bool:
        return passes(face, self.modifier)

    def after(self, passed: bool | None, vials: int) -> "Habit":
        """At the end of an adventure. With no test, `passed` is None and both streaks break."""
        if self.stage == 0:
            return Habit(2 if self.detoxed else 1, vials=vials) if vials else replace(self, vials=0)
        failures = self.failed + 1 if passed is False else 0
        successes = self.passed + 1 if passed else 0
        if failures >= STREAK and self.stage < 3:
            return Habit(self.stage + 1, vials=vials)
        if successes >= STREAK and self.stage > 1:
            return Habit(self.stage - 1, vials=vials)
        return Habit(self.stage, failures, successes, vials)
