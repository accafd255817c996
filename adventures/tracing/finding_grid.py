"""Proposing where the map is in a picture, and how many squares it has."""

from PIL import Image

from adventures.tracing.grid import Grid, size_in

WHOLE = (0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)


def propose(image: Image.Image, name: str = "", size: tuple[int, int] | None = None) -> Grid | None:
    size = size or size_in(name)
    return Grid(WHOLE, size) if size else None
