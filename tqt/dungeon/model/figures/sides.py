"""Whose side a figure is on, where its rank does not say (17.3)."""

from tqt.dungeon.model.figures.qualities import Allegiance
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure

SIDE = Names("side")
"""Its allegiance, unless it is an enemy. An ally is neutral until a player has charge of it."""
_KNOWN: dict[str, Allegiance] = {
    "neutral": "neutral",
    "neutral_target": "neutral_target",
    "ally": "ally",
}


def allegiance(figure: Figure) -> Allegiance:
    """Of a figure that is not of the party by its rank."""
    return _KNOWN[side[0]] if (side := SIDE[figure]) else "enemy"


def set_allegiance(figure: Figure, side: Allegiance) -> None:
    SIDE[figure], figure.controller = () if side == "enemy" else (side,), ""


def is_ally(figure: Figure) -> bool:
    return SIDE[figure] == ("ally",)


def is_neutral(figure: Figure) -> bool:
    return SIDE.name in figure.lists and not figure.controller


def is_monster(figure: Figure) -> bool:
    """On the Warlock's side, awake or not."""
    return not (figure.friendly or SIDE.name in figure.lists)
