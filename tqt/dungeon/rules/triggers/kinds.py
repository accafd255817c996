"""What several kinds of trigger have in common."""

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.triggers import Explorer, Trigger
from tqt.engine.words import gettext_noop as _

MOVING = _("Moving")
EXPLORING = _("Exploring")
FIGHTING = _("Fighting")
TIME = _("Rounds and turns")
CARDS = _("Items and spells")


def area_of(trigger: Trigger, party: Explorer) -> list[Square]:
    return [
        at for each in party.adventure.areas if each.name == trigger.area for at in each.squares
    ]


def gets_there(trigger: Trigger, party: Explorer) -> bool:
    """Whether anybody whom it is about can be in its place. Monsters may be anywhere."""
    if trigger.actor or not (trigger.at or trigger.area):
        return True
    if trigger.at and trigger.definition.whole_room and party.enters(trigger.at):
        return True
    return not party.reached.isdisjoint([trigger.at, *area_of(trigger, party)])
