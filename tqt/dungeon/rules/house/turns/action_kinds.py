"""The kinds of action of P2, shared by `action_types.py` and the labels in `action_prices.py`."""

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

MOVE = phrase("action.move", _("Move"))
MAIN = phrase("action.main", _("Main"))
BONUS = phrase("action.bonus", _("Bonus"))

BONUS_SPENT = Tally("bonus_spent")
"""The round in which it was."""


def has_bonus(scene: Scene, figure: Figure) -> bool:
    """A turn that had no points to begin with is missed, and has no Bonus action either."""
    return bool(figure.ap or figure.done) and not bonus_spent(scene, figure)


def bonus_spent(scene: Scene, figure: Figure) -> bool:
    return BONUS_SPENT[figure] == scene.state.round


def takes_whole_turn(scene: Scene, action: str) -> bool:
    return action == "on_guard" or (action == "run" and "kindred_running" in scene.rules)
