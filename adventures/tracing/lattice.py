"""Finding a ruled grid in a picture, seen from any angle."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from adventures.tracing import perspective, vanishing
from adventures.tracing.aligning import PIXELS, brightness, fitted, strays
from adventures.tracing.arrays import Floats, smoothed
from adventures.tracing.extent import Box, covered
from adventures.tracing.spacing import combs

# Squares that are looked at, across and down. The largest map need not be in the middle.
MOST_SQUARES = 116
# How much longer perspective can make a square than it is wide.
STRETCH = 1.4


@dataclass(frozen=True)
class Lattice:
    matrix: Floats
    """From squares to pixels."""
    box: Box
    ruled: float
    """The share of the box's squares that show their lines."""


def find(grey: Image.Image) -> Lattice | None:
    guesses = [_spaced(grey, np.eye(3), 1.03, favour=1.25)]
    guesses += [_spaced(grey, view, STRETCH) for view in vanishing.views(brightness(grey))]
    ranking = sorted(filter(None, guesses), key=lambda guess: -guess[0])
    checked = (_checked(grey, matrix) for _score, matrix in ranking[:2])
    return next(filter(None, checked), None)


def _spaced(
    grey: Image.Image, view: Floats, stretch: float, favour: float = 1
) -> tuple[float, Floats] | None:
    """The likeliest map from squares to pixels, if the page is seen so, and its score."""
    corners = perspective.moved(view, perspective.box(*grey.size))
    if not perspective.is_clockwise(corners):
        return None
    if not (found := combs(brightness(perspective.warped(grey, corners, grey.size)), stretch)):
        return None
    across, down = found
    squares = np.array([[across.pitch, 0, across.start], [0, down.pitch, down.start], [0, 0, 1]])
    return favour * across.score * down.score, view @ squares


def _checked(grey: Image.Image, matrix: Floats) -> Lattice | None:
    inverse = np.linalg.inv(matrix)
    reach = perspective.moved(inverse, perspective.box(*grey.size))
    middle = perspective.moved(inverse, np.array(grey.size) / 2).round()
    low = np.clip(reach.min(axis=0).round() - 1, middle - MOST_SQUARES // 2, middle - 2)
    high = np.clip(reach.max(axis=0).round() + 1, middle + 2, middle + MOST_SQUARES // 2)
    width, height = (high - low).astype(int).tolist()
    frame = perspective.box(width, height)
    matrix = matrix @ np.array([[1, 0, low[0]], [0, 1, low[1]], [0, 0, 1]])
    # A warp that shrinks much would miss thin lines.
    factor = max(1, round(np.sqrt(abs(np.linalg.det(matrix[:2, :2]))) / PIXELS / 1.3))
    small = grey.reduce(factor)

    def seen(matrix: Floats) -> Floats:
        corners = perspective.moved(matrix, frame) / factor
        return brightness(perspective.warped(small, corners, (width * PIXELS, height * PIXELS)))

    matrix = matrix @ _correction(seen(matrix), Box(0, 0, width, height))
    plane = seen(matrix)
    if not (found := covered(plane)):
        return None
    # Now the text around the map can be left out.
    matrix = matrix @ _correction(plane, found[0])
    found = covered(seen(matrix))
    return Lattice(matrix, *found) if found else None


def _correction(plane: Floats, box: Box) -> Floats:
    """The map from where the lines in a box should be to where they are."""
    plane = plane[box.top * PIXELS :, box.left * PIXELS :]
    plane = plane[: box.height * PIXELS, : box.width * PIXELS]
    if min(box[2:]) < 3:
        return np.eye(3)
    frame = perspective.box(*box[2:])
    (upright, rightward, sure_x), (level, downward, sure_y) = strays(plane), strays(plane.T)
    half = frame[2] / 2
    # Text has lines in one direction only.
    sure_x, sure_y = sure_x.reshape(box.height, -1), sure_y.reshape(box.width, -1)
    near_x, near_y = (
        smoothed(np.pad(s, ((0, 0), (0, 1)), "edge"), 1, 0, 1) for s in (sure_x, sure_y)
    )
    sure_x, sure_y = np.minimum(sure_x, near_y.T[:, :-1]), np.minimum(sure_y, near_x.T[:, :-1])

    def rows(places: Floats, axis: int) -> Floats:
        """In perspective, both directions share the terms that are not linear."""
        at = (places - half) / half.max()
        linear = np.column_stack([np.ones(len(at)), at])
        return np.hstack([linear * (1 - axis), linear * axis, at * at[:, [axis]]])

    factors = fitted(
        np.vstack([rows(upright, 0), rows(level[:, ::-1], 1)]),
        np.concatenate([rightward, downward]),
        np.concatenate([sure_x.ravel(), sure_y.ravel()]),
    )
    offsets = np.stack([rows(frame, axis) @ factors for axis in (0, 1)], axis=1)
    frame += box[:2]
    return perspective.between(frame, frame + offsets.clip(-1, 1))
