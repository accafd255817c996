"""Telling blank ground from scenery, since the format does not say where the floor is."""

from io import BytesIO
from statistics import median

from tqt.dungeon.model.adventure import Backdrop
from tqt.dungeon.model.grid import Square, around, rectangle

Shade = tuple[float, ...]

_SAME_SHADE = 14
_MOST_ODD = 1 / 8


class Ground:
    def __init__(self, picture: Backdrop | None) -> None:
        from PIL import Image

        self._shades: dict[Square, Shade] = {}
        if picture:
            image = Image.open(BytesIO(picture.data))
            image.draft("RGB", picture.size)
            bands = image.resize(picture.size, Image.Resampling.BOX).split()
            width, height = picture.size
            shades = list(zip(*(band.tobytes() for band in bands), strict=True))
            self._shades = {
                (x, y): shades[y * width + x] for x, y in rectangle((0, 0), (width, height))
            }
        self._blanks: list[Shade] = []

    def is_blank(self, squares: list[Square]) -> bool:
        """Whether it is nearly all one colour, away from the walls that lean over it."""
        own = set(squares) & self._shades.keys()
        clear = [s for s in own if all(n in own or n not in self._shades for n in around(s))]
        if not clear:
            return True
        usual = self._usual(clear)
        blank = sum(not _alike(self._shades[s], usual) for s in clear) <= _MOST_ODD * len(clear)
        if blank:
            self._blanks.append(usual)
        return blank

    def looks_blank(self, squares: list[Square]) -> bool:
        """Whether it has the colour of ground that was found blank."""
        return any(_alike(self._usual(squares), blank) for blank in self._blanks[:8])

    def _usual(self, squares: list[Square]) -> Shade:
        return tuple(map(median, zip(*(self._shades[s] for s in squares), strict=True)))


def _alike(a: Shade, b: Shade) -> bool:
    return all(abs(one - other) <= _SAME_SHADE for one, other in zip(a, b, strict=True))
