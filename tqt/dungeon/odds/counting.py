"""How often each number of impacts gets through. It knows pools and dice, and no figures.

Weights are whole numbers over a common total, so the result is exact.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import comb
from operator import mul
from typing import NamedTuple

from tqt.dungeon.model.cards import CROWN, FUMBLE, KITE, OVAL, SKULL
from tqt.dungeon.rules.basic.combat.strikes import count_blocks
from tqt.dungeon.rules.hooks.odds import Reroll
from tqt.engine.dice import Die

FACES = (SKULL, KITE, OVAL, CROWN, FUMBLE)

Hand = tuple[int, ...]
"""How many dice show each face, or each kind of face."""
HandKind = tuple[bool, bool, bool]
"""Whether it has an oval, a crown, and anything but skulls and crowns. No rule asks more of a hand
before the defense is rolled."""


class FumbleEffect(NamedTuple):
    """What one side's fumble rolls do to the blow."""

    negates: int = 0
    lost: bool = False
    """It misses, or falls on somebody else."""
    counter: bool = False
    disarmed: bool = False
    wreck: bool = False
    no_items: bool = False
    no_cover: bool = False


FumbleOdds = tuple[tuple[tuple[FumbleEffect, int], ...], ...]
"""For no fumble roll, for one, and so on to the most. Each has the same total weight."""


class Attack(NamedTuple):
    die: Die
    dice: int
    reroll: Reroll
    mends: bool
    """It gives up a crown to be rid of a fumble."""
    fumble_odds: FumbleOdds


class Defense(NamedTuple):
    die: Die
    shield: str
    cover: int
    mends: bool
    fumble_odds: FumbleOdds
    only_if_useful: bool


class Landing(NamedTuple):
    skulls: int
    """Those that were not blocked."""
    crowns: int
    disarmed: bool


class Count(NamedTuple):
    landings: dict[Landing, int]
    """Without the blows that are lost."""
    total: int


@lru_cache(maxsize=256)
def spread(weights: tuple[int, ...], dice: int) -> dict[Hand, int]:
    """Each way in which so many dice can share out the faces."""
    if len(weights) == 1:
        return {(dice,): weights[0] ** dice}
    first, *middle, last = weights
    # The hands of the faces so far, for each number of dice.
    hands: list[list[tuple[Hand, int]]] = [[((n,), first**n)] for n in range(dice + 1)]
    for weight in middle:
        hands = [_with_face(hands, weight, n) for n in range(dice + 1)]
    return dict(pair for pair in _with_face(hands, last, dice) if pair[1])


def _with_face(
    hands: list[list[tuple[Hand, int]]], weight: int, dice: int
) -> list[tuple[Hand, int]]:
    shares = [(hands[dice - n], (n,), comb(dice, n) * weight**n) for n in range(dice + 1)]
    return [(hand + more, ways * often) for rest, more, often in shares for hand, ways in rest]


def _weights(die: Die) -> tuple[int, ...]:
    given = dict(zip(die.faces, die.weights, strict=True))
    return tuple(given.get(face, 0) for face in FACES)


def _rerolled(weights: tuple[int, ...], dice: int, reroll: Reroll) -> Iterator[tuple[Hand, int]]:
    """Skulls, shields, whether an oval is among those, crowns and fumbles."""
    skull, kite, oval, crown, fumble = weights
    if reroll == "one":
        yield from _one_rerolled(weights, dice)
        return
    if reroll == "all":
        shields, either = kite + oval, kite + oval + sum(weights)
        skull, crown, fumble = skull * either, crown * either, fumble * either
        kite, oval = kite * shields, oval * shields
    mixes = [(kite**n, (kite + oval) ** n - kite**n) for n in range(dice + 1)]
    for (skulls, shields, crowns, fumbles), ways in spread((skull, 1, crown, fumble), dice).items():
        for ovals, often in enumerate(mixes[shields]):
            if often:
                yield (skulls, shields, ovals, crowns, fumbles), ways * often


