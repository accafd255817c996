"""What the host can ask of a TV. Each is given the TV as it is, and returns it as it is to be."""

from math import dist, hypot
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tqt.engine.commands import Refusal, Square
from tqt.engine.overview import Box, Overview
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase
from tqt.tables.tv import camera, settings
from tqt.tables.tv.settings import MM_PER_INCH, Calibration, Tv

ZOOM = 1.3
MILLIMETRES = {"in": MM_PER_INCH, "cm": 10.0, "mm": 1.0}

NO_MAP_YET = phrase("tv.no-map-yet", _("The TV has no map to show yet."))
DARK = phrase(
    "tv.dark", _("The party has seen nothing there. Aiming the TV at it would give it away.")
)
EDGE = phrase("tv.edge", _("The TV is at the edge of what the party has seen."))
NO_FURTHER = phrase("tv.no-further", _("The TV zooms no further."))
HOLDS_STILL = phrase("tv.holds-still", _("A flat TV holds still and keeps its squares' size."))
NOT_FLAT = phrase("tv.not-flat", _("That is only for a TV that lies flat."))
NOT_CALIBRATED = phrase("tv.not-calibrated", _("Measure the TV first."))
NO_SUCH_SIZE = phrase(
    "tv.no-such-size", _("No screen like this one has that size. Check the number and its unit.")
)
NO_SUCH_SQUARE = phrase(
    "tv.no-such-square", _("A square can be from %(least)s to %(most)s mm wide.")
)
NO_SUCH_FIGURE = phrase("tv.no-such-figure", _("The TV shows no such figure."))

Coordinate = Annotated[float, Meta(ge=-10_000, le=10_000)]
Step = Annotated[int, Meta(ge=-100, le=100)]
Unit = Literal["in", "cm", "mm"]


class _Change(Struct, frozen=True, tag_field="is", tag=str.lower, forbid_unknown_fields=True):
    pass


class Aim(_Change, frozen=True):
    """A flat TV is moved there once. An upright one keeps to it."""

    at: Literal["auto", "whole", "follow"]

    def applied(self, tv: Tv, overview: Overview | None) -> Tv:
        if not tv.calibration_in_use:
            return replace(tv, mode=self.at)
        if self.at == "auto":
            raise Refusal(HOLDS_STILL())
        overview = _needed(overview)
        whole = camera.level_of(overview, overview.focus).box.centre
        centre = whole if self.at == "whole" else camera.middle(overview.focus)
        return _centred(tv, overview, centre, overview.focus)


class Show(_Change, frozen=True):
    """The host's own view. Only its revealed squares count, so its size and place tell nothing."""

    box: tuple[Coordinate, Coordinate, Coordinate, Coordinate]

    def applied(self, tv: Tv, overview: Overview | None) -> Tv:
        overview, asked = _needed(overview), Box(*self.box)
        parts = (list(filter(asked.holds, level.squares)) for level in overview.levels)
        if not (seen := max(parts, key=len)):
            raise Refusal(DARK())
        box = Box.around(seen)
        return _centred(tv, overview, box.centre, min(seen), camera.rows_for(tv, box))


class Centre(_Change, frozen=True):
    """On the revealed square that is nearest to this place."""

    at: tuple[Coordinate, Coordinate]

    def applied(self, tv: Tv, overview: Overview | None) -> Tv:
        overview = _needed(overview)
        squares = (square for level in overview.levels for square in level.squares)
        nearest = min(squares, key=lambda square: dist(square, self.at))
        return _centred(tv, overview, camera.middle(nearest), nearest)


class Pan(_Change, frozen=True):
    by: tuple[Step, Step]

    def applied(self, tv: Tv, overview: Overview | None) -> Tv:
        overview = _needed(overview)
        before = camera.shot(tv, overview)
        (x, y), level = before.box.centre, before.level
        moved = _centred(tv, overview, (x + self.by[0], y + self.by[1]), level.squares[0])
        after = camera.shot(moved, overview).box
        if dist(after.centre, (x, y)) < 0.01 or not any(map(after.holds, level.squares)):
            raise Refusal(EDGE())
        return moved


class Zoom(_Change, frozen=True):
    closer: bool

    def applied(self, tv: Tv, overview: Overview | None) -> Tv:
        if tv.calibration_in_use:
            raise Refusal(HOLDS_STILL())
        overview = _needed(overview)
        before = camera.shot(tv, overview)
        rows = before.box.height * (1 / ZOOM if self.closer else ZOOM)
        level = before.level.squares[0]
        zoomed = _centred(tv, overview, before.box.centre, level, max(camera.FEWEST_ROWS, rows))
        if camera.shot(zoomed, overview).box.height == before.box.height:
            raise Refusal(NO_FURTHER())
        return zoomed


