"""The chances of a single die. `blow.py` has the odds of a whole attack."""

from fractions import Fraction

from tqt.engine.dice import Die


def chance(die: Die, face: str, dice: int = 1) -> float:
    """The chance that a roll of so many dice shows the face at least once."""
    return 1 - (1 - die.weights[die.faces.index(face)] / sum(die.weights)) ** dice


def percent(odds: Fraction) -> str:
    """A rounded percentage without the sign. Only the impossible is 0, and the certain 100."""
    rounded = int(100 * odds + Fraction(1, 2))
    return "<1" if odds and not rounded else ">99" if odds < 1 and rounded == 100 else str(rounded)
