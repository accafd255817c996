"""Which squares of an endless grid the map covers."""

from typing import NamedTuple

import numpy as np

from adventures.tracing.aligning import HALF, PIXELS, by_edge
from adventures.tracing.arrays import Flags, Floats, regions, ridges, shifted, smoothed, typical

# Lines must be this many times commoner on the squares' sides than across the squares.
LEAST_CONTRAST = 2.5


class Box(NamedTuple):
    """In squares."""

    left: int
    top: int
    width: int
    height: int


class _Sides(NamedTuple):
    """For each upright line, from the first square's left to the last one's right."""

    lined: Flags
    marked: Flags
    """Lined, or with a change of shade there."""
    astray: Flags
    """For each square, whether a line runs across it."""


def covered(plane: Floats) -> tuple[Box, float] | None:
    """The map's box, and the share of its squares that are ruled. None if this is no grid."""
    upright, level = _sides(plane), _sides(plane.T)
    left, right = upright.lined[:, :-1], upright.lined[:, 1:]
    top, bottom = level.lined.T[:-1], level.lined.T[1:]
    ruled = left.astype(int) + right + top + bottom >= 3
    near = smoothed(ruled.astype(float), 1, 0, 1) > 0
    parts = regions(~(near[:, 1:] & near[:, :-1]), ~(near[1:] & near[:-1]))
    sizes = np.bincount(parts[ruled], minlength=parts.size)
    ruled &= (sizes >= max(3, sizes.max() / 12))[parts]
    astray = upright.astray[ruled].sum() + level.astray.T[ruled].sum()
    if left[ruled].sum() + top[ruled].sum() < LEAST_CONTRAST * (astray / 2 + 6):
        return None
    y, x = np.nonzero(ruled)
    xs, ys = (int(x.min()), int(x.max()) + 1), (int(y.min()), int(y.max()) + 1)
    for _round in range(2):
        xs = _widened(xs, ys, upright.marked, level.marked.T)
        ys = _widened(ys, xs, level.marked, upright.marked.T)
    box = Box(xs[0], ys[0], xs[1] - xs[0], ys[1] - ys[0])
    return box, len(x) / (box.width * box.height)


def _sides(plane: Floats) -> _Sides:
    rows = plane.reshape(-1, PIXELS, plane.shape[1])[:, 2:-2]
    pieces = smoothed(rows.reshape(len(rows), 4, -1, plane.shape[1]).mean(axis=2), 1, 2)
    lines = by_edge(ridges(pieces, 2) + ridges(pieces, 4))
    least = max(0.015, 2 * typical(abs(lines[::2, :, ::2, ::3]), 0.6))

    def all_along(found: Floats, at: int = HALF) -> Floats:
        near = found[..., at - 1 : at + 1].mean(axis=3)
        return np.asarray(np.maximum(near.min(axis=1), -near.max(axis=1)))

    lined = all_along(lines) > least
    steps = by_edge(shifted(pieces, 2) - shifted(pieces, -2))
    marked = lined | (all_along(steps) > max(0.1, least))
    before, after = (all_along(lines, at) > least for at in (HALF - 9, HALF + 9))
    astray = np.pad(before, ((0, 0), (0, 1))) | np.pad(after, ((0, 0), (1, 0)))
    return _Sides(np.pad(lined, ((0, 0), (1, 1))), np.pad(marked, ((0, 0), (1, 1))), astray)


def _widened(
    xs: tuple[int, int], ys: tuple[int, int], upright: Flags, level: Flags
) -> tuple[int, int]:
    """Furniture and rock hide the grid, but walls run on past them to one that closes the map."""
    closing = upright[ys[0] : ys[1]].sum(axis=0)
    running = level[ys[0] : ys[1] + 1]
    ends = list(xs)
    for end, step in enumerate((-1, 1)):
        line, unbroken = ends[end], np.ones(len(running), bool)
        while 0 <= line + step < len(closing):
            unbroken = unbroken & running[:, min(line, line + step)]
            line += step
            if not unbroken.any():
                break
            if closing[line] >= 2 and unbroken.sum() + closing[line] >= 4:
                ends[end], unbroken = line, np.ones(len(running), bool)
    return ends[0], ends[1]
