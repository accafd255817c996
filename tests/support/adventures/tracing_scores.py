"""How near a proposed grid or outline is to the map that was drawn."""

import os
from collections import Counter

import numpy as np

from adventures.tracing import finding_grid, perspective, walls
from adventures.tracing.straightening import straighten
from tests.support.adventures.drawn_maps import Layout, sketched
from tests.support.adventures.photographs import bent, by_hand, photograph
from tqt.dungeon.checking.reachability import board_of
from tqt.dungeon.content import bundled
from tqt.dungeon.model.grid import rectangle

ROUNDS = int(os.environ.get("TQT_PHOTOS", "1"))
"""How many times as many photographs to take."""


def layout_of(adventure, box):
    """The part of an adventure that is in a sheet's box. Rubble is drawn as a wall, and is one."""
    left, top, *size = box
    board = board_of(adventure, bundled())

    def shifted(places):
        return [(x - left, y - top, *side) for x, y, *side in places]

    doors = frozenset(shifted(board.door_at))
    return Layout(
        tuple(size),
        dict(zip(shifted(board.marks), board.marks.values(), strict=True)),
        doors.union(shifted(board.walls), shifted(adventure.rubble)),
        doors,
        tuple((*shifted([prop.at]), prop.size) for prop in adventure.props),
        tuple(shifted(monster.at for monster in adventure.monsters)),
    )


def standing(outline):
    return sketched(*outline.map, walls=outline.walls).walls - set(outline.gaps)


def tally(outline, layout):
    """Counts that can be added up over pages."""
    proposed = standing(outline)
    squares = rectangle((0, 0), layout.size)
    rock = {(x, y) for x, y in squares if outline.map[y][x] == "#"}
    true_rock = set(squares) - set(layout.marks)
    return Counter(
        right=len(proposed & layout.walls),
        proposed=len(proposed),
        walls=len(layout.walls),
        rock_right=len(rock & true_rock),
        rock_proposed=len(rock),
        rock=len(true_rock),
        misread=len(rock ^ true_rock),
        squares=len(squares),
    )


def shares(counts):
    """Precision and recall of the wall edges, and then of the rock squares."""
    return tuple(
        counts[part] / counts[whole] if counts[whole] else float(not counts[other])
        for part, whole, other in (
            ("right", "proposed", "walls"),
            ("right", "walls", "proposed"),
            ("rock_right", "rock_proposed", "rock"),
            ("rock_right", "rock", "rock_proposed"),
        )
    )


def is_found(proposed, true, slack=0.2):
    """The size is right, and no corner is more than `slack` of a square off."""
    if proposed is None or proposed.size != true.size:
        return False
    squares = perspective.box(*true.size)
    matrix = perspective.between(np.array(true.corners), squares)
    return bool(abs(perspective.moved(matrix, proposed.corners) - squares).max() <= slack)


class Scores:
    """Of any number of synthetic photographs."""

    def __init__(self):
        self.pages = {}
        self.found = []

    def add(self, name, sheet, layout, seed):
        """The walls are proposed from corners placed by hand. Every other page is bent."""
        sag = 0.15 * (seed % 2)
        photo = photograph(bent(sheet, sag) if sag else sheet, seed)
        # The grid that best fits a bent page does not pass through its corners.
        self.found.append(is_found(finding_grid.propose(photo.image), photo.grid, 0.2 + sag))
        straight = straighten(photo.image, by_hand(photo.grid, seed))
        self.pages[name, seed] = tally(walls.propose(straight, layout.size), layout)

    @property
    def pooled(self):
        return shares(sum(self.pages.values(), Counter()))

    @property
    def worst(self):
        """The lowest of each share in any one photograph."""
        return tuple(map(min, zip(*map(shares, self.pages.values()), strict=True)))

    def __str__(self):
        counts = sum(self.pages.values(), Counter())
        names = "wall precision", "wall recall", "rock precision", "rock recall"
        figures = zip(names, self.pooled, self.worst, strict=True)
        return "\n".join(
            [
                f"{len(self.pages)} photographs, {counts['walls']} wall edges",
                *(
                    f"  {name}: {pooled:.1%}, at worst {worst:.1%}"
                    for name, pooled, worst in figures
                ),
                f"  squares rightly rock or floor: {1 - counts['misread'] / counts['squares']:.1%}",
                f"  grid found: {sum(self.found)} of {len(self.found)}",
            ]
        )
