"""Filters that numpy lacks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[Any]
Flags = NDArray[np.bool_]
Labels = NDArray[np.intp]


def shifted(values: Floats, by: int, axis: int = -1) -> Floats:
    """Each value's neighbour `by` places on. Past the end, that is the last one."""
    length = values.shape[axis]
    by = max(1 - length, min(length - 1, by))
    result = np.empty_like(values)
    source, target = np.moveaxis(values, axis, 0), np.moveaxis(result, axis, 0)
    if by >= 0:
        target[: length - by], target[length - by :] = source[by:], source[-1]
    else:
        target[-by:], target[:-by] = source[:by], source[0]
    return result


def smoothed(values: Floats, reach: int, *axes: int) -> Floats:
    """The mean of all within `reach` places, along each axis."""
    for axis in axes:
        total = values.copy()
        for by in range(1, reach + 1):
            total += shifted(values, by, axis)
            total += shifted(values, -by, axis)
        values = total / (2 * reach + 1)
    return values


def ridges(values: Floats, reach: int) -> Floats:
    """How far each value is above both of its neighbours in its row, or (negative) below both."""
    before, after = shifted(values, -reach), shifted(values, reach)
    return np.asarray(
        values - np.clip(values, np.minimum(before, after), np.maximum(before, after))
    )


def ranked(values: Floats, share: float, axis: int = -1) -> Floats:
    """The value that `share` of the others along an axis are below. Quicker than a quantile."""
    return np.asarray(np.sort(values, axis).take(round(share * (values.shape[axis] - 1)), axis))


def typical(values: Floats, share: float = 0.5) -> float:
    """A quantile, or 0 of nothing."""
    return float(np.quantile(values, share)) if values.size else 0.0


def regions(east: Flags, south: Flags) -> Labels:
    """A number for each square, from 0 in reading order, shared by all that no wall parts.

    `east` and `south` are the walls between squares, so each is one short in its own direction.
    """
    height, width = east.shape[0], south.shape[1]
    parents = list(range(height * width))

    def root(n: int) -> int:
        while parents[n] != n:
            parents[n] = parents[parents[n]]
            n = parents[n]
        return n

    numbers = np.arange(height * width).reshape(height, width)
    for firsts, step in ((numbers[:, :-1][~east], 1), (numbers[:-1][~south], width)):
        for first in firsts.tolist():
            low, high = sorted((root(first), root(first + step)))
            parents[high] = low
    roots = [root(n) for n in range(height * width)]
    return np.unique(roots, return_inverse=True)[1].reshape(height, width)
