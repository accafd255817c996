"""Adding, moving and removing walls."""

from tqt.dungeon.map_editing import entries
from tqt.dungeon.map_editing.draft import Draft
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


def add(draft: Draft, command: Command) -> None:
    _raise(draft, entries.target(command).edge)
    draft.news.append(ADDED())


def move(draft: Draft, command: Command) -> None:
    _take_down(draft, entries.origin(command).edge)
    _raise(draft, entries.target(command).edge)
    draft.news.append(MOVED())


def remove(draft: Draft, command: Command) -> None:
    _take_down(draft, entries.origin(command).edge)
    draft.news.append(REMOVED())


def require_floors(draft: Draft, edge: Edge) -> None:
    if any(square not in draft.board.marks for square in sides(edge)):
        raise Refusal(ROCK_BEHIND())


def make_room(draft: Draft, edge: Edge) -> None:
    """Clear an edge for a wall or a door, or say what is in the way."""
    require_floors(draft, edge)
    if edge in draft.board.door_at:
        raise Refusal(HAS_DOOR())
    draft.require_no_figure(sides(edge), across=True)
    one, other = map(draft.board.prop_at.get, sides(edge))
    if one and one == other:
        raise Refusal(THROUGH_PROP(prop=term(draft.referee.content.props[one.kind].name)))
    _clear(draft, "rubble", edge)


def wall_up(draft: Draft, edge: Edge) -> None:
    _clear(draft, "gaps", edge)
    if not _is_border(draft, edge) and edge not in draft.adventure.walls:
        draft.add("walls", edge)


def _raise(draft: Draft, edge: Edge) -> None:
    make_room(draft, edge)
    if edge in draft.board.walls:
        raise Refusal(HAS_WALL())
    if any((*trap.at, trap.side) == edge for trap in draft.adventure.traps):
        raise Refusal(HAS_TRAP())
    wall_up(draft, edge)


def _take_down(draft: Draft, edge: Edge) -> None:
    """A half-ruined wall counts as one."""
    if edge in draft.board.door_at:
        raise Refusal(HAS_DOOR())
    if edge not in draft.board.walls and edge not in draft.adventure.rubble:
        raise Refusal(NO_WALL())
    require_floors(draft, edge)
    _clear(draft, "walls", edge)
    _clear(draft, "rubble", edge)
    if _is_border(draft, edge) and edge not in draft.adventure.gaps:
        draft.add("gaps", edge)
    draft.opens = True


def _is_border(draft: Draft, edge: Edge) -> bool:
    """Whether the map's characters put a wall there by themselves."""
    one, other = map(draft.board.marks.get, sides(edge))
    return one != other


def _clear(draft: Draft, name: str, edge: Edge) -> None:
    draft.drop(name, *(each for each in getattr(draft.adventure, name) if each == edge))
