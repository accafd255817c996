"""The player's preview, which sees by the same rules as a table."""

from msgspec import Struct

from tqt.dungeon.checking.reachability import board_of
from tqt.dungeon.model.adventure import Adventure, DoorState
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import Edge, Square, edge_id

MOST_LOOKOUTS = 16


class Look(Struct, forbid_unknown_fields=True):
    adventure: Adventure
    lookouts: list[Square]
    opened: list[Edge]
    revealed: list[Square]


def revealed_by(look: Look, content: Content) -> list[Square]:
    """All that is revealed, once the party has looked round from those squares."""
    board = board_of(look.adventure, content)
    doors: dict[str, DoorState] = {
        edge_id(door.edge): "open" if door.edge in look.opened else door.state
        for door in look.adventure.doors
    }
    lookouts = [square for square in look.lookouts[:MOST_LOOKOUTS] if square in board.marks]
    seen = {*lookouts, *look.revealed}
    revealed = bytearray(board.width * board.height)
    for square in seen & board.marks.keys():
        revealed[board.index(square)] = 1
    for lookout in lookouts:
        for square in board.dark_in_view(lookout, revealed, doors):
            # As at the table, a room comes to light whole (14.2).
            if square not in seen:
                seen.update(board.area(square))
    return sorted(seen & board.marks.keys())