def _one_rerolled(weights: tuple[int, ...], dice: int) -> Iterator[tuple[Hand, int]]:
    """The hands after one shield is rerolled: an oval if there is one, or else a kite."""
    for hand, ways in spread(weights, dice).items():
        for face, weight in enumerate(weights):
            after = list(hand)
            if hand[1] or hand[2]:
                after[2 if hand[2] else 1] -= 1
                after[face] += 1
            skulls, kites, ovals, crowns, fumbles = after
            yield (skulls, kites + ovals, ovals, crowns, fumbles), ways * weight


@lru_cache(maxsize=256)
def attack_hands(attack: Attack) -> dict[HandKind, dict[Hand, int]]:
    """Skulls, shields, crowns and fumble rolls, grouped by what the optional rules look for."""
    die, dice, reroll, mends, fumble_odds = attack
    most = len(fumble_odds) - 1
    hand_kinds: dict[HandKind, dict[Hand, int]] = defaultdict(lambda: defaultdict(int))
    for (skulls, shields, ovals, crowns, fumbles), ways in _rerolled(_weights(die), dice, reroll):
        other = skulls + crowns < dice
        if mends and crowns and fumbles:
            crowns, fumbles = crowns - 1, fumbles - 1
        hand_kind = ovals > 0, crowns > 0, other
        hand_kinds[hand_kind][skulls, shields, crowns, fumbles if fumbles < most else most] += ways
    return dict(hand_kinds)


@lru_cache(maxsize=256)
def fumbling(attack: Attack) -> tuple[int, int]:
    """The weight of the hands that call for a fumble roll, and of all hands."""
    groups = attack_hands(attack).values()
    fumbled = sum(ways for group in groups for hand, ways in group.items() if hand[3])
    return fumbled, sum(sum(group.values()) for group in groups)


def _weight(fumble_odds: FumbleOdds) -> int:
    return sum(weight for _fumbled, weight in fumble_odds[0])


def _landing(fumble_odds: Iterable[tuple[FumbleEffect, int]]) -> list[tuple[FumbleEffect, int]]:
    return [(fumbled, weight) for fumbled, weight in fumble_odds if not fumbled.lost]


def _nothing(hands: dict[Hand, int]) -> dict[Hand, int]:
    """The same rolls, discarded."""
    return {(0, 0): sum(hands.values())}


def _defense_hands(defense: Defense, dice: int) -> dict[Hand, int]:
    """Shields that count, crowns, fumbles and the rest."""
    weights = dict(zip(FACES, _weights(defense.die), strict=True))
    telling = weights[defense.shield], weights[CROWN], weights[FUMBLE]
    return spread((*telling, sum(weights.values()) - sum(telling)), dice)


@lru_cache(maxsize=256)
def _blocks(defense: Defense, dice: int) -> tuple[list[int], list[int]]:
    """The weight of each number of blocks, without and with the attacker's shields as skulls."""
    most = len(defense.fumble_odds) - 1
    own: list[dict[Hand, int]] = [defaultdict(int) for _rolls in defense.fumble_odds]
    for (shields, crowns, fumbles, _rest), ways in _defense_hands(defense, dice).items():
        if defense.mends and crowns and fumbles:
            own[min(fumbles - 1, most)][shields, crowns - 1] += ways
        else:
            own[fumbles if fumbles < most else most][shields, crowns] += ways
    cover: dict[Hand, int] = defaultdict(int)
    for hand, ways in _defense_hands(defense, defense.cover).items():
        cover[hand[:2]] += ways
    size = count_blocks(0, dice + defense.cover, 0) + 1
    blocks = [0] * size, [0] * size
    for hands, fumble_odds in zip(own, defense.fumble_odds, strict=True):
        for fumbled, weight in _landing(fumble_odds):
            found, negated = blocks[fumbled.wreck], fumbled.negates
            kept = _nothing(hands) if fumbled.no_items else hands
            for (more, royal), often in (_nothing(cover) if fumbled.no_cover else cover).items():
                both = weight * often
                for (shields, crowns), ways in kept.items():
                    found[count_blocks(shields + more, crowns + royal, negated)] += ways * both
    return blocks


