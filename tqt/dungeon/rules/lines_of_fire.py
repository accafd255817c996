"""Lines of fire on the board as it stands: what blocks one, and what covers its end (10, 15.10)."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from tqt.dungeon.geometry.sight import field_of_view, line_of_sight, trace
from tqt.dungeon.model.grid import Square, rectangle
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.engine.commands import Reason
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

WALL = phrase("blocked.wall", _("A wall or a shut door cuts the line of sight."))
DARK = phrase("blocked.dark", _("The line of sight runs through the dark."))
BLOCKED = phrase("blocked.by", _("%(what)s is in the line of sight."))


class Line(Struct, frozen=True):
    origin: Square
    target: Square
    blocked: Reason | None = None
    blocker: Square | None = None
    """The square of the figure or prop that blocks it."""
    cover: tuple[tuple[Square, Part], ...] = ()


def _screens(scene: Scene, figure: Figure) -> bool:
    low = figure.in_pit or (figure.prone and len(scene.squares(figure)) == 1)
    return not (low or figure.helpless or figure.carrier)


class _Obstacles:
    """Squares that block sight. For the party the dark does too, whatever is in it."""

    def __init__(self, scene: Scene, figures: Iterable[Figure], *, secrets: bool) -> None:
        # Not the scene, whose memo holds this: the cycle would keep the state in memory.
        self._floor = {} if secrets else scene.board.indexes
        self._revealed = scene.state.revealed
        self.figures = {s: f for f in figures if _screens(scene, f) for s in scene.squares(f)}
        self._squares = scene.opaque | self.figures.keys()

    def __contains__(self, square: object) -> bool:
        return square in self._squares or self.is_dark(square)

    def is_dark(self, square: object) -> bool:
        return square in self._floor and not self._revealed[self._floor[square]]


@once_per_state
def _obstacles(scene: Scene, *, secrets: bool, past_party: bool = False) -> _Obstacles:
    everyone = scene.in_play()
    if past_party:
        everyone = [figure for figure in scene.on_board() if not figure.friendly]
    standing = filter(scene.tracks, everyone)
    return _Obstacles(scene, standing, secrets=secrets)


@once_per_state
def in_sight(
    scene: Scene,
    origin: Square,
    most: int | None = None,
    *,
    secrets: bool,
    past_party: bool = False,
) -> set[Square]:
    """The squares in line of sight, no farther than `most`."""
    board, obstacles = scene.board, _obstacles(scene, secrets=secrets, past_party=past_party)
    floor: Collection[Square] = board.marks
    if most is not None:
        # The sweep ends where the floor does.
        box = rectangle((origin[0] - most, origin[1] - most), (2 * most + 1, 2 * most + 1))
        floor = board.marks.keys() & box
    seen = field_of_view(origin, board.barriers(scene.state.doors), obstacles, floor)
    near = (square for square in seen if most is None or scene.within(origin, square, most))
    return {square for square in near if not obstacles.is_dark(square)}


def sees(scene: Scene, a: Square, b: Square, *, secrets: bool, past_party: bool = False) -> bool:
    obstacles = _obstacles(scene, secrets=secrets, past_party=past_party)
    clear = line_of_sight(a, b, scene.board.barriers(scene.state.doors), obstacles)
    return clear and not obstacles.is_dark(b)


def unwalled(scene: Scene, a: Square, b: Square) -> bool:
    return line_of_sight(a, b, scene.board.barriers(scene.state.doors), ())


def line_between(scene: Scene, figure: Figure, target: Figure, *, secrets: bool) -> Line:
    """The best line from any square of one to any of the other: clear, least covered, shortest."""
    if not scene.measures(figure, target):
        return Line(figure.square, target.square)
    lines = (
        line_of_fire(scene, origin, end, secrets=secrets)
        for origin in scene.shown(figure, secrets=secrets)
        for end in scene.shown(target, secrets=secrets)
    )

    def fault(line: Line) -> tuple[bool, int, float]:
        cover = sum(part.amount for _square, part in line.cover)
        return bool(line.blocked), cover, scene.distance(line.origin, line.target)

    return min(lines, key=fault)


def seen_by(scene: Scene, figure: Figure, most: int | None = None, *, secrets: bool) -> set[Square]:
    """`in_sight`, from any of its squares."""
    origins = scene.shown(figure, secrets=secrets)
    return set().union(*(in_sight(scene, square, most, secrets=secrets) for square in origins))


def line_of_fire(
    scene: Scene, origin: Square, target: Square, *, secrets: bool, past: Collection[Square] = ()
) -> Line:
    """Figures on the squares of `past` are not in the way."""
    obstacles = _obstacles(scene, secrets=secrets)
    if past:
        others = (figure for square, figure in obstacles.figures.items() if square not in past)
        obstacles = _Obstacles(scene, others, secrets=secrets)
    crossed, stop = trace(origin, target, scene.board.barriers(scene.state.doors), obstacles)
    if stop is None:
        cover = {}
        for square in crossed:
            prop = scene.prop_at(square)
            if prop and (kind := scene.content.props[prop.kind]).cover:
                cover[prop] = square, Part("add", term(kind.name), kind.cover)
        return Line(origin, target, cover=tuple(cover.values()))
    if stop == "wall":
        return Line(origin, target, Reason(WALL(), "10.3·B"))
    if obstacles.is_dark(stop):
        return Line(origin, target, Reason(DARK(), "10.2"))
    if figure := obstacles.figures.get(stop):
        what, rule = scene.name(figure), "10.3·A"
    elif stop in scene.board.veiled:
        kinds = (each for each in scene.adventure.terrains if each.stops_sight)
        what = next(term(each.name) for each in kinds if stop in scene.board.terrain[each.name])
        rule = "17.3"
    else:
        prop = scene.prop_at(stop)
        assert prop
        what, rule = term(scene.content.props[prop.kind].name), "10.3·C"
    return Line(
        origin, target, Reason(BLOCKED(what=what), rule if stop in crossed else "10.3·D"), stop
    )
