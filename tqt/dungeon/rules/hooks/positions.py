"""What people say of the positions of their miniatures, where the app does not track them."""

from typing import Literal, NamedTuple

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Chip
from tqt.engine.hooks import Query


class Attempted(NamedTuple):
    figure: Figure
    kind: Literal["melee", "shot"]
    way: str = ""


CHIPS = Query[Scene, Attempted, Chip]()
"""Asked when an attack or a shot is offered at a table with miniatures. Yield a chip for each
circumstance of position that your rule needs, and read it with `chips.ticked` (8.1, 9.1, 10.5)."""
