"""Floors and walls as a seat knows them, in patches, so that a reveal resends only its own."""

from functools import lru_cache

from msgspec import Struct

from tqt.dungeon.model.adventure import CORRIDOR
from tqt.dungeon.model.grid import Edge, Square, around, edge_between, pooled, rectangle
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.setting import Setting
from tqt.dungeon.views.tiles import PATCH, bit

Run = tuple[int, int, int]
"""A row of squares: x, y and length."""


class Patch(Struct, frozen=True, cache_hash=True):
    corner: Square
    floors: tuple[tuple[str, tuple[Run, ...]], ...]
    walls: tuple[Edge, ...]
    """Secret doors are among them."""
    dark: tuple[Run, ...]
    """What the party has not seen. Only the EW's patches have any."""
    painted: int = 0
    """A bit for each of its squares whose floor is the adventure's picture."""


class Floors:
    def __init__(self, setting: Setting) -> None:
        self._board = setting.board
        self._floors = setting.adventure.floors
        picture = setting.adventure.picture
        self._painted = set(rectangle((0, 0), picture.size) if picture and picture.data else ())
        self._corners = [
            (x, y)
            for y in range(0, self._board.height, PATCH)
            for x in range(0, self._board.width, PATCH)
        ]
        self._all = lru_cache(maxsize=4)(self._patches)
        self._one = lru_cache(maxsize=4 * len(self._corners))(self._patch)

    def patches(self, scene: Scene, *, secrets: bool) -> tuple[Patch, ...]:
        """The floor never changes, but the EW may have changed the walls and doors."""
        state, doors = scene.state, scene.board.doors
        hidden = frozenset(doors[door] for door, how in state.doors.items() if how == "secret")
        return self._all(bytes(state.revealed), scene.board.walls, hidden, secrets)

    def _patches(
        self, revealed: bytes, walls: frozenset[Edge], hidden: frozenset[Edge], secrets: bool
    ) -> tuple[Patch, ...]:
        width = self._board.width
        patches = []
        for x, y in self._corners:
            rows = range(y * width, (y + PATCH) * width, width)
            mask = b"".join(revealed[row + x : row + min(x + PATCH, width)] for row in rows)
            patches.append(self._one((x, y), mask, walls, hidden, secrets))
        return tuple(patch for patch in patches if patch.floors)

    def _patch(
        self,
        corner: Square,
        mask: bytes,
        walls: frozenset[Edge],
        hidden: frozenset[Edge],
        secrets: bool,
    ) -> Patch:
        board = self._board
        floor = [square for square in rectangle(corner, (PATCH, PATCH)) if square in board.marks]
        width = min(PATCH, board.width - corner[0])
        dark = [(x, y) for x, y in floor if not mask[(y - corner[1]) * width + x - corner[0]]]
        shown = floor if secrets else [square for square in floor if square not in dark]
        styles: dict[str, list[Square]] = {}
        for square in shown:
            mark = board.marks[square]
            style = "corridor" if mark == CORRIDOR else self._floors.get(mark, "flagstone")
            styles.setdefault("painted" if square in self._painted else style, []).append(square)
        edges = {edge_between(square, other) for square in shown for other in around(square)}
        patch = Patch(
            corner,
            tuple((style, runs(squares)) for style, squares in styles.items()),
            tuple(sorted(pooled(edge) for edge in edges if edge in walls or edge in hidden)),
            runs(dark) if secrets else (),
            sum(bit(corner, square) for square in styles.get("painted", ())),
        )
        return pooled(patch)


def runs(squares: list[Square]) -> tuple[Run, ...]:
    """Join squares, given row by row, wherever they follow one another."""
    rows: list[Run] = []
    start = row = length = 0
    for x, y in squares:
        if length and (x != start + length or y != row):
            rows.append((start, row, length))
            length = 0
        if not length:
            start, row = x, y
        length += 1
    return (*rows, (start, row, length)) if length else ()
