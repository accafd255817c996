"""The pictures under an adventure's map: its floor and its tracing.

An adventure carries their data in a file and at a table. In the library it only names them.
"""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.formats import pictures
from adventures.formats.errors import BadFile
from tqt.accounts.models import Account
from tqt.dungeon.model.adventure import MAX_SIDE, Adventure, Backdrop
from tqt.dungeon.model.grid import rectangle
from tqt.dungeon.views import tiles
from tqt.dungeon.views.tiles import TILE

if TYPE_CHECKING:
    from PIL import Image

# Twice what the largest map keeps.
_LONGEST_SIDE = 2 * TILE * MAX_SIDE


def make(data: bytes, size: tuple[int, int], extent: tuple[float, float] | None = None) -> Backdrop:
    """Any picture, stretched over `extent` squares of a map of that size. Raises `BadFile`."""
    from PIL import Image

    source = pictures.decode(data, _LONGEST_SIDE)
    across, down = (pixels / n for pixels, n in zip(source.size, extent or size, strict=True))
    sheet = Image.new("RGB", (size[0] * TILE, size[1] * TILE))
    for x, y in rectangle((0, 0), size):
        left, top = round(x * across), round(y * down)
        right, bottom = max(round((x + 1) * across), left + 1), max(round((y + 1) * down), top + 1)
        # Cut out first and scaled after, so that no square takes colour from its neighbours.
        tile = source.crop((left, top, right, bottom)).resize((TILE, TILE))
        sheet.paste(tile, (x * TILE, y * TILE), tile)
    return _named(size, tiles.encode(sheet))


def of_image(straight: "Image.Image", size: tuple[int, int]) -> Backdrop:
    """From a picture that has `TILE` pixels a square."""
    return _named(size, tiles.encode(straight))


def of(adventure: Adventure) -> list[Backdrop]:
    return [each for each in (adventure.picture, adventure.tracing) if each]


def vetted(adventure: Adventure) -> Adventure:
    """With the pictures of somebody's file made safe. One that we wrote stays as it is."""
    return _with_each(adventure, _vetted)


def bare(adventure: Adventure) -> Adventure:
    """As the library holds it."""
    return _with_each(adventure, lambda picture: replace(picture, data=b""))


def stow(owner: Account, adventure: Adventure) -> Adventure:
    """Store the pictures that it carries, and return it bare."""
    return _with_each(adventure, lambda each: store(owner, _vetted(each)) if each.data else each)


def store(owner: Account, picture: Backdrop) -> Backdrop:
    """Store one that is in our own encoding, and return it bare."""
    pictures.store(owner, picture.data)
    return replace(picture, data=b"")


def load(owner: Account, digest: str) -> Backdrop | None:
    """A stored floor or tracing. Portraits are stored beside them, and are no JPEGs."""
    data = pictures.load(owner, digest)
    if data is None or not data.startswith(b"\xff\xd8"):
        return None
    width, height = pictures.opened(data, ("JPEG",)).size
    return Backdrop((width // TILE, height // TILE), digest, data)


def whole(owner: Account, adventure: Adventure) -> Adventure:
    """With its pictures' data, so that it no longer depends on the library."""

    def loaded(picture: Backdrop) -> Backdrop | None:
        data = picture.data or pictures.load(owner, picture.digest)
        return replace(picture, data=data) if data else None

    return _with_each(adventure, loaded)


def _with_each(adventure: Adventure, change: Callable[[Backdrop], Backdrop | None]) -> Adventure:
    floor, tracing = adventure.picture, adventure.tracing
    if floor is None and tracing is None:
        return adventure
    return replace(adventure, picture=floor and change(floor), tracing=tracing and change(tracing))


def _vetted(picture: Backdrop) -> Backdrop:
    if not picture.data:
        raise BadFile(_("The adventure names a picture, but the file lacks the picture's “data”."))
    if _only_pixels(picture.data) and tiles.decode(picture):
        return _named(picture.size, picture.data)
    return make(picture.data, picture.size)


def _only_pixels(jpeg: bytes) -> bool:
    """It has our own header, but for its size, then one scan, and nothing after."""
    from PIL import Image

    ours = tiles.encode(Image.new("RGB", (1, 1)))
    size, scan = ours.index(b"\xff\xc0") + 5, ours.index(b"\xff\xda") + 2
    same = jpeg[:size] == ours[:size] and jpeg[size + 4 : scan] == ours[size + 4 : scan]
    return same and jpeg.endswith(b"\xff\xd9") and not re.search(b"\xff[^\0]", jpeg[scan:-2])


def _named(size: tuple[int, int], data: bytes) -> Backdrop:
    return Backdrop(size, pictures.digest_of(data), data)
