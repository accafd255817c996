"""Undoing a photograph's perspective, from the two directions in which its lines run."""

import numpy as np

from adventures.tracing.arrays import Flags, Floats, shifted, smoothed, typical

MOST_POINTS = 20_000
MOST_LEAN = np.radians(24)
# Across a picture, when points are counted by the line that they lie on.
BINS = 700


def views(plane: Floats) -> list[Floats]:
    """Likely maps from a level page to the picture, in pixels. Each keeps the middle in place."""
    points, normals = _straight_edges(plane)
    if len(points) < 100:
        return []
    middle, scale = np.array(plane.shape[::-1]) / 2, max(plane.shape) / 2
    points = (points - middle) / scale
    to_pixels = np.array([[scale, 0, middle[0]], [0, scale, middle[1]], [0, 0, 1]])
    return [
        to_pixels @ _view(points, normals, turn) @ np.linalg.inv(to_pixels)
        for turn in _turns(points, normals)
    ]


def _turns(points: Floats, normals: Floats) -> list[float]:
    """The angle at which most lines cross squarely, and the next, since hatching may be first."""
    degrees = np.degrees(normals).round().astype(int) % 180
    counts = np.bincount(degrees, np.exp(-2 * (points**2).sum(axis=1)), 180)
    counts = smoothed(smoothed(np.tile(counts, 3), 5, 0), 3, 0)
    crossing = counts[135:225] * counts[225:315]
    best = int(crossing.argmax())
    others = np.where(abs((np.arange(90) - best + 45) % 90 - 45) > 25, crossing, 0)
    chosen = [best, int(others.argmax())] if others.max() > 0.03 * crossing[best] else [best]
    return [np.radians(each - 45) for each in chosen]


def _view(points: Floats, normals: Floats, turn: float) -> Floats:
    rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    x, y = rotation @ points.T
    lean = (normals - turn + np.pi / 4) % np.pi - np.pi / 4
    upright, level = abs(lean) < MOST_LEAN, abs(lean - np.pi / 2) < MOST_LEAN
    a, b = _pencil(x[upright], y[upright], -np.tan(lean[upright]))
    c, d = _pencil(y[level], x[level], np.tan(lean[level] - np.pi / 2))
    # Its columns are the two vanishing points and the middle.
    view = np.array([[1, a, 0], [c, 1, 0], [-d, -b, 1]])
    view[:2] = rotation.T @ view[:2]
    return view


def _straight_edges(plane: Floats) -> tuple[Floats, Floats]:
    """Points where the picture changes in one direction only, and the angle of that direction."""
    plane = smoothed(plane, 1, 0, 1)
    dx, dy = (shifted(plane, 1, axis) - shifted(plane, -1, axis) for axis in (1, 0))
    cos, sin, energy = (
        smoothed(smoothed(each, 1, 0, 1)[::2, ::2], 2, 0, 1)
        for each in (dx * dx - dy * dy, 2 * dx * dy, dx * dx + dy * dy)
    )
    directed = np.hypot(cos, sin)
    own = (dx * dx + dy * dy)[::2, ::2]
    y, x = np.nonzero((directed > 0.8 * energy) & (own > np.maximum(energy, 2e-4)))
    points, normals = 2 * np.stack([x, y], axis=1) + 0.5, np.arctan2(sin[y, x], cos[y, x]) / 2
    crossed = np.flatnonzero(_is_crossed(points, normals))
    chosen = np.random.default_rng(0).permutation(crossed)[:MOST_POINTS]
    return points[chosen], normals[chosen]


def _is_crossed(points: Floats, normals: Floats) -> Flags:
    """Whether lines near each point run both ways, as the grain of a wooden table does not."""
    x, y = (points // 24).astype(int).T
    sums = np.zeros((3, y.max(initial=0) + 1, x.max(initial=0) + 1))
    for total, values in zip(
        sums, (np.ones(len(x)), np.cos(2 * normals), np.sin(2 * normals)), strict=True
    ):
        np.add.at(total, (y, x), values)
    count, cos, sin = smoothed(sums, 1, 1, 2)[:, y, x]
    return np.asarray(np.hypot(cos, sin) < 0.7 * count)


def _pencil(x: Floats, y: Floats, slopes: Floats) -> tuple[float, float]:
    """For lines that meet in one point, `a` and `b`: the one through (u, 0) has slope a + b u."""
    terms = np.stack([np.ones_like(x), x - slopes * y], axis=1)
    central = np.exp(-2 * (x * x + y * y))
    factors = np.array([typical(slopes), 0])
    for tolerance in (0.2, 0.1, 0.05, 0.03, 0.02, 0.02):
        weighted = terms.T * central / (1 + ((terms @ factors - slopes) / tolerance) ** 2) ** 2
        factors = np.linalg.solve(weighted @ terms + 0.1 * np.eye(2), weighted @ slopes)
    near = abs(terms @ factors - slopes) < 0.08
    x, y, central = x[near], y[near], central[near]

    def sharpness(trial: Floats) -> float:
        u = (x - trial[0] * y) / (1 + trial[1] * y).clip(0.2)
        counts = np.bincount(((u.clip(-1.5, 1.5) + 1.5) * BINS / 2).astype(int), central, 9)
        return float((smoothed(counts, 1, 0) ** 2).sum())

    for step in (0.008, 0.003, 0.001):
        trials = [factors + step * np.array([i - 2, 2 * j - 4]) for i, j in np.ndindex(5, 5)]
        factors = max(trials, key=sharpness)
    a, b = factors.clip(-0.45, 0.45).tolist()
    return a, b
