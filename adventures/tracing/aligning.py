"""Measuring how far a map's lines are from where its squares should end, and undoing that."""

import numpy as np
from PIL import Image

from adventures.tracing.arrays import Floats, ranked, ridges, smoothed

PIXELS = 24
"""To a square, in every picture that is measured."""
HALF = PIXELS // 2
# The furthest that a line is looked for, in pixels.
REACH = 8


def brightness(image: Image.Image) -> Floats:
    """On a log scale, where a line stands out as much in shadow as in light."""
    return np.log(np.asarray(image.convert("L"), np.float32) + 24)


def profiles(plane: Floats) -> Floats:
    """Each row of squares as one row of pixels, with only what runs from its top to its bottom."""
    rows = plane.reshape(-1, PIXELS, plane.shape[1])[:, 2:-2]
    return ranked(rows.reshape(len(rows), -1, 4, plane.shape[1]).mean(axis=2), 0.5, axis=1)


def by_edge(rows: Floats) -> Floats:
    """The last axis cut into one stretch for each line between two squares, centred on it."""
    return rows[..., HALF:-HALF].reshape(*rows.shape[:-1], rows.shape[-1] // PIXELS - 1, PIXELS)


def strays(plane: Floats) -> tuple[Floats, Floats, Floats]:
    """For the upright lines: where each edge should be, how far right it is, and how sure that is.

    Places and distances are in squares.
    """
    rows = smoothed(profiles(plane), 1, 1)
    response = by_edge(np.sqrt(abs(ridges(rows, 2)) + abs(ridges(rows, 4)) + 0.01))
    response = smoothed(smoothed(response, 1, 0, 1), 1, 2)[..., HALF - REACH - 1 : HALF + REACH + 1]
    best = response[..., 1:-1].argmax(axis=2)[..., None] + 1
    before, peak, after = (np.take_along_axis(response, best + n, 2)[..., 0] for n in (-1, 0, 1))
    between = np.clip((after - before) / (4 * peak - 2 * (before + after)).clip(1e-6), -0.5, 0.5)
    y, x = np.indices(peak.shape)
    places = np.stack([x + 1.0, y + 0.5], axis=-1).reshape(-1, 2)
    offsets = (best[..., 0] + between - REACH - 0.5) / PIXELS
    return places, offsets.ravel(), (peak - ranked(response, 0.5)).clip(0, 0.25).ravel() ** 2


def fitted(terms: Floats, offsets: Floats, weights: Floats) -> Floats:
    """The factors of the terms that explain most of the offsets. The rest are ignored."""
    weights = weights / max(weights.max(initial=0), 0.003)
    trust, factors = weights, np.zeros(terms.shape[1])
    for tolerance in (0.2, 0.12, 0.08, 0.05, 0.04, 0.04, 0.04):
        weighted = terms.T * trust
        factors = np.linalg.solve(
            weighted @ terms + 0.05 * np.eye(len(factors)), weighted @ offsets
        )
        trust = weights / (1 + ((terms @ factors - offsets) / tolerance) ** 2) ** 2
    return factors


def aligned(straight: Image.Image, size: tuple[int, int]) -> Image.Image:
    """With `PIXELS` to a square, and mended where corners were a little off or the page bent."""
    width, height = size
    image = straight.resize((width * PIXELS, height * PIXELS), Image.Resampling.HAMMING)
    if min(size) < 3:
        return image
    plane = brightness(image)
    xs, ys = (np.unique(np.linspace(0, side, 13).round()) for side in size)
    knots = np.stack(np.meshgrid(xs, ys), axis=-1)
    sources = knots.copy()
    for axis, lines in enumerate((plane, plane.T)):
        places, offsets, weights = strays(lines)
        factors = fitted(_cubic((places[:, ::-1] if axis else places) / size), offsets, weights)
        sources[..., axis] += (_cubic(knots / size) @ factors).clip(-0.4, 0.4)
    margined = Image.fromarray(np.pad(np.asarray(image), [(HALF, HALF)] * 2 + [(0, 0)], "edge"))
    targets, sources = (knots * PIXELS).astype(int), sources * PIXELS + HALF
    mesh = [
        (
            (*targets[y, x].tolist(), *targets[y + 1, x + 1].tolist()),
            sources[[y, y + 1, y + 1, y], [x, x, x + 1, x + 1]].ravel().tolist(),
        )
        for y, x in np.ndindex(len(ys) - 1, len(xs) - 1)
    ]
    return margined.transform(image.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)


def _cubic(places: Floats) -> Floats:
    """Higher powers are made smaller, so that a fit uses them only when it must."""
    x, y = np.moveaxis(2 * places - 1, -1, 0)
    powers = [(i, j) for i in range(4) for j in range(4 - i)]
    return np.stack([x**i * y**j * 0.3 ** max(0, i - 1, j - 1) for i, j in powers], axis=-1)
