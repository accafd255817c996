"""Getting somewhere: the roll, the steps, and the doors and traps on the way."""

from itertools import pairwise

from tqt.dungeon.bots.ground_model import HARM_DETOUR
from tqt.dungeon.bots.map_model import Distances
from tqt.dungeon.bots.party import searching
from tqt.dungeon.bots.party.situation import Situation, is_helpless
from tqt.dungeon.model.grid import Square, distance, sides
from tqt.dungeon.rules.paths import PITS
from tqt.dungeon.views.scenery import DoorView
from tqt.engine.commands import Command

FAR = 999


def go(
    now: Situation, distances: Distances, *, short: int = 0, door: DoorView | None = None
) -> Command | None:
    """Toward the nearest goal, stopping `short` of it. `door` is one to be opened there."""
    routes = now.routes
    left = routes.cost(distances, now.here)
    if left is None:
        return None
    way = routes.way_down(distances, now.here)
    door = routes.first_door(way) or door
    if (left > short or door) and (command := searching.ahead(now, way)):
        return command
    if door and not now.peril and (command := _open(now, door)):
        return command
    if now.me.sunk and routes.first_trap(way[:2]):
        # A trap can be neither deactivated nor jumped from a pit.
        return now.do("step", way[1]) or now.do("move")
    if now.here in now.peril or now.me.sunk:
        left = FAR
    elif left and now.here in now.map.ground.bad_to_stay:
        left += HARM_DETOUR
    if command := _deactivate(now, way):
        return command
    if left <= short and not door:
        return None

    def rank(square: Square) -> tuple[int, int]:
        cost = max(distances.get(square, FAR), short) + FAR * (square in now.peril)
        if square in now.map.ground.bad_to_stay and distances.get(square) != 0:
            cost += HARM_DETOUR
        return cost, -distances.get(square, 0)

    square = min(now.stops, key=rank, default=None)
    gain = left - rank(square)[0] if square else 0
    # Natural Movement will not pass a known trap (H6.1·D).
    if "move" in now.offers and (not now.stops or (gain <= 2 and _is_awkward(now, way))):
        at_hand = (door and left == 0) or _pit_ahead(now, way)
        if not (at_hand or (now.is_cleared(way[1:2]) and _may_gain(now, distances, left, short))):
            return None
        return (not at_hand and _is_by_a_trap(now, way) and now.do("sneak")) or now.do("move")
    return now.do("step", square) if gain > 0 else _enter_pit(now, way)


def _is_by_a_trap(now: Situation, way: list[Square]) -> bool:
    """A fumbled move could shove a friend into a known trap, which sneaking never does (6.17)."""
    if _is_awkward(now, way):
        return False
    passed = (
        t for t in now.able if t is not now.me and any(distance(t.square, s) <= 1 for s in way[:6])
    )
    return any(s in now.routes.trap_on for token in passed for s in now.map.beside(token.square))


def _open(now: Situation, door: DoorView) -> Command | None:
    fronts = set(sides(door.edge))
    safe = now.cleared is None or now.here in fronts or not fronts.isdisjoint(now.stops)
    return now.do("open", value=door.id) if safe else None


def _may_gain(now: Situation, distances: Distances, left: int, short: int) -> bool:
    """Whether any nearer square is free."""
    taken = {token.square for token in now.view.tokens if not is_helpless(token)}
    for square, cost in distances.items():
        if cost >= left:
            return False
        if square not in taken and cost >= short:
            return True
    return False


def _is_awkward(now: Situation, way: list[Square]) -> bool:
    ahead = way[:4]
    jumps = any(distance(a, b) > 1 and now.map.ground.links.get(a) != b for a, b in pairwise(ahead))
    return jumps or now.routes.first_trap(ahead) is not None


def _deactivate(now: Situation, way: list[Square]) -> Command | None:
    trap = now.routes.first_trap(way[:2])
    return now.do("deactivate", value=trap.id) if trap else None


def _enter_pit(now: Situation, way: list[Square]) -> Command | None:
    """A pit that cannot be jumped or gone round has to be climbed through."""
    return now.do("step", way[1]) if _pit_ahead(now, way) else None


def _pit_ahead(now: Situation, way: list[Square]) -> bool:
    trap = now.routes.first_trap(way[:2])
    return trap is not None and trap.kind in PITS


def clear_the_way(now: Situation, distances: Distances) -> Command | None:
    """Deal with a trap or a jump that lies between a fighter and the enemy."""
    return (
        go(now, distances) if _is_awkward(now, now.routes.way_down(distances, now.here)) else None
    )
