"""Getting an ally out alive: what the ally does, and how the adventurers wait for it."""

from tqt.dungeon.bots.party import fighting, servants, tasks, travel
from tqt.dungeon.bots.party.memory import Memory
from tqt.dungeon.bots.party.situation import Situation
from tqt.dungeon.bots.party.valuation import Valuer
from tqt.dungeon.model.grid import distance
from tqt.engine.commands import Command

CLOSE = 3
"""How near to the ally its escort keeps."""
BERTH = 2
"""An enemy this near to the way out bars it."""


def as_ally(now: Situation, valuer: Valuer, memory: Memory) -> Command | None:
    """One that can fight stays with the party for as long as that has work to do."""
    way_out = now.routes.distances(now.view.exits)
    if now.routes.cost(way_out, now.here) is not None and _is_time_to_go(now, memory):
        way = now.routes.way_down(way_out, now.here)
        if way_out.get(now.here) == 0:
            return now.do("leave") or now.do("move")
        if not any(distance(s, enemy.square) <= BERTH for s in way[2:] for enemy in now.threats):
            return travel.go(now, way_out)
    if now.threats and not memory.given_up:
        return fighting.fight(now, valuer, memory)
    return servants.follow(now)


def _is_time_to_go(now: Situation, memory: Memory) -> bool:
    if now.accomplished or not now.fights:
        return True
    plan = tasks.choose(now, memory.visited, given_up=memory.given_up)
    return plan is not None and plan[0].kind == "exit"


def keep_by(now: Situation) -> Command | None:
    """Near the ally that has farthest to go, and off the exits, which it will need."""
    way_out = now.routes.distances(now.view.exits)
    last = max(now.allies, key=lambda ally: way_out.get(ally.square, 0))
    near = now.map.spread([last.square], most=CLOSE)
    spots = [square for square in near if square not in (*now.view.exits, last.square)]
    return travel.go(now, now.routes.distances(spots)) if spots else None
