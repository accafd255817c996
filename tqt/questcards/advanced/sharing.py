"""Sharing Magical Utility Items."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.questcards import hooks
from tqt.questcards.scene import Scene
from tqt.questcards.state import Player

rule = Rule("sharing", _("Shared Utility Items"), "")


@rule.on(hooks.RECIPIENTS)
def same_space(scene: Scene, player: Player) -> list[Player]:
    """The Knocked Out are healed only by their Rescuer."""
    return [each for each in scene.company(player) if each.status == "playing"]
