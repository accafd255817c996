"""Settling doubtful edges by their neighbours: walls run on and turn, and seldom just end."""

import numpy as np

from adventures.tracing.arrays import Flags, Floats

ROUNDS = 12
# Every way for the edges north, south, west and east of a point to be walls or not.
_WAYS = np.array(list(np.ndindex(2, 2, 2, 2)), bool)
_BY_COUNT = np.array([0, 2.5, 0.4, 0.6, 1.2])
_IS_STRAIGHT = (_WAYS.sum(axis=1) == 2) & (_WAYS[:, 0] == _WAYS[:, 1])
_COSTS = np.where(_IS_STRAIGHT, 0, _BY_COUNT[_WAYS.sum(axis=1)])


def joined(east: Floats, south: Floats) -> tuple[Flags, Flags]:
    """The likeliest walls, given each edge's log odds of being one. This is belief propagation."""
    advice = np.zeros((4, south.shape[0], east.shape[1]))
    across, down = east, south
    for _round in range(ROUNDS):
        own = np.stack([across[:-1], across[1:], down[:, :-1], down[:, 1:]]) - advice
        scores = np.einsum("we,eyx->wyx", _WAYS, own) - _COSTS[:, None, None]
        best = np.stack([scores[has].max(axis=0) - scores[~has].max(axis=0) for has in _WAYS.T])
        advice = 0.3 * advice + 0.7 * (best - own)
        across, down = east.copy(), south.copy()
        across[:-1] += advice[0]
        across[1:] += advice[1]
        down[:, :-1] += advice[2]
        down[:, 1:] += advice[3]
    return across > 0, down > 0
