"""Who can be shown a ping, and which of the EW's pings would tell the party too much."""

from tqt.dungeon.model.grid import Square
from tqt.dungeon.views.view import View


def shows_board(view: View) -> bool:
    return view.has_map and view.phase in ("playing", "ended") and not view.dark


def gives_away(party: View, square: Square) -> bool:
    """It is not on the party's map."""
    x, y = square
    runs = (run for patch in party.patches for _style, runs in patch.floors for run in runs)
    return not any(y == row and left <= x < left + length for left, row, length in runs)
