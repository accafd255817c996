"""Where a TV looks. It is worked out from the party's overview, so it can tell of nothing else."""

from msgspec import Struct

from tqt.engine.commands import Square
from tqt.engine.overview import Box, Level, Overview
from tqt.tables.tv.settings import MM_PER_INCH, Calibration, Tv

MARGIN = 0.6
FEWEST_ROWS, FOLLOWING_ROWS, MOST_AUTOMATIC_ROWS = 5.0, 8.0, 16.0


class Shot(Struct, frozen=True):
    box: Box
    """All that is in view, less what a panel covers."""
    level: Level


def shot(tv: Tv, overview: Overview) -> Shot:
    if calibration := tv.calibration_in_use:
        level = level_of(overview, tv.flat_level or overview.start)
        return Shot(_flat(tv, calibration, tv.pinned or overview.start), level)
    if tv.mode == "held":
        level = level_of(overview, tv.level or overview.focus)
        # Undo may have taken back the room that it was aimed at.
        rows = min(tv.rows, max(MOST_AUTOMATIC_ROWS, rows_for(tv, level.box)))
        return Shot(upright(tv, within(level.box, tv.centre), rows), level)
    level = level_of(overview, overview.focus)
    most = {"auto": MOST_AUTOMATIC_ROWS, "follow": FOLLOWING_ROWS}.get(tv.mode, float("inf"))
    known, rows = level.box, min(rows_for(tv, level.box), most)
    view = upright(tv, known.centre, rows)
    # It leans towards the action as far as the map goes, and shows as little dark as it can.
    slack = [
        max(0, (a - b) / 2 + MARGIN) for a, b in ((known.width, view.width), (known.height, rows))
    ]
    x, y = known.centre
    leeway = Box(x - slack[0], y - slack[1], 2 * slack[0], 2 * slack[1])
    return Shot(upright(tv, within(leeway, middle(overview.focus)), rows), level)


def level_of(overview: Overview, square: Square) -> Level:
    return next((each for each in overview.levels if each.box.holds(square)), overview.levels[0])


def middle(square: Square) -> tuple[float, float]:
    return square[0] + 0.5, square[1] + 0.5


def within(box: Box, point: tuple[float, float]) -> tuple[float, float]:
    x, y = point
    return min(max(x, box.x), box.x + box.width), min(max(y, box.y), box.y + box.height)


def rows_for(tv: Tv, box: Box) -> float:
    """How many an upright TV must show for this to fit."""
    width, height = tv.geometry.board
    across = (box.width + 2 * MARGIN) * height / width
    return max(FEWEST_ROWS, box.height + 2 * MARGIN, across)


def upright(tv: Tv, centre: tuple[float, float], rows: float) -> Box:
    width, height = tv.geometry.board
    columns = rows * width / height
    return _rounded(centre[0] - columns / 2, centre[1] - rows / 2, columns, rows)


def square_pixels(tv: Tv, calibration: Calibration) -> int:
    """Whole, so that after a move by whole squares every line is just where another was."""
    return round(calibration.density * tv.setup.square / MM_PER_INCH)


def pin(calibration: Calibration) -> tuple[int, int]:
    return calibration.screen[0] // 2, calibration.screen[1] // 2


def _flat(tv: Tv, calibration: Calibration, pinned: Square) -> Box:
    """static/tv/flat.js places the board by the same sums."""
    geometry, side = tv.geometry, square_pixels(tv, calibration)
    x, y = (at - offset for at, offset in zip(pin(calibration), geometry.offset, strict=True))
    width, height = geometry.window
    for _quarter in range(tv.setup.turn):
        x, y, width, height = y, width - x, height, width
    clear = max(1, height - geometry.strip)
    return _rounded(pinned[0] - x / side, pinned[1] - y / side, width / side, clear / side)


def _rounded(*sides: float) -> Box:
    return Box(*(round(each, 3) for each in sides))
