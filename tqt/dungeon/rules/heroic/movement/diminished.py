"""Diminished Movement (H6.19)."""

from collections.abc import Iterator

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import term

rule = Rule(
    "diminished",
    _("Diminished Movement"),
    "H6.19",
    about=_("Each die of armor and shield costs a quick adventurer a square."),
)

QUICK = 8


@rule.on(hooks.movement.MAX_MOVE)
def burden(scene: Scene, figure: Figure) -> Iterator[Part]:
    if figure.is_adventurer and scene.sheet(figure).max_move >= QUICK:
        for item in scene.equipped(figure).values():
            if item.slot in ("armor", "shield") and item.defense > 0:
                yield Part("add", term(item.name), -item.defense)
