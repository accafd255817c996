"""The map as it stands once chests have been carried about (H12.8)."""

from msgspec.structs import replace

from tqt.dungeon.geometry.board import Board
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.cards import Content
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Haul, State


class Hauling:
    def __init__(self, adventure: Adventure, content: Content) -> None:
        self._adventure, self._content = adventure, content
        self._latest: dict[tuple[Haul, ...], tuple[Adventure, Board]] = {}

    def arranged(self, state: State) -> tuple[Adventure, Board]:
        hauled = tuple(state.hauled)
        if hauled not in self._latest:
            adventure = _rearranged(self._adventure, {haul.origin: haul.at for haul in hauled})
            self._latest = {hauled: (adventure, Board(adventure, self._content))}
        return self._latest[hauled]


def _rearranged(adventure: Adventure, moves: dict[Square, Square | None]) -> Adventure:
    """A chest takes its contents along. In somebody's arms, both are off the map."""
    props = [(p, moves.get(p.at, p.at) if p.kind == "chest" else p.at) for p in adventure.props]
    treasures = [(each, moves.get(each.at, each.at)) for each in adventure.treasures]
    return replace(
        adventure,
        props=tuple(replace(prop, at=at) for prop, at in props if at),
        treasures=tuple(replace(treasure, at=at) for treasure, at in treasures if at),
    )
