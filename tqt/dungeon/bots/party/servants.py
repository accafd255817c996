"""Followers and elementals, apart from their fighting."""

from tqt.dungeon.bots.party.situation import Situation, is_trapped
from tqt.dungeon.bots.party.travel import FAR, go
from tqt.dungeon.model.grid import Square, distance, sides
from tqt.engine.commands import Command

FOLLOW_DISTANCE = 3
IN_THE_WAY = 6
"""The penalty, in squares of distance, for standing where an adventurer will need to be."""
RELEASE_DISTANCE = 3
"""With an enemy nearer than this, a summoner lets its elemental go before it breaks loose."""


def follow(now: Situation) -> Command | None:
    trapped = (token for token in now.party if is_trapped(token))
    edge = [square for token in trapped for square in now.map.beside(token.square)]
    edge = [s for s in edge if s not in now.routes.trap_on and s not in now.map.impassable]
    if edge and not now.able:
        return go(now, now.routes.distances(edge))
    hirer = next((token for token in now.party if token.id == now.seat), None)
    if hirer is None:
        return None
    distances, needed = now.routes.distances([hirer.square]), _needed(now)

    def rank(square: Square) -> int:
        blocks = square in needed or len(now.map.floor[square]) < 3
        return (
            max(distances.get(square, FAR), FOLLOW_DISTANCE)
            + IN_THE_WAY * blocks
            + FAR * (square in now.peril)
        )

    if now.stops:
        square = min(now.stops, key=rank)
        return now.do("step", square) if rank(square) < rank(now.here) or now.me.sunk else None
    return now.do("move") if rank(now.here) > FOLLOW_DISTANCE else None


def _needed(now: Situation) -> set[Square]:
    """The squares from which an adventurer will want to do something."""
    things = [prop.at for prop, _name in now.view.props if prop.kind in ("chest", "lever")]
    things += [square for trap in now.view.traps for square in trap.squares]
    return {
        *now.view.exits,
        *(square for edge in now.map.shut for square in sides(edge)),
        *(square for thing in things for square in now.map.beside(thing)),
    }


def control_elemental(now: Situation) -> Command | None:
    """Each turn it is controlled or released, or else it turns on the party (12.6)."""
    for spell in now.view.spells:
        if spell.upheld or spell.caster != now.me.id:
            continue
        seen = any(now.map.sees(now.here, enemy.square) for enemy in now.threats)
        crowded = any(distance(now.here, enemy.square) < RELEASE_DISTANCE for enemy in now.threats)
        control = now.do(f"control:e-{spell.id}") if seen and not crowded else None
        if command := control or now.do(f"release:e-{spell.id}"):
            return command
    return None
