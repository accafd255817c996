"""The faults of an adventure's levels and links."""

from collections.abc import Collection, Iterator

from tqt.dungeon.geometry.board import Board
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.grid import Square
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

LIMITS = {"levels": 20, "links": 100, "terrains": 20}

SAME_SQUARE = phrase("check.link-to-itself", _("%(where)s leads to its own square."))
SHARED_END = phrase("check.link-shared", _("%(where)s starts where another link does."))
OVERLAP = phrase("check.levels-overlap", _("%(where)s overlaps another level."))
OUTSIDE = phrase(
    "check.outside-levels",
    _("The floor in column %(x)s, row %(y)s is in no level. Make a level larger, or add one."),
)
OPEN_BORDER = phrase(
    "check.levels-touch",
    _("%(where)s lies open to another level. Part them with a wall, and join them with a link."),
)


def link_faults(adventure: Adventure) -> Iterator[Message]:
    entrances: set[Square] = set()
    for i, link in enumerate(adventure.links):
        own = dict(link.ways).keys()
        if link.at == link.to:
            yield SAME_SQUARE(where=f"links[{i}]")
        elif not entrances.isdisjoint(own):
            yield SHARED_END(where=f"links[{i}]")
        entrances.update(own)


def level_faults(adventure: Adventure, board: Board) -> Iterator[Message]:
    taken: set[Square] = set()
    for i, level in enumerate(adventure.levels):
        own = set(level.among(board.marks))
        if not taken.isdisjoint(own):
            yield OVERLAP(where=f"levels[{i}]")
        elif _lies_open(board, own, taken):
            yield OPEN_BORDER(where=f"levels[{i}]")
        taken |= own
    if outside := board.marks.keys() - taken:
        x, y = min(outside)
        yield OUTSIDE(x=x + 1, y=y + 1)


def _lies_open(board: Board, own: Collection[Square], others: Collection[Square]) -> bool:
    return any(other in others for square in own for other, _door in board.ways[square])
