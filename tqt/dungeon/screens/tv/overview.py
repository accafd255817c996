"""The party's map, for aiming a TV's camera."""

from functools import lru_cache

from tqt.dungeon.model.grid import Square
from tqt.dungeon.screens.shapes import outline
from tqt.dungeon.views.levels import LevelView
from tqt.dungeon.views.terrain import Patch
from tqt.dungeon.views.view import View
from tqt.engine.overview import Box, Level, Marker, Overview


def overview(view: View, starts: tuple[Square, ...]) -> Overview | None:
    """`view` is a spectator's. There is no overview until it has a floor."""
    if not (levels := _levels(view.patches, view.levels)):
        return None
    figures = {t.id: Marker(t.id, t.kind, t.name, t.square, t.friendly) for t in view.tokens}
    # Until a monster acts, the action is where the last adventurer left it.
    leaders = view.active, *reversed(view.lineup.played), *(sheet.id for sheet in view.party)
    leader = next((figures[id] for id in leaders if id in figures), None)
    return Overview(
        levels,
        tuple(figures.values()),
        figures.get(view.active),
        leader.square if leader else starts[0],
        starts[0],
        tracked=not view.miniatures,
    )


@lru_cache(maxsize=16)
def _levels(patches: tuple[Patch, ...], levels: tuple[LevelView, ...]) -> tuple[Level, ...]:
    rows = (row for patch in patches for _style, rows in patch.floors for row in rows)
    squares = [(x + n, y) for x, y, length in rows for n in range(length)]
    parts = [list(filter(Box(*level.box).holds, squares)) for level in levels] or [squares]
    return tuple(Level(Box.around(part), tuple(part), outline(part)) for part in parts if part)
