"""What a blow or a shot is likely to do. Bots rank choices by it, and it ignores fumbles."""

from collections import defaultdict
from functools import lru_cache

from tqt.dungeon.model.cards import CROWN, KITE, SKULL
from tqt.engine.dice import Die

Wounds = tuple[float, ...]
"""The chance of losing no LP, 1 LP, and so on."""


@lru_cache(maxsize=1024)
def wounds(die: Die, attack: int, defense: int, shield: str = KITE) -> Wounds:
    whole = sum(die.weights)
    faces = [(face, weight / whole) for face, weight in zip(die.faces, die.weights, strict=True)]
    hits = [((face == SKULL, face == CROWN), chance) for face, chance in faces]
    blocks = [((-(face == shield) - 2 * (face == CROWN), 0), chance) for face, chance in faces]
    odds = {(0, 0): 1.0}
    for throw in [hits] * attack + [blocks] * defense:
        after: dict[tuple[int, int], float] = defaultdict(float)
        for (skulls, crowns), so_far in odds.items():
            for (skull, crown), chance in throw:
                after[max(0, skulls + skull), crowns + crown] += so_far * chance
        odds = after
    lost = [0.0] * (max(0, attack) + 1)
    for dealt, chance in odds.items():
        lost[sum(dealt)] += chance
    return tuple(lost)


@lru_cache(maxsize=4096)
def together(first: Wounds, second: Wounds) -> Wounds:
    lost = [0.0] * (len(first) + len(second) - 1)
    for some, chance in enumerate(first):
        for more, other_chance in enumerate(second):
            lost[some + more] += chance * other_chance
    return tuple(lost)


def toll(lost: Wounds, lp: int) -> tuple[float, float]:
    """The LP that a figure with so many can expect to lose, and the chance that it loses all."""
    return sum(min(lp, n) * chance for n, chance in enumerate(lost)), sum(lost[max(0, lp) :])
