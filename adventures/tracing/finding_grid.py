"""Proposing where the map is in a picture, and how many squares it has."""

import numpy as np
from PIL import Image

from adventures.tracing import lattice, perspective
from adventures.tracing.arrays import Floats
from adventures.tracing.extent import Box
from adventures.tracing.grid import WHOLE, Grid, size_in
from adventures.tracing.straightening import opaque
from tqt.dungeon.model.adventure import MAX_SIDE

Size = tuple[int, int]

LONGEST = 1600
"""In pixels. A picture is shrunk to this before it is searched."""
# Of a square: a line this near to the picture's edge is on it.
SLACK = 0.15


def propose(image: Image.Image, name: str = "", size: Size | None = None) -> Grid | None:
    """`size` is the map's, if that is known, and a proposal then has it."""
    grey = opaque(image).convert("L")
    grey.thumbnail((LONGEST, LONGEST), Image.Resampling.HAMMING)
    found = lattice.find(grey)
    wanted = size or size_in(name)
    if not wanted:
        return _as_found(found, grey.size) if found else None
    if not size and _has_shape(image.size, wanted[::-1]) and not _has_shape(image.size, wanted):
        wanted = wanted[::-1]
    fills = _has_shape(image.size, wanted)
    # In a picture of just the right shape, a level grid of another size is the floor's tiles.
    is_tiling = found and fills and found.box[2:] != wanted and _is_level(found, grey.size)
    if found and not is_tiling and (sized := _sized(found, wanted, grey.size)):
        return sized
    if fills or not (size or found):
        return Grid(WHOLE, wanted)
    return _as_found(found, grey.size) if found and not size else None


def _has_shape(pixels: Size, size: Size) -> bool:
    return abs(pixels[0] * size[1] / (pixels[1] * size[0]) - 1) < 0.012


def _corners(found: lattice.Lattice, box: Box) -> Floats:
    return perspective.moved(found.matrix, perspective.box(*box[2:], *box[:2]))


def _picture(found: lattice.Lattice, pixels: Size) -> Floats:
    """The picture's corners, in squares."""
    return perspective.moved(np.linalg.inv(found.matrix), perspective.box(*pixels))


def _is_level(found: lattice.Lattice, pixels: Size) -> bool:
    corners = _picture(found, pixels)
    return bool(abs(corners - _upright(corners)).max() < SLACK)


def _upright(corners: Floats) -> Floats:
    """The rectangle that is nearest to four corners."""
    left, right = corners[[0, 3], 0].mean(), corners[[1, 2], 0].mean()
    top, bottom = corners[[0, 1], 1].mean(), corners[[2, 3], 1].mean()
    return perspective.box(right - left, bottom - top, left, top)


def _as_found(found: lattice.Lattice, pixels: Size) -> Grid | None:
    box = found.box
    if _is_level(found, pixels):
        low, _, high, _ = _upright(_picture(found, pixels))
        first, last = np.ceil(low - SLACK).astype(int), np.floor(high + SLACK).astype(int)
        # Stricter, since a page of text may be a whole number of squares by chance.
        is_whole = max(*abs(first - low), *abs(last - high)) < SLACK / 2
        # Around a grid that is complete is a margin. Around a few rooms is rock.
        has_margin = found.ruled > 0.85 and all(
            (box[:2] > first) & (np.add(box[:2], box[2:]) < last)
        )
        if has_margin or not is_whole:
            first, last = np.maximum(first, box[:2]), np.minimum(last, np.add(box[:2], box[2:]))
        box = Box(*first.tolist(), *(last - first).tolist())
    return _grid(found, box, pixels)


def _sized(found: lattice.Lattice, size: Size, pixels: Size) -> Grid | None:
    """The grid of a known size that best matches what was found, if any does."""
    left, top, *seen = found.box
    if size[0] != size[1] and tuple(seen) == size[::-1]:
        # The page lies on its side.
        grid = _grid(found, found.box, pixels)
        return grid and Grid((*grid.corners[1:], grid.corners[0]), size)
    if not all(0.6 * known <= side <= known + 2 for side, known in zip(seen, size, strict=True)):
        return None
    # Rock at the rim may not be drawn, and a frame may be.
    left, top = left + int((seen[0] - size[0]) / 2), top + int((seen[1] - size[1]) / 2)
    return _grid(found, Box(left, top, *size), pixels)


def _grid(found: lattice.Lattice, box: Box, pixels: Size) -> Grid | None:
    if not all(1 <= side <= MAX_SIDE for side in box[2:]):
        return None
    corners = _corners(found, box) / pixels
    if _is_level(found, pixels):
        corners = _upright(corners)
        at_rim = abs(abs(corners - 0.5) - 0.5) < SLACK * (corners[2] - corners[0]) / box[2:]
        corners = np.where(at_rim, corners.round(), corners)
    if not perspective.is_clockwise(corners) or abs(corners - 0.5).max() > 0.75:
        return None
    a, b, c, d = ((x, y) for x, y in (corners.round(5) + 0.0).tolist())
    return Grid((a, b, c, d), (box.width, box.height))
