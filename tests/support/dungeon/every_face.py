"""The odds of a command the slow way: every face of every die, sent to the real engine."""

from collections import Counter
from copy import copy
from fractions import Fraction
from itertools import product
from math import prod

from tqt.dungeon.odds.blow import Odds

OWN = ("8.12", "9.12")
"""The attacker's fumble tables."""
PICKS = {"pick-8.12": "5", "pick-8.14": "1", "pick-9.12": "1", "pick-9.14": "1"}
"""Hehehe!, Get Wrecked!, I can not believe it! and Impossible!, as the screens say."""


def enumerated(stage, target):
    """From a stage whose attacker has just declared."""
    sums, was_down = Counter(), stage[target].helpless
    name = next(token.name for token in stage.view().tokens if token.id == target)
    for chance, end in _endings(stage, Fraction(1)):
        said = [event.message for event in end.events]
        lost = any(m.key in ("wounded", "drained") and dict(m.params)["who"] == name for m in said)
        dead = not end[target].on_board
        sums["all"] += chance
        sums["wound"] += chance * (lost or dead)
        sums["kill"] += chance * dead
        sums["down"] += chance * (end[target].helpless and not was_down)
        sums["fumble"] += chance * any(e.rule in OWN and e.faces for e in end.events)
    assert sums.pop("all") == 1
    return Odds(**sums)


def _endings(stage, chance):
    prompt = stage.prompt
    if not prompt:
        yield chance, stage
    elif not prompt.roll:
        yield from _endings(_after(stage, _choice(prompt)), chance)
    else:
        for faces, share in _hands(prompt.roll).items():
            yield from _endings(_after(stage, faces=faces), chance * share)


def _hands(roll):
    """The order of the dice means nothing, so each hand is sent once."""
    weights, hands = dict(zip(roll.die.faces, roll.die.weights, strict=True)), Counter()
    for faces in product(roll.die.faces, repeat=roll.count):
        ways = prod(weights[face] for face in faces)
        hands[tuple(sorted(faces))] += Fraction(ways, sum(roll.die.weights) ** roll.count)
    return +hands


def _choice(prompt):
    ids = [option.id for option in prompt.options]
    if prompt.key == "reroll-which":
        shields = [id for id in ids if set(id.split("+")) <= {"kite", "oval"}]
        return max(shields, key=len, default="no")
    if prompt.key == "defend":
        return "yes"
    return PICKS.get(prompt.key.partition("#")[0]) or ("no" if "no" in ids else ids[0])


def _after(stage, value=None, *, faces=None):
    branch = copy(stage)
    branch.events = list(stage.events)
    branch.answer(value, faces=faces)
    return branch
