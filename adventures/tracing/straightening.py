"""Cutting a map out of a picture, upright and with its squares square."""

import numpy as np
from PIL import Image

from adventures.tracing import perspective
from adventures.tracing.grid import Grid


def straighten(image: Image.Image, grid: Grid, pixels: int = 64) -> Image.Image:
    """The map in RGB, with `pixels` to a square. Whatever the picture lacks is white."""
    corners = np.array(grid.corners, float)
    if not perspective.is_clockwise(corners):
        raise ValueError("The corners are not those of a convex shape, in clockwise order.")
    corners *= image.size
    size = grid.size[0] * pixels, grid.size[1] * pixels
    image = opaque(image)
    (left, top), (right, bottom) = corners[0], corners[2]
    upright = perspective.box(right - left, bottom - top, left, top)
    is_inside = 0 <= left < right <= image.width and 0 <= top < bottom <= image.height
    if is_inside and np.allclose(corners, upright, rtol=0, atol=0.01):
        crop = left, top, right, bottom
        return image.resize(size, Image.Resampling.LANCZOS, crop, reducing_gap=3)

    # A warp takes samples and does not average, so thin lines would vanish as the map shrinks.
    lengths = np.hypot(*(np.roll(corners, -1, axis=0) - corners).T)
    shrinks = lengths / (size * 2)
    if (factor := min(int(shrinks.min()), *image.size)) > 1:
        image, corners, shrinks = image.reduce(factor), corners / factor, shrinks / factor
    extra = np.clip([shrinks[::2].max(), shrinks[1::2].max()], 1, 2)
    if extra.max() < 1.2:
        return perspective.warped(image, corners, size, Image.Resampling.BICUBIC)
    larger = round(size[0] * extra[0]), round(size[1] * extra[1])
    return perspective.warped(image, corners, larger).resize(size, Image.Resampling.LANCZOS)


def opaque(image: Image.Image) -> Image.Image:
    """In RGB, on white."""
    if image.mode.startswith("I;16"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(paper, image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")
