"""How two dice fare against a number, and the chance of that. Nothing here knows the state."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from typing import Literal

from tqt.questcards.cards import Ability, Span

Dice = tuple[int, int]
Result = Literal["success", "tie", "fail"]

THROWS: list[Dice] = list(product(range(1, 7), range(1, 7)))


def within(span: Span | None, total: int) -> bool:
    return span is not None and span[0] <= total <= span[1]


@dataclass(frozen=True)
class Test:
    target: int
    bonus: int = 0
    penalty: int = 0
    resistance: int = 0
    abilities: tuple[Ability, ...] = ()
    succeeds: tuple[Span, ...] = ()
    rerolls: dict[int, int] = field(default_factory=dict)
    """For each natural total that allows one, the best bonus on offer."""
    bereft: tuple["Test", ...] = ()
    """The same test after each face of the die that takes an Item (I), if that can happen."""


@dataclass(frozen=True)
class Verdict:
    result: Result
    total: int
    how: Literal["plain", "doubles", "failure", "natural", "automatic"] = "plain"
    effects: tuple[str, ...] = ()
    reroll: int | None = None
    """What a Reroll would add, with every penalty taken off, if one is allowed."""


def judge(test: Test, dice: Dice) -> Verdict:
    """Doubles, the card's interrupt, a natural success, the player's interrupt, then bonuses."""
    natural = sum(dice)
    if natural in (2, 12):
        return Verdict("success" if natural == 12 else "fail", natural, "doubles")
    effects = tuple(e for each in test.abilities if within(each.on, natural) for e in each.effects)
    penalty = test.penalty + effects.count("H")
    if "F" in effects:
        return Verdict("fail", natural, "failure", effects)
    if natural - penalty > test.target:
        return Verdict("success", natural - penalty, "natural", effects)
    if any(within(span, natural) for span in test.succeeds):
        return Verdict("success", natural, "automatic", effects)
    total, reroll = natural + test.bonus - penalty, test.rerolls.get(natural)
    reroll = None if reroll is None else reroll - penalty - test.resistance
    return Verdict(_compare(total, test.target), total, "plain", effects, reroll)


def judge_reroll(target: int, added: int, dice: Dice) -> Verdict:
    natural = sum(dice)
    if natural in (2, 12):
        return Verdict("success" if natural == 12 else "fail", natural, "doubles")
    return Verdict(_compare(natural + added, target), natural + added)


def _compare(total: int, target: int) -> Result:
    return "success" if total > target else "tie" if total == target else "fail"


def reroll_chance(target: int, added: int) -> Fraction:
    good = sum(judge_reroll(target, added, dice).result == "success" for dice in THROWS)
    return Fraction(good, len(THROWS))


def chance(test: Test) -> Fraction:
    """Of a success, for a player who rerolls whenever the roll has not succeeded."""
    total = Fraction(0)
    for dice in THROWS:
        robbed = test.bereft and "I" in judge(test, dice).effects
        tests = test.bereft if robbed else (test,)
        total += Fraction(sum(_prospect(each, dice) for each in tests), len(tests))
    return total / len(THROWS)


def _prospect(test: Test, dice: Dice) -> Fraction:
    verdict = judge(test, dice)
    if verdict.result == "success":
        return Fraction(1)
    return Fraction(0) if verdict.reroll is None else reroll_chance(test.target, verdict.reroll)


def percent(odds: Fraction) -> int:
    return round(100 * odds)
