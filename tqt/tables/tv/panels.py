"""What a TV is told of its camera, and what the host is shown of each TV."""

from __future__ import annotations

from collections.abc import Iterator
from math import dist, hypot
from typing import TYPE_CHECKING, ClassVar

import msgspec
from msgspec import Struct

from tqt.engine.commands import Square
from tqt.engine.overview import Box, Marker, Overview
from tqt.engine.screen import Fragment
from tqt.engine.seats import SPECTATOR
from tqt.engine.words import Message
from tqt.tables.cluster import pubsub
from tqt.tables.sockets.client import Client
from tqt.tables.tv import camera
from tqt.tables.tv.camera import Shot
from tqt.tables.tv.settings import Mode, Setup, Tv

if TYPE_CHECKING:
    from tqt.tables.live.table import LiveTable

NEARBY = 10
"""A monster within so many squares of the action is part of it."""


class Flat(Struct, frozen=True):
    square: int
    pin: tuple[int, int]
    pinned: Square | None
    left_out: tuple[str, ...]
    tracked: bool


class Orders(Struct, frozen=True, omit_defaults=True):
    """All that a TV learns of how it is steered. static/tv/view.js reads it."""

    setup: Setup
    ruler: int = 0
    level: Square | None = None
    box: Box | None = None
    flat: Flat | None = None

    @property
    def json(self) -> str:
        return msgspec.json.encode(self).decode()


class Miniature(Struct, frozen=True):
    id: str
    token: str
    name: Message
    left_out: bool


class Controls(Struct, frozen=True):
    id: str
    number: int
    name: str
    setup: Setup
    mode: Mode
    measuring: bool
    has_map: bool
    diagonal: float | None
    """In inches, once it is calibrated."""
    other_screen: bool
    """Its screen no longer has as many pixels as when it was calibrated."""
    left_out: tuple[str, ...]
    miniatures: tuple[Miniature, ...]
    usual_squares: ClassVar = (
        ("1″", 25.4),
        ("22 mm", 22),
        ("25 mm", 25),
        ("30 mm", 30),
        ("1½″", 38.1),
    )


class Plan(Struct, frozen=True):
    """A small map with the TV's view on it."""

    tv: str
    bounds: Box
    view: Box
    floor: str
    focus: Square | None


class Frame(Struct, frozen=True):
    view: Box
    label: str
    still: bool


class Missed(Struct, frozen=True):
    tv: str
    name: Message
    square: Square


def stored(live: LiveTable) -> dict[str, Tv]:
    return msgspec.convert(live.table.tvs, dict[str, Tv])


def overview_of(live: LiveTable) -> Overview | None:
    overview = live.kind.overview
    return overview(live.match.game, live.match.view(SPECTATOR)) if overview else None


def is_here(live: LiveTable, id: str, tv: Tv) -> bool:
    """Other workers tell only of their devices, and not of the host's own windows."""
    elsewhere = pubsub.shared() and (tv.device is None or tv.device in live.online)
    return elsewhere or any(client.tv == id for client in live.clients)


def fragments(live: LiveTable, client: Client) -> Iterator[Fragment]:
    """For a TV, or for the host's screen."""
    tvs, overview = stored(live), overview_of(live)
    if client.selection.role == "tv":
        if tv := tvs.get(client.tv):
            yield Fragment("orders", "status", "tables/tv/orders.html", _orders(tv, overview))
        return
    # A TV that reconnects keeps its number, and with it what has been typed in its forms.
    here = [(n, id, tv) for n, (id, tv) in enumerate(tvs.items(), 1) if is_here(live, id, tv)]
    for number, id, tv in here:
        name = live.devices.names.get(tv.device, "") if tv.device else ""
        controls = _controls(id, number, name, tv, overview)
        yield Fragment(f"tv-{number}", f"tv-slot-{number}", "tables/tv/controls.html", controls)
        if overview is None:
            continue
        shot, still = camera.shot(tv, overview), tv.mode == "held" or tv.setup.flat
        focus = overview.focus if shot.level.box.holds(overview.focus) else None
        plan = Plan(id, _union(shot.box, shot.level.box), shot.box, shot.level.path, focus)
        yield Fragment(f"tv-plan-{number}", f"tv-plan-slot-{number}", "tables/tv/plan.html", plan)
        # A host on a phone has only the plan.
        if client.selection.solo:
            continue
        frame = Frame(shot.box, name if len(here) > 1 else "", still)
        yield Fragment(f"tv-frame-{number}", "tv-frames", "tables/tv/frame.html", frame)
        if still and (figure := _missed(shot, overview)):
            missed = Missed(id, figure.name, _with_the_action(shot, overview, figure))
            yield Fragment(f"tv-missed-{number}", "tv-notices", "tables/tv/missed.html", missed)


