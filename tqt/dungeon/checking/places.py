"""The squares that a rule's `Where` may name, as far as the map alone can tell."""

from collections.abc import Collection
from typing import Literal

from tqt.dungeon.geometry.board import Board
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.selectors import Where


def named_by(
    where: Where | Literal["all"] | None,
    adventure: Adventure,
    board: Board,
    reached: Collection[Square],
) -> set[Square]:
    """An adventurer may be on any square that is `reached`, and a monster is where it was put."""
    if not isinstance(where, Where):
        return set(board.marks if where else ())
    found = {at for each in adventure.areas if each.name == where.area for at in each.squares}
    found.update([where.at] if where.at else ())
    found.update(adventure.landmark(where.landmark))
    if where.of or where.is_here:
        found.update(reached)
    if (who := where.of) and who.side not in ("adventurers", "party") and who.pick == "all":
        found.update(
            each.at
            for each in adventure.monsters
            if who.tag in ("", each.tag) and who.kind in ("", each.kind)
        )
    found &= board.marks.keys()
    if where.room:
        found = {each for square in found for each in board.area(square)}
    rim = found
    for _step in range(where.radius):
        rim = {other for square in rim for other, _door in board.ways[square]} - found
        found = found | rim
    return found
