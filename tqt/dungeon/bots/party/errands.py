"""Objects to fetch and haul, locks to open and the adventure's own actions, each for one figure.

Every bot works out the same list. Whoever has no errand keeps near somebody who has.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tqt.dungeon.bots.party import tasks, travel
from tqt.dungeon.bots.party.memory import Memory
from tqt.dungeon.bots.party.situation import Situation
from tqt.dungeon.model.grid import Square, sides
from tqt.dungeon.views.scenery import DoorView
from tqt.dungeon.views.things import ObjectView, Opening, Things
from tqt.engine.commands import Command

ESCORT = 3
"""How near the others keep."""
MOST_REPEATS = 5
"""How often an action is taken again, in the hope that it must be."""
EXPLORING = ("door", "dark", "enemy", "chest", "pile", "lever")


class Errand(NamedTuple):
    figures: tuple[str, ...]
    """Those who could do it."""
    spots: tuple[Square, ...]
    verb: str
    value: str | None = None
    door: DoorView | None = None


def assign(now: Situation, memory: Memory, task: tasks.Task | None) -> dict[str, Errand]:
    """By figure. `task` is what the party would do otherwise."""
    things = now.view.things
    is_fleeing = now.accomplished and now.mission.is_urgent and task and task.kind == "exit"
    if not things or memory.given_up or is_fleeing:
        return {}
    errands = [*_deliveries(now, things, heavy=True), *_at_once(now, things)]
    if now.mission.is_urgent or not (task and task.kind in EXPLORING):
        errands += [*_hauls(now, things), *_deliveries(now, things), *_forcing(now, things)]
    found = _shared_out(now, errands)
    has_work = task and (task.kind in EXPLORING or (task.kind == "exit" and now.accomplished))
    return found if found or has_work else _shared_out(now, _last_resorts(now, things, memory))


def _shared_out(now: Situation, errands: Iterable[Errand]) -> dict[str, Errand]:
    """Each in turn goes to the nearest who is still free."""
    found: dict[str, Errand] = {}
    for errand in errands:
        distances = now.routes.distances(errand.spots)
        free = (t for t in now.able if t.id in errand.figures and t.id not in found)
        costs = [(distances[t.square], t.id) for t in free if t.square in distances]
        if costs:
            found[min(costs)[1]] = errand
    return found


def run(now: Situation, errands: dict[str, Errand]) -> Command | None:
    if errand := errands.get(now.me.id):
        if now.here in errand.spots and not errand.door:
            return now.do(errand.verb, value=errand.value)
        taken = {token.square for token in now.view.tokens if token is not now.me}
        spots = [spot for spot in errand.spots if spot not in taken] or errand.spots
        return travel.go(now, now.routes.distances(spots), door=errand.door)
    needed = {spot for errand in errands.values() for spot in errand.spots}
    if now.here in needed:
        taken = {token.square for token in now.view.tokens}
        aside = [square for square in now.from_here if square not in needed | taken]
        return travel.go(now, now.routes.distances(aside[:ESCORT]))
    busy = [token.square for token in now.able if token.id in errands]
    return travel.go(now, now.routes.distances(busy), short=ESCORT)


def at_hand(now: Situation) -> Command | None:
    """In a fight: an untried action of the adventure's that costs neither gold nor a step."""
    for each in now.view.things.openings if now.view.things else ():
        is_worth_trying = each.verb.startswith("act:") and not (each.taken or each.gold)
        if is_worth_trying and each.figure == now.me.id and (command := now.do(each.verb)):
            return command
    return None


def _everybody(now: Situation) -> tuple[str, ...]:
    return tuple(token.id for token in now.able)


def _fetch(now: Situation, things: Things, thing: ObjectView) -> Iterator[Errand]:
    laden = {each.bearer for each in things.carried if each.heavy} if thing.heavy else ()
    figures = tuple(id for id in _everybody(now) if id not in laden)
    spots = tasks.standable(now, [thing.square, *now.map.beside(thing.square)])
    if thing.square not in thing.to_squares:
        yield from [Errand(figures, spots, "pick_up_object", thing.name)] * thing.count


def _destination(now: Situation, thing: ObjectView) -> tuple[str, tuple[Square, ...]]:
    """The verb that leaves it there, and the squares that can be reached."""
    for verb, squares in (
        ("put_down_object", thing.to_squares),
        ("deliver_object", now.view.exits if thing.to_exit else ()),
    ):
        if spots := tuple(s for s in tasks.standable(now, squares) if s in now.from_here):
            return verb, spots
    return "", ()


