"""Proposing the walls and the rock of a straightened map."""

import numpy as np
from PIL import Image

from adventures.tracing.aligning import aligned
from adventures.tracing.arrays import Flags, Floats, typical
from adventures.tracing.ground import rock_of
from adventures.tracing.joining import joined
from adventures.tracing.outline import Outline as Outline
from adventures.tracing.outline import written
from adventures.tracing.straightening import opaque
from adventures.tracing.survey import Edges, survey

# As log odds.
CERTAIN = 20


def propose(straight: Image.Image, size: tuple[int, int]) -> Outline:
    """A door counts as wall, since its own piece is put there later."""
    found = survey(aligned(opaque(straight), size))
    east, south = found.edges
    odds = _odds(east, found.thing), _odds(south, found.thing.T)
    across, down = joined(odds[0], odds[1].T)
    usual = typical(np.concatenate([east.flank[across], south.flank[down.T]]))
    doors = (
        across & _bulges(east, found.thing, usual),
        down.T & _bulges(south, found.thing.T, usual),
    )
    solid = rock_of(found, (across, down.T), doors)
    across, down = joined(_given(odds[0], solid), _given(odds[1], solid.T).T)
    return written(~solid, (across, down), (_is_clear(east), _is_clear(south).T))


def _odds(edges: Edges, thing: Flags) -> Floats:
    """The log odds that each edge is a wall or a door, judged by itself."""
    things = thing[:, 1:].astype(int) + thing[:, :-1]
    wall = (8 * (edges.ink - 0.55)).clip(-4, 4)
    wall = np.where(things == 2, np.minimum(wall, wall / 2), wall)
    # What covers an edge between two empty squares is a door. Elsewhere it may be furniture.
    door = np.minimum(12 * (edges.cover - 0.4), np.array([2, -0.3, -1])[things])
    return np.asarray(np.maximum(wall, door))


def _bulges(edges: Edges, thing: Flags, usual: float) -> Flags:
    return (edges.flank > usual + 0.12) & ~(thing[:, 1:] & thing[:, :-1])


def _is_clear(edges: Edges) -> Flags:
    return (edges.cover < 0.2) & (edges.ink < 0.2) & (edges.flank < 0.15)


def _given(odds: Floats, solid: Flags) -> Floats:
    """Rock is walled all round, and has no walls inside."""
    sides = solid[:, 1:].astype(int) + solid[:, :-1]
    return np.where(sides == 0, odds, np.where(sides == 1, CERTAIN, -CERTAIN))
