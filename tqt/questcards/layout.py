"""The shape of a board: its places for cards, its Starts and its far side."""

from collections.abc import Callable, Collection, Iterable, Iterator

from tqt.engine.commands import Square
from tqt.questcards.quest import CARD, FAR_SIDE, START


def _around(square: Square) -> Iterator[Square]:
    x, y = square
    yield from ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1))


def spread(origins: Iterable[Square], onward: Callable[[Square], Iterable[Square]]) -> list[Square]:
    """All that can be reached, the nearest first."""
    found = list(origins)
    seen = set(found)
    for square in found:
        fresh = [other for other in onward(square) if other not in seen]
        seen.update(fresh)
        found += fresh
    return found


class Layout:
    def __init__(self, rows: tuple[str, ...]) -> None:
        marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        self.width, self.height = max(map(len, rows), default=0), len(rows)
        self.places = [square for square, mark in marks.items() if mark == CARD]
        self.starts = _strips([square for square, mark in marks.items() if mark == START])
        """Each space, named by its middle square, with all the squares that it covers."""
        self.far_sides = _strips([square for square, mark in marks.items() if mark == FAR_SIDE])
        covers = {place: [place] for place in self.places} | self.starts | self.far_sides
        space_at = {square: space for space, squares in covers.items() for square in squares}
        self.ways: dict[Square, list[Square]] = {}
        for space, squares in covers.items():
            near = [space_at[s] for square in squares for s in _around(square) if s in space_at]
            near += self.starts if space in self.starts else ()
            self.ways[space] = [other for other in dict.fromkeys(near) if other != space]

    def reach(self, origins: Iterable[Square], shut: Collection[Square]) -> list[Square]:
        return spread(origins, lambda space: (s for s in self.ways[space] if s not in shut))


def _strips(squares: list[Square]) -> dict[Square, list[Square]]:
    strips: dict[Square, list[Square]] = {}
    for square in squares:
        strip = sorted(spread([square], lambda at: (s for s in _around(at) if s in squares)))
        strips[strip[len(strip) // 2]] = strip
    return strips
