"""Stepping out of a fight, as Perfect Defense and Epic Dodge allow (S31.2, S32.5)."""

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.scene import Scene


def steps(scene: Scene, figure: Figure) -> list[Square]:
    """Only in the light, since offering a square in the dark would show that it is empty."""
    if not figure.on_board or figure.prone or figure.helpless or figure.sunk:
        return []
    if any(scene.rules.gather(hooks.actions.PARALYSIS, scene, figure)):
        return []
    return list(filter(scene.is_revealed, scene.free(scene.around(figure))))
