"""The levels and the links that a seat knows of."""

from msgspec import Struct

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.levels import LINK_NAMES
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import Message, term


class LevelView(Struct, frozen=True):
    name: Message
    box: tuple[int, int, int, int]
    """The x, y, width and height of its known squares, and never of the level itself."""


class LinkView(Struct, frozen=True):
    """An end at which a link can be entered."""

    at: Square
    kind: str
    name: Message
    one_way: bool
    is_dark: bool
    """Its other end is yet to be seen."""
    to: Square | None
    level: Message | None
    """These two are None while it is dark or blocked."""


def levels(scene: Scene, *, secrets: bool) -> tuple[LevelView, ...]:
    known: dict[str, list[Square]] = {level.name: [] for level in scene.adventure.levels}
    for square, name in scene.board.levels.items():
        if secrets or scene.is_revealed(square):
            known[name].append(square)
    return tuple(LevelView(term(name), _box(squares)) for name, squares in known.items() if squares)


def _box(squares: list[Square]) -> tuple[int, int, int, int]:
    xs, ys = zip(*squares, strict=True)
    return min(xs), min(ys), max(xs) + 1 - min(xs), max(ys) + 1 - min(ys)


def links(scene: Scene, *, secrets: bool) -> tuple[LinkView, ...]:
    """Furniture that stands on one hides it from the party."""
    board, shown = scene.board, []
    for link in scene.adventure.links:
        for at, to in link.ways:
            if secrets or (scene.is_revealed(at) and at not in board.impassable):
                is_dark = not (secrets or scene.is_revealed(to))
                known = at in board.links and not is_dark
                level = term(board.levels[to]) if known and to in board.levels else None
                name = term(LINK_NAMES[link.kind])
                shown.append(
                    LinkView(
                        at, link.kind, name, link.one_way, is_dark, to if known else None, level
                    )
                )
    return tuple(sorted(shown, key=lambda each: each.at))
