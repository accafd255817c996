"""Adding, moving and removing doors."""

from typing import get_args

from msgspec.structs import replace

from tqt.dungeon.map_editing import entries, triggers, walls
from tqt.dungeon.map_editing.change import MapChange
from tqt.dungeon.model.adventure import Door, DoorState
from tqt.dungeon.model.grid import edge_id, sides
from tqt.dungeon.rules.special.things import locks
from tqt.engine.commands import Command, Refusal
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

STATES: tuple[DoorState, ...] = get_args(DoorState)

ADDED = {
    "closed": phrase("map.door-added", _("You add a door.")),
    "open": phrase("map.open-door-added", _("You add an open door.")),
    "secret": phrase("map.secret-door-added", _("You add a secret door.")),
}
MOVED = phrase("map.door-moved", _("You move a door."))
REMOVED = phrase("map.door-removed", _("You remove a door."))
NO_DOOR = phrase("map.no-door", _("There is no door on that edge."))


def add(change: MapChange, command: Command) -> None:
    state = entries.choice(command, "state", _("Door"), STATES, "closed")
    _hang(change, Door(entries.target(command).edge, state), state)
    change.news.append(ADDED[state]())


def move(change: MapChange, command: Command) -> None:
    """It stays as open or as secret as it was, and its lever and triggers go on working it."""
    door, state = _take_out(change, command)
    edge = entries.target(command).edge
    _hang(change, replace(door, edge=edge), state)
    was, now = edge_id(door.edge), edge_id(edge)
    lock = locks.change_of(change.referee, was)
    locks.change(change.referee, was, "as_written")
    locks.change(change.referee, now, lock)
    triggers.door_moved(change, door.edge, edge)
    change.news.append(MOVED())


def remove(change: MapChange, command: Command) -> None:
    door, _state = _take_out(change, command)
    locks.change(change.referee, edge_id(door.edge), "as_written")
    change.news.append(REMOVED())
    triggers.door_removed(change, door.edge)


def _hang(change: MapChange, door: Door, state: DoorState) -> None:
    walls.make_room(change, door.edge)
    change.add("doors", door)
    change.state.doors[edge_id(door.edge)] = state
    if state == "open" and any(map(change.referee.is_revealed, sides(door.edge))):
        # As when the party opens one (14.6).
        change.shows += [square for side in sides(door.edge) for square in change.board.area(side)]
        change.opens = True


def _take_out(change: MapChange, command: Command) -> tuple[Door, DoorState]:
    """It leaves the wall or the passage that it stood in. One that is still secret leaves wall."""
    edge = entries.origin(command).edge
    door = next((each for each in change.adventure.doors if each.edge == edge), None)
    if door is None:
        raise Refusal(NO_DOOR())
    change.drop("doors", door)
    state = change.state.doors[edge_id(edge)]
    if state == "secret":
        walls.wall_up(change, edge)
    else:
        # The wall that it leaves must not cut a figure on two squares in half.
        change.require_no_figure(sides(edge), across=True)
        change.opens = True
    return door, state
