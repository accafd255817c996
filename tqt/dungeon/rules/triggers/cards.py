"""Triggers that wait for an item to be gained or used, or for a spell to be cast."""

from typing import ClassVar

from tqt.dungeon.model.triggers import Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.spells.powers import standing_on
from tqt.dungeon.rules.hooks.effects import Moment
from tqt.dungeon.rules.hooks.items import ItemEvent
from tqt.dungeon.rules.hooks.magic import Casting
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import fire, in_room_of, rule
from tqt.dungeon.rules.triggers.kinds import CARDS
from tqt.engine.words import gettext_noop as _


class Gains(TriggerKind):
    label = _("An item is gained")
    sentence = _("%(actor)s gains an item")
    affected = _("It affects whoever gained it.")
    group = CARDS
    order = 50
    takes: ClassVar[tuple[str, ...]] = ("area", "item", "actor")


class Uses(Gains):
    label = _("An item is used")
    sentence = _("%(actor)s has used an item")
    affected = _("It affects whoever used it.")
    order = 51
    takes = ("area", "item", "actor", "victim")


class Casts(TriggerKind):
    """Its amount is the cost in MP. It comes before the spell works."""

    label = _("A spell is cast")
    sentence = _("%(actor)s casts a spell")
    affected = _("It affects the caster.")
    group = CARDS
    order = 52
    takes = ("area", "actor", "victim")


async def _fire(referee: Referee, kind: type[Gains], event: ItemEvent) -> None:
    def matches(trigger: Trigger) -> bool:
        return trigger.item in ("", event.item) and in_room_of(referee, event.figure)(trigger)

    await fire(referee, kind, matches, event.figure, Moment(event.figure, event.other, event=event))


@rule.on(hooks.items.GAINED)
async def on_gained(referee: Referee, event: ItemEvent) -> None:
    await _fire(referee, Gains, event)


@rule.on(hooks.items.USED)
async def on_used(referee: Referee, event: ItemEvent) -> None:
    await _fire(referee, Uses, event)


@rule.on(hooks.magic.ANNOUNCED)
async def on_cast(referee: Referee, casting: Casting) -> None:
    caster = casting.caster
    moment = Moment(caster, standing_on(referee, casting.square), casting.spell.cost, casting)
    await fire(referee, Casts, in_room_of(referee, caster), caster, moment)
