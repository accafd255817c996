"""The players' own portraits, the host's list to veto from, and a player's notice of a veto."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from tqt.engine.screen import Fragment, Role, Window
from tqt.engine.seats import Seat
from tqt.tables import personas
from tqt.tables.personas import Part, Personas


class Row(Struct, frozen=True):
    seat: Seat
    parts: tuple[Part, ...]


def fragments(given: Personas, role: Role, window: Window[Any]) -> Iterator[Fragment]:
    if portraits := personas.portraits(given):
        yield _panel("own-portraits", portraits)
    if role == "tv":
        return
    chosen, vetoed = [], []
    for seat in window.seats:
        persona = given.get(seat.id)
        if not persona or not seat.playing:
            continue
        if seat.id in window.viewer.seats and not window.viewer.is_master:
            if parts := tuple(persona.get("vetoed", ())):
                vetoed.append(Row(seat, parts))
        elif role == "master" and (parts := personas.chosen(persona)):
            chosen.append(Row(seat, parts))
    if chosen:
        yield _panel("personas", tuple(chosen))
    if vetoed:
        yield _panel("vetoes", tuple(vetoed))


def _panel(name: str, data: tuple[object, ...]) -> Fragment:
    return Fragment(name, f"{name}-slot", f"player/panels/{name}.html", data)