class _Blows:
    """The attacker's dice after its fumbles. Each table is by crowns, and then by skulls."""

    def __init__(self, dice: int) -> None:
        self.plain = [[0] * (dice + 1 - crowns) for crowns in range(dice + 1)]
        self.wrecking = [row.copy() for row in self.plain]
        """With its shields as skulls."""
        self.undefended = [0] * (dice + 1)

    def add(self, hands: dict[Hand, int], negated: int, weight: int, *, defended: bool) -> None:
        plain, wrecking = self.plain, self.wrecking
        for (rolled, shields, crowns, _rolls), ways in hands.items():
            skulls, often = rolled - negated if rolled > negated else 0, ways * weight
            if skulls or defended:
                plain[crowns][skulls] += often
                wrecking[crowns][skulls + shields] += often
            else:
                self.undefended[crowns] += often

    def against(self, blocks: tuple[list[int], ...]) -> Iterator[tuple[int, int, int]]:
        """Unblocked skulls, crowns and a weight."""
        for table, stops in zip((self.plain, self.wrecking), blocks, strict=True):
            for crowns, row in enumerate(table):
                through = [sum(map(mul, row[left:], stops)) for left in range(1, len(row))]
                for left, ways in enumerate((sum(row) * sum(stops) - sum(through), *through)):
                    yield left, crowns, ways


def _after_fumbles(
    attack: Attack, defense: Defense, hand_kinds: Iterable[HandKind]
) -> dict[bool, _Blows]:
    """By whether the attacker is disarmed."""
    by_rolls: list[dict[Hand, int]] = [defaultdict(int) for _rolls in attack.fumble_odds]
    groups = attack_hands(attack)
    for hand_kind in hand_kinds:
        for hand, ways in groups[hand_kind].items():
            by_rolls[hand[3]][hand] += ways
    blows: dict[bool, _Blows] = defaultdict(lambda: _Blows(attack.dice))
    for hands, fumble_odds in zip(by_rolls, attack.fumble_odds, strict=True):
        alike: dict[tuple[int, bool, bool], int] = defaultdict(int)
        for fumbled, weight in _landing(fumble_odds):
            defended = fumbled.counter or not defense.only_if_useful
            alike[fumbled.negates, defended, fumbled.disarmed] += weight
        for (negated, defended, disarmed), weight in alike.items():
            blows[disarmed].add(hands, negated, weight, defended=defended)
    return blows


@lru_cache(maxsize=256)
def count(attack: Attack, defense: Defense, pools: tuple[tuple[HandKind, int], ...]) -> Count:
    """`pools` has the defender's own dice against each kind of hand that reaches it."""
    sides, sizes = sum(defense.die.weights), {dice for _kind, dice in pools}
    most = max(sizes, default=0)
    whole = sides ** (most + defense.cover) * _weight(defense.fumble_odds)
    landings: dict[tuple[int, int, bool], int] = defaultdict(int)
    for dice in sizes:
        hand_kinds, scale = (
            [hand_kind for hand_kind, n in pools if n == dice],
            sides ** (most - dice),
        )
        for disarmed, blows in _after_fumbles(attack, defense, hand_kinds).items():
            for skulls, crowns, ways in blows.against(_blocks(defense, dice)):
                landings[skulls, crowns, disarmed] += ways * scale
            for crowns, ways in enumerate(blows.undefended):
                landings[0, crowns, disarmed] += ways * whole
    total = fumbling(attack)[1] * _weight(attack.fumble_odds) * whole
    return Count({Landing(*key): ways for key, ways in landings.items() if ways}, total)


def forget() -> None:
    """Empty the caches, so that the benchmark can time a first calculation."""
    for cached in (spread, attack_hands, fumbling, _blocks, count):
        cached.cache_clear()
