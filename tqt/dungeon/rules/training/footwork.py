"""Stepping out of a fight, as Perfect Defense and Epic Dodge allow (S31.2, S32.5)."""

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.scene import Scene


def _is_afoot(scene: Scene, figure: Figure) -> bool:
    if not figure.on_board or figure.prone or figure.helpless or figure.sunk:
        return False
    return not any(scene.rules.gather(hooks.actions.PARALYSIS, scene, figure))


def steps_by_hand(scene: Scene, figure: Figure) -> bool:
    """Whether it could step, and only people can tell where to."""
    return not scene.tracks(figure) and _is_afoot(scene, figure)


def steps(scene: Scene, figure: Figure) -> list[Square]:
    """Only in the light, since offering a square in the dark would show that it is empty."""
    if not (scene.tracks(figure) and _is_afoot(scene, figure)):
        return []
    return list(filter(scene.is_revealed, scene.free(scene.around(figure))))
