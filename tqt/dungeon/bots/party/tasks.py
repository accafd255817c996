"""What the party should do next when there is no fight. Every bot works out the same answer."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from tqt.dungeon.bots.map_model import Distances, MapModel
from tqt.dungeon.bots.party import searching
from tqt.dungeon.bots.party.situation import Situation, is_helpless
from tqt.dungeon.model.grid import Square, sides
from tqt.dungeon.views.scenery import DoorView

Kind = Literal[
    "door",
    "dark",
    "enemy",
    "chest",
    "pile",
    "lever",
    "doors",
    "treasure",
    "visit",
    "exit",
    "link",
]

DETOUR = 6
"""How far out of its way a party with its mission done goes for a chest."""
MOST_PULLS = 5


class Task(NamedTuple):
    kind: Kind
    spots: tuple[Square, ...]
    """The squares from which it can be done."""
    square: Square | None = None
    door: DoorView | None = None


def choose(
    now: Situation, visited: set[Square], *, given_up: bool
) -> tuple[Task, Distances] | None:
    """The nearest task of the most pressing sort that the figure can get to."""
    for tasks in _by_urgency(now, visited, given_up):
        plans = [(task, now.routes.distances(task.spots)) for task in tasks]
        plans = [plan for plan in plans if now.routes.cost(plan[1], now.here) is not None]
        if plans:
            return min(plans, key=lambda plan: (_total(now, plan[1]), plan[0].spots))
    return None


def _total(now: Situation, distances: Distances) -> int:
    return sum(distances.get(token.square, 0) for token in now.able)


def _by_urgency(now: Situation, visited: set[Square], given_up: bool) -> Iterator[Iterable[Task]]:
    way_out = [Task("exit", now.view.exits)]
    if now.mission.only_waits:
        return
    if now.accomplished and not (given_up or now.mission.is_urgent):
        yield (e for e in _things(now, "chest") if _nearest(now, e) <= DETOUR)
    if now.accomplished or given_up:
        yield way_out
    yield _aims(now)
    if now.mission.is_urgent:
        yield [*_unexplored(now, visited), *_new_levers(now)]
    things = *_things(now, "chest"), *_things(now, "pile"), *_new_levers(now)
    yield [*_unexplored(now, visited), *things]
    yield _links(now, one_way=True)
    yield _sweep(now)
    yield (e for e in _things(now, "lever") if e.square not in now.view.pulled)
    yield _levers_again(now)
    yield _unvisited(now, visited)
    yield way_out


def _aims(now: Situation) -> Iterator[Task]:
    for squares in now.mission.places:
        if any(token.square not in squares for token in now.able):
            yield Task("visit", standable(now, squares))
    for enemy in now.enemies:
        if enemy.id in now.mission.quarry and not enemy.buried:
            yield Task("enemy", standable(now, now.map.beside(enemy.square)))


def _nearest(now: Situation, task: Task) -> int:
    distances = now.routes.distances(task.spots)
    return min((distances.get(token.square, 99) for token in now.able), default=99)


def standable(now: Situation, squares: Iterable[Square]) -> tuple[Square, ...]:
    """Those of them on which somebody could stand."""
    lying = {token.square for token in now.friends if is_helpless(token)}
    lying |= {token.square for token in now.view.tokens if token.neutral and not token.friendly}
    barred = now.map.impassable | now.routes.trap_on.keys() | lying
    return tuple(square for square in squares if square not in barred)


def _unexplored(now: Situation, visited: set[Square]) -> Iterator[Task]:
    map_model = now.map
    for door in now.view.doors:
        near = tuple(square for square in sides(door.edge) if square in map_model.floor)
        unopened = door.opens_by_hand and len(near) == 1
        if unopened and near[0] not in map_model.impassable:
            yield Task("door", near, door=door)
    # What stays dark from the square beside it is no floor, as beyond a door in the map's rim.
    if frontier := tuple(square for square in _frontier(map_model) if square not in visited):
        yield Task("dark", frontier)
    yield from _links(now, one_way=False)
    for enemy in now.enemies:
        if not enemy.buried:
            yield Task("enemy", standable(now, map_model.beside(enemy.square)))


def _links(now: Situation, *, one_way: bool) -> Iterator[Task]:
    """Those that lead into the dark."""
    for link in now.view.links:
        if link.is_dark and link.one_way == one_way:
            yield Task("link", (link.at,))


@lru_cache(maxsize=32)
def _frontier(map_model: MapModel) -> tuple[Square, ...]:
    return tuple(square for square in map_model.frontier() if square not in map_model.impassable)


def _things(now: Situation, kind: Literal["chest", "pile", "lever"]) -> Iterator[Task]:
    for prop, _name in now.view.props:
        if prop.kind == kind:
            beside = (other for square in prop.squares for other in now.map.beside(square))
            yield Task(kind, standable(now, beside), prop.at)


def _new_levers(now: Situation) -> Iterator[Task]:
    """Levers not yet pulled, unless a pull seems likelier to close a gate than to open one."""
    gates = [door.state for door in now.view.doors if door.gate]
    if "closed" in gates or len(gates) <= len(now.view.pulled):
        yield from (e for e in _things(now, "lever") if e.square not in now.view.pulled)


def _levers_again(now: Situation) -> Iterator[Task]:
    """A gate is still shut, so some pull closed it. The latest is tried first."""
    pulled = now.view.pulled
    if any(door.gate and door.state == "closed" for door in now.view.doors):
        levers = [e for e in _things(now, "lever") if e.square and e.square in pulled]
        levers = [e for e in levers if any(spot in now.from_here for spot in e.spots)]
        levers.sort(key=lambda e: (pulled.count(e.square), pulled[::-1].index(e.square)))
        yield from (e for e in levers[:1] if pulled.count(e.square) < MOST_PULLS)


def _sweep(now: Situation) -> Iterator[Task]:
    """The nearest place at which a secret door, or something hidden, has not been looked for."""
    left = {kind: searching.unsearched(now, kind) for kind in ("doors", "treasure")}
    start = next((t.square for t in now.able if t.square in now.from_here), now.here)
    for spot in now.routes.distances([start]):
        for square in (spot, *now.map.beside(spot)):
            for kind in ("doors", "treasure"):
                if square in left[kind] and standable(now, [spot]):
                    beside = now.map.beside(square) if now.searched_again is None else ()
                    yield Task(kind, standable(now, [square, *beside]), square)
                    return


def _unvisited(now: Situation, visited: set[Square]) -> Iterator[Task]:
    """An objective may only need somebody to walk into a room, or to open one more door."""
    map_model = now.map
    for door in now.view.doors:
        if door.opens_by_hand:
            yield Task("door", standable(now, sides(door.edge)), door=door)
    doorways = (square for door in now.view.doors for square in sides(door.edge))
    fresh = standable(now, (s for s in doorways if s in map_model.floor and s not in visited))
    yield Task("visit", fresh)
