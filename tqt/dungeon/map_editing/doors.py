"""Adding, moving and removing doors."""

from typing import get_args

from msgspec.structs import replace

from tqt.dungeon.map_editing import entries, triggers, walls
from tqt.dungeon.map_editing.draft import Draft
from tqt.dungeon.model.adventure import Door, DoorState
from tqt.dungeon.model.grid import edge_id, sides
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


def add(draft: Draft, command: Command) -> None:
    state = entries.choice(command, "state", _("Door"), STATES, "closed")
    _hang(draft, Door(entries.target(command).edge, state), state)
    draft.news.append(ADDED[state]())


def move(draft: Draft, command: Command) -> None:
    """It stays as open or as secret as it was, and its lever and triggers go on working it."""
    door, state = _take_out(draft, command)
    edge = entries.target(command).edge
    _hang(draft, replace(door, edge=edge), state)
    triggers.door_moved(draft, door.edge, edge)
    draft.news.append(MOVED())


def remove(draft: Draft, command: Command) -> None:
    door, _state = _take_out(draft, command)
    draft.news.append(REMOVED())
    triggers.door_removed(draft, door.edge)


def _hang(draft: Draft, door: Door, state: DoorState) -> None:
    walls.make_room(draft, door.edge)
    draft.add("doors", door)
    draft.state.doors[edge_id(door.edge)] = state
    if state == "open" and any(map(draft.referee.is_revealed, sides(door.edge))):
        # As when the party opens one (14.6).
        draft.shows += [square for side in sides(door.edge) for square in draft.board.area(side)]
        draft.opens = True


def _take_out(draft: Draft, command: Command) -> tuple[Door, DoorState]:
    """It leaves the wall or the passage that it stood in. One that is still secret leaves wall."""
    edge = entries.origin(command).edge
    door = next((each for each in draft.adventure.doors if each.edge == edge), None)
    if door is None:
        raise Refusal(NO_DOOR())
    draft.drop("doors", door)
    state = draft.state.doors[edge_id(edge)]
    if state == "secret":
        walls.wall_up(draft, edge)
    else:
        # The wall that it leaves must not cut a figure on two squares in half.
        draft.require_no_figure(sides(edge), across=True)
        draft.opens = True
    return door, state
