"""The faults of locks, shops and objects, and the locks that a party can get past."""

from collections.abc import Iterable, Iterator

from tqt.dungeon.model.adventure import Adventure, Door
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.grid import Edge, sides
from tqt.dungeon.model.objects import MOST_OBJECTS
from tqt.dungeon.model.selectors import Where, Who
from tqt.dungeon.model.triggers import Explorer
from tqt.dungeon.rules.effects.things.doors import Unlock
from tqt.dungeon.rules.quantities.objects import Objects
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

FALSE_AND_MORE = phrase(
    "check.false-door",
    _("%(where)s is false, so it cannot be open, or have a lock, a lever or a side to open from."),
)
LEVER_AND_LOCK = phrase(
    "check.lever-and-lock",
    _("%(where)s is worked by a lever, so it cannot have a lock or a side to open from."),
)
NO_WARE = phrase("check.no-ware", _("%(where)s needs an item, or else a name and an effect."))
NOWHERE = phrase("check.on-nothing", _("%(where)s says to stand on a place, and names none."))
NOT_NARROWED = phrase(
    "check.not-narrowed",
    _("%(where)s: delivered objects have no bearer or place, and those on the floor no bearer."),
)
TOO_MANY_OBJECTS = phrase(
    "check.too-many-objects", _("The adventure has %(n)s objects, and the limit is %(most)s.")
)


def faults(adventure: Adventure) -> Iterator[Message]:
    for i, door in enumerate(adventure.doors):
        by_hand = door.starts_locked or door.opens_from
        if door.false and (by_hand or door.lever or door.state == "open"):
            yield FALSE_AND_MORE(where=f"doors[{i}]")
        elif door.lever and by_hand:
            yield LEVER_AND_LOCK(where=f"doors[{i}]")
    for i, shop in enumerate(adventure.shops):
        for n, ware in enumerate(shop.wares):
            if not (ware.item or (ware.name.strip() and ware.then)):
                yield NO_WARE(where=f"shops[{i}].wares[{n}]")
    for i, trigger in enumerate(adventure.triggers):
        if trigger.on_it and not trigger.place and "on_it" in trigger.definition.takes:
            yield NOWHERE(where=f"triggers[{i}]")
    for where, term in adventure.terms():
        match term:
            case Objects(that_are="delivered" | "lying", who=Who()):
                yield NOT_NARROWED(where=where)
            case Objects(that_are="delivered", where=Where()):
                yield NOT_NARROWED(where=where)
    tags = [monster.tag for monster in adventure.monsters if monster.tag]
    count = sum(len(each.squares) + tags.count(each.carried_by) for each in adventure.objects)
    if count > MOST_OBJECTS:
        yield TOO_MANY_OBJECTS(n=count, most=MOST_OBJECTS)


def doors_opened(party: Explorer, shut: Iterable[Door], effects: list[Effect]) -> list[Edge]:
    """Those that it can open by hand, once these effects have happened.

    A party may bring any item with it, and is taken to meet any condition.
    """
    adventure = party.adventure
    wares = (effect for shop in adventure.shops for ware in shop.wares for effect in ware.then)
    keys = {effect.impact().object for effect in (*effects, *wares)} - {""}
    for each in adventure.objects:
        bearers = (m.at for m in adventure.monsters if m.tag and m.tag == each.carried_by)
        if any(map(party.touches, (*each.squares, *bearers))):
            keys.add(each.name)
    unlocked = {effect.door for effect in effects if isinstance(effect, Unlock)}

    def opens(door: Door) -> bool:
        fronts = party.reached.intersection(sides(door.edge))
        is_hidden = door.unsearchable and door.state == "secret"
        has_key = door.key in keys or door.key_item or door.provided or unlocked & {door.edge, None}
        by_hand = (has_key or not door.starts_locked) and door.handle in (None, *fronts)
        return bool(fronts and (by_hand or door.force) and not (door.lever or is_hidden))

    return [door.edge for door in shut if opens(door)]
