"""Perspective maps between two planes, as 3×3 matrices."""

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from adventures.tracing.arrays import Floats


def box(width: float, height: float, left: float = 0, top: float = 0) -> Floats:
    """A rectangle's corners, clockwise from the top left."""
    return np.asarray(
        np.array([(0, 0), (width, 0), (width, height), (0, height)], float) + np.array([left, top])
    )


def is_clockwise(corners: Floats) -> bool:
    """Whether four points make a convex shape, clockwise as it is seen in a picture."""
    if not np.isfinite(corners).all():
        return False
    side = np.roll(corners, -1, axis=0) - corners
    following = np.roll(side, -1, axis=0)
    return bool((side[:, 0] * following[:, 1] - side[:, 1] * following[:, 0] > 1e-9).all())


def between(source: Floats, target: Floats) -> Floats:
    """The map that takes four or more points as near to their targets as can be."""
    (x, y), (u, v) = source.T, target.T
    one, zero = np.ones_like(x), np.zeros_like(x)
    across = np.stack([x, y, one, zero, zero, zero, -u * x, -u * y], axis=1)
    down = np.stack([zero, zero, zero, x, y, one, -v * x, -v * y], axis=1)
    terms = np.linalg.lstsq(np.vstack([across, down]), np.concatenate([u, v]), rcond=None)[0]
    return np.append(terms, 1).reshape(3, 3)


def moved(matrix: Floats, points: ArrayLike) -> Floats:
    scaled = np.asarray(points, float) @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(scaled[..., :2] / scaled[..., 2:])


def warped(
    image: Image.Image,
    corners: Floats,
    size: tuple[int, int],
    resample: Image.Resampling = Image.Resampling.BILINEAR,
    fill: str | int = "white",
) -> Image.Image:
    """What lies within four corners, given in pixels, as an upright picture."""
    terms = between(box(*size), corners).ravel()[:8].tolist()
    return image.transform(size, Image.Transform.PERSPECTIVE, terms, resample, fillcolor=fill)