def _at_once(now: Situation, things: Things) -> Iterator[Errand]:
    for door, spots, held in _locked(now, things):
        keys = (each.bearer for each in things.carried if each.name not in held)
        yield Errand(tuple(keys), spots, "open", door=door)
    for thing in things.lying:
        if not thing.heavy:
            yield from _fetch(now, things, thing)
    # The richest talks first, since a word may have its price.
    purses = {sheet.id: sheet.gold for sheet in now.view.party}
    wanted = [each for each in things.openings if _is_new(each, purses[each.figure])]
    yield from _actions(now, sorted(wanted, key=lambda each: -purses[each.figure]))


def _is_new(opening: Opening, gold: int) -> bool:
    is_customer = opening.sells and gold > 0 and not opening.own
    return gold >= opening.gold and (is_customer or not opening.taken)


def _actions(now: Situation, openings: list[Opening]) -> Iterator[Errand]:
    """One errand for each verb."""
    for verb in dict.fromkeys(each.verb for each in openings):
        first, *others = [each for each in openings if each.verb == verb]
        alike = () if verb.startswith("talk") else (o for o in others if o.spots == first.spots)
        figures = first.figure, *(each.figure for each in alike)
        yield Errand(figures, tasks.standable(now, first.spots), verb)


def _hauls(now: Situation, things: Things) -> Iterator[Errand]:
    for thing in things.lying:
        if thing.heavy and _destination(now, thing)[1]:
            yield from _fetch(now, things, thing)


def _deliveries(now: Situation, things: Things, *, heavy: bool = False) -> Iterator[Errand]:
    for thing in things.carried:
        verb, spots = _destination(now, thing)
        if spots and thing.heavy == heavy:
            yield Errand((thing.bearer,), spots, verb, thing.name)


def _locked(
    now: Situation, things: Things
) -> Iterator[tuple[DoorView, tuple[Square, ...], tuple[str, ...]]]:
    """Each door that was found locked, the squares before it, and what has been tried on it."""
    doors = {door.id: door for door in now.view.doors}
    for tried, _hits in things.tried:
        if (door := doors.get(tried.door)) and door.lock == "locked" and _leads_on(now, door):
            yield door, tasks.standable(now, [tried.side]), tried.held


def _leads_on(now: Situation, door: DoorView) -> bool:
    return not all(side in now.from_here for side in sides(door.edge))


def _forcing(now: Situation, things: Things) -> Iterator[Errand]:
    doors = {door.id: door for door in now.view.doors}
    dice = {token.id: now.sheets[token.id].attack.value for token in now.able}
    most = max(dice.values(), default=0)
    for tried, hits in things.tried:
        if 0 < hits <= most and tried.door in doors and _leads_on(now, doors[tried.door]):
            strongest = tuple(id for id, count in dice.items() if count == most)
            yield Errand(strongest, tasks.standable(now, [tried.side]), f"force:{tried.door}")


def _last_resorts(now: Situation, things: Things, memory: Memory) -> Iterator[Errand]:
    """What has failed before, and may not now that something has happened."""
    rounds, today = {tried.door: tried.round for tried, _hits in things.tried}, now.view.round
    for door, spots, held in _locked(now, things):
        packs = ((id, now.sheets[id].cards) for id in _everybody(now))
        untried = (id for id, cards in packs if any(c.item and c.id not in held for c in cards))
        yield Errand(tuple(untried), spots, "open", door=door)
        if today > rounds[door.id] and rounds[door.id] <= memory.last_event:
            yield Errand(_everybody(now), spots, "open", door=door)
        for thing in things.lying:
            if thing.name not in held:
                yield from _fetch(now, things, thing)
    fronts = {tried.door: tried.side for tried, _hits in things.tried}
    for door in now.view.doors:
        if door.lock == "one_sided" and door.id in fronts and _leads_on(now, door):
            behind = (side for side in sides(door.edge) if side != fronts[door.id])
            yield Errand(_everybody(now), tasks.standable(now, behind), "open", door=door)
    again = [
        each
        for each in things.openings
        if not each.gold and each.last_round < today and each.taken < MOST_REPEATS
        if each.last_round < memory.last_event or not each.verb.startswith("talk")
    ]
    yield from _actions(now, again)
