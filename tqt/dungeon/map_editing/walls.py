"""Adding, moving and removing walls."""

from tqt.dungeon.map_editing import entries
from tqt.dungeon.map_editing.change import MapChange
from tqt.dungeon.model.grid import Edge, sides
from tqt.engine.commands import Command, Refusal
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

ADDED = phrase("map.wall-added", _("You add a wall."))
MOVED = phrase("map.wall-moved", _("You move a wall."))
REMOVED = phrase("map.wall-removed", _("You remove a wall."))
ROCK_BEHIND = phrase("map.rock-behind", _("There is only rock on the other side."))
HAS_WALL = phrase("map.has-wall", _("There is a wall there already."))
HAS_DOOR = phrase("map.has-door", _("There is a door there."))
HAS_TRAP = phrase("map.edge-trapped", _("A trap watches that edge. Remove the trap first."))
NO_WALL = phrase("map.no-wall", _("There is no wall on that edge."))
THROUGH_PROP = phrase("map.through-prop", _("It would run through this prop: %(prop)s."))


def add(change: MapChange, command: Command) -> None:
    put_up(change, entries.target(command).edge)
    change.news.append(ADDED())


def move(change: MapChange, command: Command) -> None:
    take_down(change, entries.origin(command).edge)
    put_up(change, entries.target(command).edge)
    change.news.append(MOVED())


def remove(change: MapChange, command: Command) -> None:
    take_down(change, entries.origin(command).edge)
    change.news.append(REMOVED())


def require_floors(change: MapChange, edge: Edge) -> None:
    if any(square not in change.board.marks for square in sides(edge)):
        raise Refusal(ROCK_BEHIND())


def make_room(change: MapChange, edge: Edge) -> None:
    """Clear an edge for a wall or a door, or say what is in the way."""
    require_floors(change, edge)
    if edge in change.board.door_at:
        raise Refusal(HAS_DOOR())
    change.require_no_figure(sides(edge), across=True)
    one, other = map(change.board.prop_at.get, sides(edge))
    if one and one == other:
        raise Refusal(THROUGH_PROP(prop=term(change.referee.content.props[one.kind].name)))
    _clear(change, "rubble", edge)


def wall_up(change: MapChange, edge: Edge) -> None:
    _clear(change, "gaps", edge)
    if not _is_border(change, edge) and edge not in change.adventure.walls:
        change.add("walls", edge)


def put_up(change: MapChange, edge: Edge) -> None:
    make_room(change, edge)
    if edge in change.board.walls:
        raise Refusal(HAS_WALL())
    if any((*trap.at, trap.side) == edge for trap in change.adventure.traps):
        raise Refusal(HAS_TRAP())
    wall_up(change, edge)


def take_down(change: MapChange, edge: Edge) -> None:
    """A half-ruined wall counts as one."""
    if edge in change.board.door_at:
        raise Refusal(HAS_DOOR())
    if edge not in change.board.walls and edge not in change.adventure.rubble:
        raise Refusal(NO_WALL())
    require_floors(change, edge)
    _clear(change, "walls", edge)
    _clear(change, "rubble", edge)
    if _is_border(change, edge) and edge not in change.adventure.gaps:
        change.add("gaps", edge)
    change.opens = True


def _is_border(change: MapChange, edge: Edge) -> bool:
    """Whether the map's characters put a wall there by themselves."""
    one, other = map(change.board.marks.get, sides(edge))
    return one != other


def _clear(change: MapChange, name: str, edge: Edge) -> None:
    change.drop(name, *(each for each in getattr(change.adventure, name) if each == edge))