def _orders(tv: Tv, overview: Overview | None) -> Orders:
    ruler = tv.geometry.ruler if tv.measuring else 0
    shot = overview and camera.shot(tv, overview)
    # Not the stored square, which Undo may have hidden again.
    level = shot.level.squares[0] if shot else None
    if not (calibration := tv.calibration_in_use):
        return Orders(tv.setup, ruler, level, shot.box if shot else None)
    figures = overview.figures if overview else ()
    flat = Flat(
        camera.square_pixels(tv, calibration),
        camera.pin(calibration),
        (tv.pinned or overview.start) if overview else None,
        tuple(each.id for each in figures if tv.leaves_out(each.id, friendly=each.friendly)),
        tracked=bool(overview and overview.tracked),
    )
    return Orders(tv.setup, ruler, level, flat=flat)


def _controls(id: str, number: int, name: str, tv: Tv, overview: Overview | None) -> Controls:
    calibration = tv.setup.calibration
    miniatures = (
        Miniature(each.id, each.token, each.name, tv.leaves_out(each.id, friendly=each.friendly))
        for each in (overview.figures if overview and tv.setup.flat else ())
    )
    return Controls(
        id,
        number,
        name,
        tv.setup,
        tv.mode,
        tv.measuring,
        has_map=overview is not None,
        diagonal=hypot(*calibration.screen) / calibration.density if calibration else None,
        other_screen=bool(calibration and calibration.screen != tv.geometry.screen),
        left_out=tv.left_out,
        miniatures=tuple(miniatures),
    )


def _union(one: Box, other: Box) -> Box:
    x, y = min(one.x, other.x) - 1, min(one.y, other.y) - 1
    right = max(one.x + one.width, other.x + other.width) + 1
    bottom = max(one.y + one.height, other.y + other.height) + 1
    return Box(x, y, right - x, bottom - y)


def _in_the_action(overview: Overview) -> list[Marker]:
    """The figure that is acting, and then the monsters near it."""
    level = camera.level_of(overview, overview.focus).box
    monsters = [
        each
        for each in overview.figures
        if not each.friendly
        and level.holds(each.square)
        and dist(each.square, overview.focus) <= NEARBY
    ]
    return [each for each in (overview.active, *monsters) if each]


def _missed(shot: Shot, overview: Overview) -> Marker | None:
    for each in _in_the_action(overview):
        if not (shot.box.holds(each.square) and shot.level.box.holds(each.square)):
            return each
    return None


def _with_the_action(shot: Shot, overview: Overview, figure: Marker) -> Square:
    """Where to centre the TV so that it shows all the action, or else this figure."""
    squares = [each.square for each in _in_the_action(overview)]
    centre, level = Box.around(squares).centre, camera.level_of(overview, figure.square)
    x, y = min(level.squares, key=lambda square: dist(camera.middle(square), centre))
    width, height = shot.box.width, shot.box.height
    view = Box(x + 0.5 - width / 2, y + 0.5 - height / 2, width, height)
    return (x, y) if all(map(view.holds, squares)) else figure.square
