"""Where an adventure's rules want an object brought, as far as their terms tell."""

from collections.abc import Iterator
from typing import NamedTuple

from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.grid import Square
from tqt.dungeon.rules.predicates.objects import AllDelivered
from tqt.dungeon.rules.quantities.objects import Objects
from tqt.dungeon.rules.triggers.objects import Deliver, PutDown


class Destination(NamedTuple):
    exit: bool = False
    squares: tuple[Square, ...] = ()


def destinations(adventure: Adventure) -> dict[str, Destination]:
    """By the object's name. One that no rule waits for anywhere is left out."""
    found: dict[str, Destination] = {}
    for name, wish in _wishes(adventure):
        for each in adventure.objects:
            if name in ("", each.name):
                old = found.get(each.name, Destination())
                found[each.name] = Destination(old.exit or wish.exit, old.squares + wish.squares)
    return found


def _wishes(adventure: Adventure) -> Iterator[tuple[str, Destination]]:
    areas = {area.name: area.squares for area in adventure.areas}
    for trigger in adventure.triggers:
        if trigger.when == Deliver.when:
            yield trigger.object, Destination(exit=True)
        elif trigger.when == PutDown.when and (where := trigger.place):
            squares = (*filter(None, [where.at]), *areas.get(where.area, ()))
            yield trigger.object, Destination(squares=squares)
    for place, term in adventure.terms():
        # The party's view holds these wishes, and must not depend on what is still to be found.
        if place.startswith(("traps[", "treasures[", "hoards[")):
            continue
        match term:
            case AllDelivered() | Objects(that_are="delivered"):
                yield term.object, Destination(exit=True)
            case Objects(that_are="lying", where=where) if where:
                squares = (*filter(None, [where.at]), *areas.get(where.area, ()))
                yield term.object, Destination(squares=squares)
