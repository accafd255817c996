"""What a table stores of each of its TVs. Lengths on a screen are in its own, physical pixels."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MM_PER_INCH = 25.4
LEAST_DENSITY, MOST_DENSITY = 8, 700
"""Pixels per inch, from a projector's to a phone's."""
SMALLEST_SQUARE, LARGEST_SQUARE = 10, 100
"""In millimetres."""

Pixels = Annotated[int, Meta(ge=1, le=50_000)]
Offset = Annotated[int, Meta(ge=-50_000, le=50_000)]
Mode = Literal["auto", "whole", "follow", "held"]


class Geometry(Struct, frozen=True):
    """As the TV's page measures it."""

    screen: tuple[Pixels, Pixels]
    window: tuple[Pixels, Pixels]
    offset: tuple[Offset, Offset]
    """Of the window's contents, on the screen."""
    board: tuple[Pixels, Pixels]
    """The room that an upright TV has for the map."""
    strip: Pixels
    """The depth of the panel along one edge of a flat TV."""

    @property
    def ruler(self) -> int:
        """The length of the bar that it shows for measuring."""
        return max(1, self.window[0] * 2 // 3)


class Calibration(Struct, frozen=True):
    density: Annotated[float, Meta(ge=LEAST_DENSITY, le=MOST_DENSITY)]
    screen: tuple[Pixels, Pixels]
    """Its size at the time. The grid is pinned to the middle of that, whatever the window does."""


class Setup(Struct, frozen=True):
    """What belongs to the TV and not to the game. The TV keeps a copy for the next table."""

    calibration: Calibration | None = None
    flat: bool = False
    square: Annotated[float, Meta(ge=SMALLEST_SQUARE, le=LARGEST_SQUARE)] = MM_PER_INCH
    turn: Literal[0, 1, 2, 3] = 0
    """Quarter turns, clockwise."""


class Report(Struct, frozen=True):
    """What a TV says of itself as it connects."""

    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    geometry: Geometry
    setup: Setup = Setup()


class Tv(Struct, frozen=True, omit_defaults=True):
    geometry: Geometry
    device: int | None = None
    setup: Setup = Setup()
    measuring: bool = False
    mode: Mode = "auto"
    centre: tuple[float, float] = (0, 0)
    rows: float = 1
    level: tuple[int, int] | None = None
    """These three are the view of an upright TV that is held."""
    pinned: tuple[int, int] | None = None
    """The corner of a square that lies at a flat TV's pin. Until it is moved, the start's does."""
    flat_level: tuple[int, int] | None = None
    """A square of the level that a flat TV stays on."""
    left_out: tuple[str, ...] = ()
    """Of "party" and "monsters", those that have miniatures."""
    exceptions: tuple[str, ...] = ()
    """The figures that differ in this from the rest of their side."""

    @property
    def calibration_in_use(self) -> Calibration | None:
        """None unless it lies flat."""
        return self.setup.calibration if self.setup.flat else None

    def leaves_out(self, id: str, *, friendly: bool) -> bool:
        return (("party" if friendly else "monsters") in self.left_out) != (id in self.exceptions)