class Measure(_Change, frozen=True):
    """Show the bar for a ruler, or put it away."""

    on: bool

    def applied(self, tv: Tv, _overview: Overview | None) -> Tv:
        return replace(tv, measuring=self.on)


class Calibrate(_Change, frozen=True):
    by: Literal["diagonal", "ruler"]
    length: float
    unit: Unit

    def applied(self, tv: Tv, overview: Overview | None) -> Tv:
        geometry, inches = tv.geometry, self.length * MILLIMETRES[self.unit] / MM_PER_INCH
        pixels = hypot(*geometry.screen) if self.by == "diagonal" else geometry.ruler
        if inches <= 0 or not settings.LEAST_DENSITY <= pixels / inches <= settings.MOST_DENSITY:
            raise Refusal(NO_SUCH_SIZE())
        setup = replace(tv.setup, calibration=Calibration(pixels / inches, geometry.screen))
        return Lay(flat=True).applied(replace(tv, setup=setup, measuring=False), overview)


class Lay(_Change, frozen=True):
    flat: bool

    def applied(self, tv: Tv, overview: Overview | None) -> Tv:
        if self.flat and not tv.setup.calibration:
            raise Refusal(NOT_CALIBRATED())
        # Stood up and laid down again, it has its squares where they were.
        laid = replace(tv, setup=replace(tv.setup, flat=self.flat), mode="auto")
        if not (self.flat and overview) or tv.pinned or tv.setup.flat:
            return laid
        whole = Aim("whole").applied(laid, overview)
        in_view = camera.shot(whole, overview).box.holds(overview.focus)
        return whole if in_view else Aim("follow").applied(laid, overview)


class Size(_Change, frozen=True):
    length: float
    unit: Unit

    def applied(self, tv: Tv, _overview: Overview | None) -> Tv:
        least, most = settings.SMALLEST_SQUARE, settings.LARGEST_SQUARE
        if not least <= (square := round(self.length * MILLIMETRES[self.unit], 2)) <= most:
            raise Refusal(NO_SUCH_SQUARE(least=least, most=most))
        return replace(_lying(tv), setup=replace(tv.setup, square=square))


class Turn(_Change, frozen=True):
    to: Literal[0, 1, 2, 3]

    def applied(self, tv: Tv, _overview: Overview | None) -> Tv:
        return replace(_lying(tv), setup=replace(tv.setup, turn=self.to))


class Side(_Change, frozen=True):
    """Leave out all the tokens of one side, or none of them."""

    side: Literal["party", "monsters"]
    left_out: bool

    def applied(self, tv: Tv, overview: Overview | None) -> Tv:
        sides = {*tv.left_out, self.side} if self.left_out else {*tv.left_out} - {self.side}
        figures = overview.figures if overview else ()
        others = {each.id for each in figures if each.friendly != (self.side == "party")}
        exceptions = tuple(id for id in tv.exceptions if id in others)
        return replace(_lying(tv), left_out=tuple(sorted(sides)), exceptions=exceptions)


class Figure(_Change, frozen=True):
    id: Annotated[str, Meta(max_length=80)]
    left_out: bool

    def applied(self, tv: Tv, overview: Overview | None) -> Tv:
        figure = next((each for each in _needed(overview).figures if each.id == self.id), None)
        if figure is None:
            raise Refusal(NO_SUCH_FIGURE())
        if _lying(tv).leaves_out(figure.id, friendly=figure.friendly) == self.left_out:
            return tv
        return replace(tv, exceptions=tuple(sorted({*tv.exceptions} ^ {self.id})))


Change = Aim | Show | Centre | Pan | Zoom | Measure | Calibrate | Lay | Size | Turn | Side | Figure


def _needed(overview: Overview | None) -> Overview:
    if overview is None:
        raise Refusal(NO_MAP_YET())
    return overview


def _lying(tv: Tv) -> Tv:
    if not tv.calibration_in_use:
        raise Refusal(NOT_FLAT())
    return tv


def _centred(
    tv: Tv, overview: Overview, centre: tuple[float, float], level: Square, rows: float = 0
) -> Tv:
    """A flat TV gets as near as it can by whole squares."""
    now = camera.shot(tv, overview).box
    if not tv.calibration_in_use:
        return replace(tv, mode="held", centre=centre, rows=rows or now.height, level=level)
    (x, y), (now_x, now_y) = tv.pinned or overview.start, now.centre
    pinned = x + round(centre[0] - now_x), y + round(centre[1] - now_y)
    return replace(tv, pinned=pinned, flat_level=level)
