"""The condition that an objective has been achieved."""

from tqt.dungeon.model.triggers import Explorer, Trigger, TriggerCondition
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import gettext_noop as _


class After(TriggerCondition):
    sentence = _("%(event)s, after “%(after)s”")

    def holds(self, trigger: Trigger, scene: Scene) -> bool:
        return trigger.after in scene.state.achieved

    def can_hold(self, trigger: Trigger, party: Explorer) -> bool:
        return trigger.after not in party.unachieved
