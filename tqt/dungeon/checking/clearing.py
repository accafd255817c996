"""An adventure's map with everything gone that its rules can take out of the party's way."""

from msgspec.structs import replace

from tqt.dungeon.geometry.board import Board
from tqt.dungeon.model.adventure import Adventure, Prop
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import distance
from tqt.dungeon.rules.effects.ground.pieces import RemoveProp, RemoveWall, edge_of
from tqt.dungeon.rules.effects.ground.terrain import RemoveTerrain


def cleared(adventure: Adventure, content: Content, board: Board) -> Board:
    """Terrain that stops everybody's feet for good counts as impassable."""
    effects = adventure.effects
    removals = [each for each in effects if isinstance(each, RemoveProp)]
    breaches = {edge_of(each.at, each.side) for each in effects if isinstance(each, RemoveWall)}
    lifted = {each.terrain for each in effects if isinstance(each, RemoveTerrain)}
    lasting = [t for t in adventure.terrains if t.stops_feet and not (t.spares or t.name in lifted)]
    if not (removals or breaches or lasting):
        return board
    props = tuple(
        prop
        for prop in adventure.props
        if prop.kind in content.props
        and not any(_may_remove(each, prop, adventure, board) for each in removals)
    )
    walls = tuple(edge for edge in adventure.walls if edge not in breaches)
    gaps = (*adventure.gaps, *breaches)
    board = Board(replace(adventure, props=props, walls=walls, gaps=gaps), content)
    board.impassable.update(square for terrain in lasting for square in terrain.squares)
    return board


def _may_remove(effect: RemoveProp, prop: Prop, adventure: Adventure, board: Board) -> bool:
    where = effect.where
    if effect.prop not in ("", prop.kind):
        return False
    if where.of or where.is_here:
        return True
    named = [
        square for each in adventure.areas if each.name == where.area for square in each.squares
    ]
    named += [where.at] if where.at else []
    named += adventure.landmark(where.landmark)
    if where.room:
        named = [square for each in named for square in board.area(each)]
    return any(distance(a, b) <= where.radius for a in named for b in prop.squares)
