"""The map as it stands once a rule has moved chests from where the adventure has them."""

from typing import NamedTuple

from msgspec.structs import replace

from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Records
from tqt.dungeon.model.state import State


class MovedChest(NamedTuple):
    origin: Square
    at: Square | None
    """None while it is off the map."""


MOVED = Records("moved_chests", MovedChest)


def origin_of(state: State, square: Square) -> Square | None:
    """Where the adventure has the chest that was moved to this square, if one was."""
    return next((chest.origin for chest in MOVED[state] if chest.at == square), None)


def move(state: State, origin: Square, to: Square | None) -> None:
    others = [chest for chest in MOVED[state] if chest.origin != origin]
    MOVED[state] = sorted([*others, MovedChest(origin, to)])


def rearranged(adventure: Adventure, chests: tuple[MovedChest, ...]) -> Adventure:
    """A chest takes its contents along."""
    moves = dict(chests)
    props = [(p, moves.get(p.at, p.at) if p.kind == "chest" else p.at) for p in adventure.props]
    treasures = [(each, moves.get(each.at, each.at)) for each in adventure.treasures]
    return replace(
        adventure,
        props=tuple(replace(prop, at=at) for prop, at in props if at),
        treasures=tuple(replace(treasure, at=at) for treasure, at in treasures if at),
    )
