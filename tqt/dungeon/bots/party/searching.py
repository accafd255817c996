"""What is left to search, and which search is worth an action (7)."""

from collections.abc import Collection
from functools import lru_cache

from tqt.dungeon.bots.map_model import MapModel
from tqt.dungeon.bots.party.situation import Situation
from tqt.dungeon.geometry.sight import field_of_view
from tqt.dungeon.model.grid import Square, around, distance, edge_between, rectangle
from tqt.dungeon.rules.basic.exploring.searching import RADIUS
from tqt.engine.commands import Command


def area(now: Situation) -> frozenset[Square]:
    """What a search would cover. A figure that is no enemy allows one, and still blocks sight."""
    idle = (token for token in now.view.tokens if token.neutral and not token.friendly)
    return _area(now.map, now.here, frozenset(square for token in idle for square in token.squares))


@lru_cache(maxsize=1024)
def _area(map_model: MapModel, square: Square, figures: frozenset[Square]) -> frozenset[Square]:
    box = rectangle((square[0] - RADIUS, square[1] - RADIUS), (2 * RADIUS + 1, 2 * RADIUS + 1))
    floor = {s for s in box if s in map_model.floor and distance(s, square) <= RADIUS}
    edges = map_model.walls | map_model.shut
    return frozenset(field_of_view(square, edges, map_model.opaque | figures, floor))


@lru_cache(maxsize=32)
def _outer_walls(map_model: MapModel) -> frozenset[Square]:
    """The squares with a wall whose other side nobody has seen."""
    return frozenset(
        square
        for square, unwalled in map_model.floor.items()
        if len(unwalled) < 4
        and any(
            min(s) >= 0 and s not in map_model.floor and s not in unwalled for s in around(square)
        )
    )


def at_hand(now: Situation) -> frozenset[Square]:
    """What a search from here covers. A second search does not count what lies beyond a door."""
    near = area(now)
    if now.searched_again is None:
        return near
    found = [now.here]
    for square in found:
        beside = (s for s in now.map.beside(square) if s in near and s not in found)
        found += [s for s in beside if edge_between(square, s) not in now.map.doors]
    return frozenset(found)


def unsearched(now: Situation, kind: str) -> frozenset[Square]:
    places = _outer_walls(now.map) if kind == "doors" else frozenset(now.map.floor)
    return places - now.searched(kind)


def for_secrets(now: Situation, least: int, kinds: Collection[str]) -> Command | None:
    """The search that covers most that is new, if it is at least so many squares."""
    if "search" not in now.offers:
        return None
    near = at_hand(now)
    gains = [(len(near & unsearched(now, kind)), kind) for kind in kinds]
    gain, kind = max(gains, default=(0, ""))
    return now.do("search", value=kind) if gain >= least else None


def for_traps(now: Situation, squares: Collection[Square], least: int = 1) -> Command | None:
    """A search for traps, if it covers `least` of these squares that are not yet known safe."""
    if "search" not in now.offers:
        return None
    trodden = {square for token in now.friends for square in (token.square, *token.trail)}
    doubtful = set(squares) - trodden - now.searched("traps") - now.routes.trap_on.keys()
    if len(doubtful) < least or len(doubtful & area(now)) < least:
        return None
    return now.do("search", value="traps")


def ahead(now: Situation, way: list[Square]) -> Command | None:
    """A search for traps before a move, if the next steps are on ground that nobody has tried."""
    if now.moving or now.cleared is None:
        return None
    return for_traps(now, [square for square in way[1:RADIUS] if square not in now.cleared])
