"""What people say of the positions of their miniatures, where the app does not track them."""

from typing import Literal, NamedTuple

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Chip, Reason
from tqt.engine.hooks import Query


class Attempted(NamedTuple):
    figure: Figure
    kind: Literal["melee", "shot", "blast"]
    way: str = ""
    free: bool = False
    """It is no action, and follows no move of the figure's own."""


CHIPS = Query[Scene, Attempted, Chip]()
"""Asked when an attack, a shot or a card that is defended as a shot is offered at a table with
miniatures. Yield a chip for each circumstance of position that your rule needs, and read it with
`chips.ticked` (8.1, 9.1, 10.5)."""

BY_HAND = Query[Scene, None, Reason]()
"""Asked once, as play with miniatures begins. Yield what people must see to on the board, because
your rule is about squares that the app does not track (19.1)."""
