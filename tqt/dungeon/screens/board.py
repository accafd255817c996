"""The map on the SVG board, where one unit is one square."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from tqt.dungeon.model.adventure import Note, Prop
from tqt.dungeon.model.grid import Square, edge_id
from tqt.dungeon.screens import things
from tqt.dungeon.screens.picture import name_of
from tqt.dungeon.screens.shapes import across, along, frame, outline, path
from tqt.dungeon.views.scenery import DoorView, TrapView
from tqt.dungeon.views.terrain import Patch
from tqt.dungeon.views.tiles import PATCH
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.words import Message


class Pins(Struct, frozen=True):
    """The EW's notes and the hidden treasures."""

    notes: tuple[Note, ...]
    treasures: tuple[Square, ...]


class DoorShape(Struct, frozen=True):
    door: str
    state: str
    transform: str
    symbol: str


class PictureTile(Struct, frozen=True):
    x: int
    y: int
    size: int
    name: str


class TrapShape(Struct, frozen=True):
    trap: str
    kind: str
    state: str
    name: Message
    icons: tuple[tuple[str, str, str], ...]
    """The x, y and size of each."""
    edge: str | None
    """The transform of its edge, if it lies on one."""


class PropShape(Struct, frozen=True):
    kind: str
    name: Message
    transform: str
    width: int
    height: int


def _ground(patch: Patch) -> tuple[Fragment, ...]:
    id = "{}-{}".format(*patch.corner)
    floors = tuple((style, path(rows)) for style, rows in patch.floors)
    walls = along(patch.walls)
    ground = [
        Fragment(f"floor-{id}", "floors", "dungeon/board/floor.html", floors),
        Fragment(f"walls-{id}", "wall-lines", "dungeon/board/path.html", walls),
    ]
    if patch.painted:
        tile = PictureTile(*patch.corner, PATCH, name_of(patch))
        ground.append(Fragment(f"painted-{id}", "painted", "dungeon/board/painted.html", tile))
    dark = Fragment(f"dark-{id}", "dark", "dungeon/board/path.html", path(patch.dark))
    return (*ground, dark) if patch.dark else tuple(ground)


def _trap(trap: TrapView) -> Iterator[Fragment]:
    icons = tuple((f"{x + 0.05:g}", f"{y + 0.05:g}", ".9") for x, y in trap.squares)
    if trap.edge:
        x, y, side = trap.edge
        dx, dy = (0.76, 0.26) if side == "E" else (0.26, 0.76)
        icons = ((f"{x + dx:g}", f"{y + dy:g}", ".48"),)
    edge = across(trap.edge) if trap.edge else None
    data = TrapShape(trap.id, trap.kind, trap.state, trap.name, icons, edge)
    # One on an edge goes over the tokens, which would otherwise cover it.
    layer = "edge-traps" if trap.edge else "traps"
    yield Fragment(f"trap-{trap.id}", layer, "dungeon/board/trap.html", data)


def _prop(named: tuple[Prop, Message]) -> Iterator[Fragment]:
    prop, name = named
    x, y = prop.at
    data = PropShape(prop.kind, name, *frame(prop))
    yield Fragment(f"prop-{prop.kind}-{x}-{y}", "props", "dungeon/board/prop.html", data)


def _door(door: DoorView) -> Iterator[Fragment]:
    shut = "lever" if door.gate else "portcullis" if door.portcullis else "closed"
    look = shut if door.state == "closed" else door.state
    data = DoorShape(door.id, door.state, across(door.edge), look)
    yield Fragment(f"door-{door.id}", "doors", "dungeon/board/door.html", data)


def _signs(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    view = window.view()
    for edge in view.rubble:
        ruin = DoorShape("", "rubble", across(edge), "rubble")
        yield Fragment(f"rubble-{edge_id(edge)}", "doors", "dungeon/board/door.html", ruin)
    # Stairs need no exit sign.
    stairs = {s for prop, _name in view.props if prop.kind == "stairs" for s in prop.squares}
    exits = tuple(square for square in view.exits if square not in stairs)
    yield Fragment("exits", "signs", "dungeon/board/exits.html", exits)
    if peril := {square for trap in view.traps for square in trap.peril}:
        yield Fragment("peril", "traces", "dungeon/board/path.html", outline(peril))
    for kind, rows in view.searched:
        # A dashed line along each row puts one mark on every square.
        dashes = "".join(f"M{x} {y}h{length - 0.5}" for x, y, length in rows)
        yield Fragment(f"searched-{kind}", "traces", "dungeon/board/path.html", dashes)
    yield from things.on_the_board(view)
    if view.found:
        yield Fragment("found", "signs", "dungeon/board/found.html", view.found)
    if view.swept:
        yield Fragment("swept", "traces", "dungeon/board/path.html", outline(view.swept))
    if view.book:
        pins = Pins(view.book.notes, view.book.treasures)
        yield Fragment("pins", "signs", "dungeon/board/pins.html", pins)


REGIONS: tuple[Region[View, Any], ...] = (
    Region("ground", lambda window, _selection: window.view().patches, _ground),
    Region("props", lambda window, _selection: window.view().props, _prop),
    Region("doors", lambda window, _selection: window.view().doors, _door),
    Region("traps", lambda window, _selection: window.view().traps, _trap),
    Region.of_fragments("signs", _signs),
)
