"""Playing together against the board."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.questcards import hooks
from tqt.questcards.scene import Scene

rule = Rule("cooperative", _("Co-operative"), "")


@rule.on(hooks.WINNERS)
def all_or_none(scene: Scene) -> list[str]:
    """Somebody must get out with the job done. With no boss, that is every Quest Point."""
    state, quest = scene.state, scene.quest
    out = [player for player in scene.players() if player.status == "exited"]
    if quest.goal == "return":
        done = bool(state.first_home)
    elif quest.has_boss:
        done = state.boss_slain
    else:
        done = not any(quest.cards[each.card].quest_points for each in state.board if not each.paid)
    return list(state.party) if out and done else []
