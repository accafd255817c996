"""An adventure's picture, kept so that each square can be shown without a trace of the others."""

from functools import lru_cache
from io import BytesIO
from threading import Lock
from typing import TYPE_CHECKING

from tqt.dungeon.model.adventure import Backdrop
from tqt.dungeon.model.grid import Square, rectangle

if TYPE_CHECKING:
    from PIL import Image

PATCH = 8
"""The side, in squares, of the pieces in which a map is sent."""
TILE = 64
"""Pixels a square. It is the same for every map, or it would hint at the map's size."""

LONGEST_WHOLE = 4096
"""Pixels, of a picture that is sent in one piece. A tablet may refuse to draw a larger one."""

_cutting = Lock()


def encode(image: "Image.Image", quality: int = 85) -> bytes:
    """JPEG with full colour codes each 8×8 block by itself, and no block straddles two squares."""
    out = BytesIO()
    image.save(out, "JPEG", quality=quality, subsampling=0)
    return out.getvalue()


def decode(picture: Backdrop) -> "Image.Image | None":
    """None unless it is such as `encode` makes, with nothing in it but pixels."""
    from PIL import JpegImagePlugin

    try:
        image = JpegImagePlugin.JpegImageFile(BytesIO(picture.data))
        ours = (
            image.size == (picture.size[0] * TILE, picture.size[1] * TILE)
            and JpegImagePlugin.get_sampling(image) == 0
            and [name for name, _data in image.applist] == ["APP0"]
        )
        return image.convert("RGB") if ours else None
    except (OSError, ValueError, SyntaxError):
        return None


def redrawn(picture: Backdrop) -> bytes | None:
    """The whole picture for a browser, with no byte of somebody's file in it."""
    with _cutting:
        image = decode(picture)
        return encode(image) if image else None


@lru_cache(maxsize=2)
def whole(picture: Backdrop) -> bytes | None:
    """A WebP of all of it, with nothing masked. Too slow for an event loop."""
    with _cutting:
        image = decode(picture)
        if image is None:
            return None
        image.thumbnail((LONGEST_WHOLE, LONGEST_WHOLE))
        out = BytesIO()
        image.save(out, "WEBP", quality=85, method=1)
        return out.getvalue()


def bit(corner: Square, square: Square) -> int:
    return 1 << (square[1] - corner[1]) * PATCH + square[0] - corner[0]


@lru_cache(maxsize=512)
def _masked(patch: bytes, mask: int) -> bytes:
    from PIL import Image

    source = Image.open(BytesIO(patch))
    shown = Image.new("RGBA", (PATCH * TILE, PATCH * TILE))
    for x, y in rectangle((0, 0), (PATCH, PATCH)):
        if mask & bit((0, 0), (x, y)):
            box = x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE
            shown.paste(source.crop(box), box)
    out = BytesIO()
    shown.save(out, "WEBP", quality=85, method=1)
    return out.getvalue()


def cut(picture: Backdrop, corner: Square, mask: int) -> bytes | None:
    """A WebP of a whole patch, clear but for the masked squares. Too slow for an event loop."""
    with _cutting:
        patch = _patches(picture).get(corner)
    return _masked(patch, mask) if patch else None


@lru_cache(maxsize=8)
def _patches(picture: Backdrop) -> dict[Square, bytes]:
    """Still compressed: the largest picture takes 160 MB once it is decoded."""
    image, side = decode(picture), PATCH * TILE
    if image is None:
        return {}
    return {
        (x // TILE, y // TILE): encode(image.crop((x, y, x + side, y + side)), 95)
        for y in range(0, image.height, side)
        for x in range(0, image.width, side)
    }
