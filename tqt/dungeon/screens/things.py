"""Objects and locks on the board, and a door's panel for the EW."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from tqt.dungeon.views.scenery import DoorView
from tqt.dungeon.views.things import ActionPlace, LockView
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment
from tqt.engine.words import Message, term
from tqt.engine.words import gettext_noop as _

MOST_ON_A_SQUARE = 4
LOCKS = {
    "locked": ("lock", _("Locked")),
    "false": ("ban", _("False door")),
    "one_sided": ("one-side", _("Opens from one side only")),
}


class Sign(Struct, frozen=True):
    icon: str
    name: Message
    transform: str
    count: int = 1


class DoorPanel(Struct, frozen=True):
    door: DoorView
    lock: LockView | None


def on_the_board(view: View) -> Iterator[Fragment]:
    if not view.things:
        return
    if lying := tuple(_objects(view)):
        yield Fragment("objects", "signs", "dungeon/board/objects.html", lying)
    if locks := tuple(_lock(door) for door in view.doors if door.lock):
        # Over the tokens, one of which stands before the door.
        yield Fragment("locks", "edge-traps", "dungeon/board/locks.html", locks)
    if places := tuple(map(_action_place, view.things.places)):
        yield Fragment("action-places", "edge-traps", "dungeon/board/action_places.html", places)


def _action_place(place: ActionPlace) -> Sign:
    """In a corner, so that it hides little of what stands there."""
    x, y = place.square
    return Sign("hand", place.label, f"translate({x}.78 {y}.22)")


def _objects(view: View) -> Iterator[Sign]:
    """Several on one square each take a corner of it."""
    assert view.things
    for (x, y), alike in groupby(view.things.lying, lambda each: each.square):
        here = list(alike)[:MOST_ON_A_SQUARE]
        for n, each in enumerate(here):
            dx, dy = 0.44 * (n % 2), 0.44 * (n in (1, 2))
            size = " scale(.56)" if len(here) > 1 else ""
            transform = f"translate({x + dx:g} {y + dy:g}){size}"
            yield Sign(each.drawing, each.label, transform, each.count)


def _lock(door: DoorView) -> Sign:
    (x, y, side), (icon, name) = door.edge, LOCKS[door.lock]
    centre = f"{x + 1} {y}.5" if side == "E" else f"{x}.5 {y + 1}"
    return Sign(icon, term(name), f"translate({centre})")


def door_panel(view: View, door: DoorView) -> DoorPanel:
    locks = view.things.locks if view.things else ()
    return DoorPanel(door, next((each for each in locks if each.door == door.id), None))
