"""A trigger that waits for a room to be revealed."""

from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.triggers import Explorer, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.exploring import Sighting
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import covers, credited, fire, in_room_of, rule
from tqt.dungeon.rules.triggers.kinds import EXPLORING, area_of
from tqt.engine.words import gettext_noop as _


class Reveal(TriggerKind):
    label = _("A room is revealed")
    sentence = _("%(place)s is revealed")
    anywhere = _("More of the map is revealed")
    affected = _("It affects the adventurer who revealed the place.")
    figure = _("whoever revealed it")
    on_cards = False
    group = EXPLORING
    order = 4
    takes = ("at", "area")
    roles = ("target", "actor")
    whole_room = True
    in_corridors = False

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return not (place := [*filter(None, [trigger.at]), *area_of(trigger, party)]) or any(
            map(party.sees, place)
        )


class Appears(TriggerKind):
    label = _("A monster is revealed")
    sentence = _("%(actor)s is revealed")
    anybody = _("a monster")
    affected = _("It affects the monster.")
    group = EXPLORING
    order = 32
    takes = ("at", "area", "actor")
    whole_room = True


@rule.on(hooks.exploring.MONSTER_PLACED)
async def on_placed(referee: Referee, monster: Figure) -> None:
    if monster.on_board:
        await fire(referee, Appears, in_room_of(referee, monster), monster)


@rule.on(hooks.exploring.REVEALED)
async def on_reveal(referee: Referee, sighting: Sighting) -> None:
    squares, figure = sighting

    def matches(trigger: Trigger) -> bool:
        return covers(referee, trigger, squares)

    revealer = credited(referee, min(squares), figure.seat if figure else "")
    await fire(referee, Reveal, matches, revealer)
