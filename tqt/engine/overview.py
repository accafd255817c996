"""A game's map as a camera needs it. It is made from what everybody may know, and nothing else."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from tqt.engine.commands import Square
from tqt.engine.words import Message


class Box(Struct, frozen=True):
    """A rectangle on the map, in squares."""

    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(squares: Iterable[Square]) -> Box:
        xs, ys = zip(*squares, strict=True)
        return Box(min(xs), min(ys), max(xs) + 1 - min(xs), max(ys) + 1 - min(ys))

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, square: Square) -> bool:
        """Whether the middle of the square is in it."""
        x, y = square
        return 0 <= x + 0.5 - self.x <= self.width and 0 <= y + 0.5 - self.y <= self.height


class Level(Struct, frozen=True):
    box: Box
    """The smallest that holds all of its known squares."""
    squares: tuple[Square, ...]
    path: str
    """The same squares, for an SVG."""


class Marker(Struct, frozen=True):
    """A figure that everybody can see."""

    id: str
    token: str
    name: Message
    square: Square
    friendly: bool


class Overview(Struct, frozen=True):
    levels: tuple[Level, ...]
    """None is empty. A map with no levels has one."""
    figures: tuple[Marker, ...]
    active: Marker | None
    focus: Square
    """Where the action is: at the active figure, or else at the party."""
    start: Square
    """Where the party came in."""
    tracked: bool
    """The app knows where every figure stands, which it does not when it follows miniatures."""
