"""The picture under an adventure's map.

An adventure carries the picture's data in a file and at a table. In the library it only names it.
"""

import re

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.formats import pictures
from adventures.formats.errors import BadFile
from tqt.accounts.models import Account
from tqt.dungeon.model.adventure import MAX_SIDE, Adventure, Backdrop
from tqt.dungeon.model.grid import rectangle
from tqt.dungeon.views import tiles
from tqt.dungeon.views.tiles import TILE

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


def vetted(adventure: Adventure) -> Adventure:
    """With the picture of somebody's file made safe. One that we wrote stays as it is."""
    picture = adventure.picture
    if picture is None:
        return adventure
    if not picture.data:
        raise BadFile(_("The adventure names a picture, but the file lacks the picture's “data”."))
    if _only_pixels(picture.data) and tiles.decode(picture):
        return replace(adventure, picture=_named(picture.size, picture.data))
    return replace(adventure, picture=make(picture.data, picture.size))


def bare(adventure: Adventure) -> Adventure:
    """As the library holds it."""
    picture = adventure.picture
    return replace(adventure, picture=replace(picture, data=b"")) if picture else adventure


def stow(owner: Account, adventure: Adventure) -> Adventure:
    """Store the picture that it carries, and return it bare."""
    if adventure.picture and adventure.picture.data:
        adventure = vetted(adventure)
        assert adventure.picture
        pictures.store(owner, adventure.picture.data)
    return bare(adventure)


def whole(owner: Account, adventure: Adventure) -> Adventure:
    """With its picture's data, so that it no longer depends on the library."""
    picture = adventure.picture
    if picture is None or picture.data:
        return adventure
    data = pictures.load(owner, picture.digest)
    return replace(adventure, picture=replace(picture, data=data) if data else None)


def _only_pixels(jpeg: bytes) -> bool:
    """It has our own header, but for its size, then one scan, and nothing after."""
    from PIL import Image

    ours = tiles.encode(Image.new("RGB", (1, 1)))
    size, scan = ours.index(b"\xff\xc0") + 5, ours.index(b"\xff\xda") + 2
    same = jpeg[:size] == ours[:size] and jpeg[size + 4 : scan] == ours[size + 4 : scan]
    return same and jpeg.endswith(b"\xff\xd9") and not re.search(b"\xff[^\0]", jpeg[scan:-2])


def _named(size: tuple[int, int], data: bytes) -> Backdrop:
    return Backdrop(size, pictures.digest_of(data), data)
