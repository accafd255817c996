"""The spacing of a grid whose lines are upright and level."""

from typing import NamedTuple

import numpy as np

from adventures.tracing.arrays import Floats, ridges, shifted, smoothed

LEAST_PIXELS = 9
FEWEST_LINES = 4


class Comb(NamedTuple):
    """Evenly spaced lines, in pixels."""

    pitch: float
    start: float
    score: float


def combs(plane: Floats, stretch: float) -> tuple[Comb, Comb] | None:
    """Across and down. One's pitch may be up to `stretch` times the other's."""
    if min(plane.shape) < LEAST_PIXELS * FEWEST_LINES:
        return None
    plane = plane[: len(plane) // 16 * 16, : plane.shape[1] // 16 * 16]
    upright, level = _long_lines(plane), _long_lines(np.ascontiguousarray(plane.T))
    # Text makes lines too, but in one direction only.
    both = np.minimum(_density(upright), _density(level).T)
    across = (upright * both.repeat(4, 0).repeat(16, 1)).mean(axis=0)
    down = (level * both.T.repeat(4, 0).repeat(16, 1)).mean(axis=0)
    count = round(np.log(min(plane.shape) / (FEWEST_LINES - 1) / LEAST_PIXELS) / 0.0015)
    pitches = LEAST_PIXELS * np.exp(0.0015 * np.arange(count))
    (x_scores, x_starts), (y_scores, y_starts) = _scores(across, pitches), _scores(down, pitches)
    reach = round(np.log(stretch) / 0.0015)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(y_scores, reach), 2 * reach + 1)
    x = int((x_scores * windows.max(axis=1)).argmax())
    y = int(np.clip(x - reach + windows[x].argmax(), 0, count - 1))
    return Comb(pitches[x], x_starts[x], x_scores[x]), Comb(pitches[y], y_starts[y], y_scores[y])


def _long_lines(plane: Floats) -> Floats:
    """From 0 to 1, for every fourth row: an upright line that is longer than a letter is here."""
    rows = plane.reshape(-1, 4, plane.shape[1]).mean(axis=1)
    rows = smoothed(smoothed(rows, 1, 1), 1, 0)
    found = ridges(rows, 2) + ridges(rows, 5) / 2
    above, below = shifted(found, -2, 0), shifted(found, 2, 0)
    low, high = (
        np.minimum(np.minimum(above, below), found),
        np.maximum(np.maximum(above, below), found),
    )
    strength = np.maximum(low, -high).clip(0) ** 2
    return np.asarray(strength / (strength + 0.03**2))


def _density(lines: Floats) -> Floats:
    """For each block of 16 by 16 pixels, in it and around it."""
    return smoothed(lines.reshape(len(lines) // 4, 4, -1, 16).mean(axis=(1, 3)), 3, 0, 1)


def _scores(profile: Floats, pitches: Floats) -> tuple[Floats, Floats]:
    """For each pitch, how far its best comb stands out from chance, and where that starts."""
    peaks = np.sqrt(profile)
    peaks = peaks - smoothed(peaks, 8, 0)
    peaks /= peaks.std() + 1e-6
    lines = np.arange(len(peaks))
    scores, starts = np.zeros(len(pitches)), np.zeros(len(pitches))
    for n, pitch in enumerate(pitches):
        bins = int(pitch)
        phases = (lines * (bins / pitch)).astype(int) % bins
        sums = np.bincount(phases, peaks) / np.sqrt(np.bincount(phases))
        best = sums.argmax()
        scores[n], starts[n] = sums[best], (best + 0.5) * pitch / bins + 0.5
    return scores, starts
