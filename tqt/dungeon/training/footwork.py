"""Stepping out of a fight, as Perfect Defense and Epic Dodge allow (S31.2, S32.5)."""

from tqt.dungeon import hooks
from tqt.dungeon.grid import Square
from tqt.dungeon.scene import Scene
from tqt.dungeon.state import Figure


def steps(scene: Scene, figure: Figure) -> list[Square]:
    """Only in the light, since offering a square in the dark would show that it is empty."""
    if not figure.on_board or figure.prone or figure.helpless or figure.sunk:
        return []
    if any(scene.rules.gather(hooks.PARALYSIS, scene, figure)):
        return []
    return list(filter(scene.is_revealed, scene.free(scene.around(figure))))
