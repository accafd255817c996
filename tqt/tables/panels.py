"""The table's own parts of a screen, the same for every game: seats, phones, options and undo."""

from collections.abc import Hashable, Iterator
from typing import Any

from msgspec import Struct

from tqt.engine.screen import Fragment, Window
from tqt.engine.seats import Seat
from tqt.tables.client import Client
from tqt.tables.devices import Roster
from tqt.tables.games import GAMES
from tqt.tables.history import Position
from tqt.tables.models import Table


class Place(Struct, frozen=True):
    seat: Seat
    holder: str
    """The name of the phone that holds it, if one does."""
    device: int | None = None
    mine: bool = False


def fragments(
    client: Client,
    window: Window[Any],
    table: Table,
    roster: Roster,
    position: Position,
    online: set[int | None],
) -> Iterator[Fragment]:
    role, places = client.lens.role, []
    for seat in window.seats:
        device = roster.claims.get(seat.id) if seat.playing else None
        holder = "" if device is None else roster.devices[device].name
        mine = device is not None and device == client.device
        places.append(Place(seat, holder, device if role == "master" else None, mine))

    if role == "phone":
        # In a fixed order, so that one player's pick does not move the rows under another's thumb.
        places.sort(key=lambda place: place.seat.id)
        yield _panel("picker", "seating", tuple(place for place in places if place.seat.open))
        return
    yield _panel("invitation", "invitation-slot", (table.key, table.code))
    if role == "tv":
        yield _panel("gathered", "seating", tuple(place for place in places if place.seat.playing))
        return
    devices = tuple((d.pk, d.name, d.is_tv, d.pk in online) for d in roster.devices.values())
    phones = tuple((id, name) for id, name, is_tv, _online in devices if not is_tv)
    party = sum(place.seat.playing for place in places)
    kind = GAMES[table.game]
    yield _panel("seats", "seating", (tuple(places), phones, party))
    yield _panel("devices", "devices-slot", (devices, kind.figure))
    yield _panel("options", "options-slot", (table.dice, table.phones_act, kind.dice))
    yield _panel("preview", "preview-slot", client.preview)
    # Even the name of the last command may be a secret.
    undo, redo = (None, None) if client.preview else (position.undo, position.redo)
    yield _panel("undo", "undo-slot", (position.row.number, undo))
    yield _panel("redo", "redo-slot", (position.row.number if redo else 0, redo))


def _panel(name: str, parent: str, data: Hashable) -> Fragment:
    return Fragment(name, parent, f"tables/panels/{name}.html", data)
