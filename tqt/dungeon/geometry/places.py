"""The board of a table with no map: a place for each figure, walled off from all the others.

So nothing there is adjacent, in sight or within a walk unless people say that it is, and a card
can still be aimed at a figure by naming its square.
"""

from msgspec.structs import replace

from tqt.dungeon.model.adventure import CORRIDOR, ROCK, Adventure
from tqt.dungeon.model.grid import Square

SIDE = 8
MOST_FIGURES = SIDE * SIDE
OFF_BOARD: Square = (1, 1)
"""Where a hidden monster waits. It gets its place when it is shown, so none tells of another."""


def laid_out(adventure: Adventure) -> Adventure:
    row = ROCK.join(CORRIDOR * SIDE)
    rows = tuple(ROCK * len(row) if y % 2 else row for y in range(2 * SIDE - 1))
    return replace(adventure, map=rows, starts=((0, 0),))
