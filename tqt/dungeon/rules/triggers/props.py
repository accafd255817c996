"""Triggers that wait for a prop to be handled."""

from tqt.dungeon.geometry import moved_chests
from tqt.dungeon.model.triggers import Explorer, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.exploring import Handling
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import fire, rule
from tqt.dungeon.rules.triggers.kinds import EXPLORING
from tqt.engine.words import gettext_noop as _


class Lever(TriggerKind):
    label = _("A lever is pulled")
    sentence = _("The lever at %(at)s is pulled")
    affected = _("It affects the adventurer who pulled the lever.")
    figure = _("whoever pulled it")
    group = EXPLORING
    order = 6
    needs = ("at",)
    takes = ("actor",)
    prop = "lever"

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return not trigger.at or party.touches(trigger.at)


class Chest(Lever):
    label = _("A chest is opened")
    sentence = _("The chest at %(at)s is opened")
    affected = _("It affects the adventurer who opened the chest.")
    figure = _("whoever opened the chest")
    order = 7
    prop = "chest"


@rule.on(hooks.exploring.HANDLED)
async def on_handling(referee: Referee, handling: Handling) -> None:
    figure, prop = handling
    # A chest that was carried elsewhere is still the one that the adventure means.
    home = moved_chests.origin_of(referee.state, prop.at)
    squares = [home] if home else prop.squares
    for kind in (Lever, Chest):
        if kind.prop == prop.kind:
            await fire(referee, kind, lambda trigger: trigger.at in squares, figure)
