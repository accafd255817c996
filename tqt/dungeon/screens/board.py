"""The SVG board, where one unit is one square."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from tqt.dungeon.model.adventure import Note, Prop
from tqt.dungeon.model.grid import Edge, Square, distance, edge_id
from tqt.dungeon.rules.hooks.routes import Reach
from tqt.dungeon.rules.lines_of_fire import Line
from tqt.dungeon.screens import figures
from tqt.dungeon.screens.buttons import Button, button
from tqt.dungeon.screens.controls import answerable
from tqt.dungeon.screens.picture import name_of
from tqt.dungeon.screens.shapes import CAME_FROM, across, along, frame, outline, path
from tqt.dungeon.views.scenery import DoorView, TrapView
from tqt.dungeon.views.terrain import Patch
from tqt.dungeon.views.tiles import PATCH
from tqt.dungeon.views.view import Survey, View
from tqt.engine.commands import ANSWER, Offer
from tqt.engine.screen import Fragment, Selection, Window
from tqt.engine.words import Message

MOST_LINES = 5


class Ways(Struct, frozen=True):
    """Where a figure can go. static/dungeon/ways.js draws it, and the path to each square."""

    x: int
    y: int
    """The corner where `rows` begins."""
    rows: str
    detours: str
    certain: bool
    button: Button | None


class Aim(Struct, frozen=True):
    """A mark on the board, which may be tapped in place of a button."""

    shape: str
    transform: str
    button: Button | None = None


class Pins(Struct, frozen=True):
    """The EW's notes and the hidden treasures."""

    notes: tuple[Note, ...]
    treasures: tuple[Square, ...]


class Shift(Struct, frozen=True):
    """The squares to which the EW may shift a figure."""

    path: str
    button: Button


class LinesOfFire(Struct, frozen=True):
    clear: str
    cut: str
    marks: tuple[tuple[str, int, int], ...]
    """The shape, x and y of each mark of cover or of a blocker."""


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


def fragments(window: Window[View], view: View, selection: Selection) -> Iterator[Fragment]:
    yield from _map(view.patches, view.props, view.doors, view.rubble, view.exits)
    yield from map(_trap, view.traps)
    if peril := {square for trap in view.traps for square in trap.peril}:
        yield Fragment("peril", "traces", "dungeon/board/path.html", outline(peril))
    for kind, rows in view.searched:
        # A dashed line along each row puts one mark on every square.
        dashes = "".join(f"M{x} {y}h{length - 0.5}" for x, y, length in rows)
        yield Fragment(f"searched-{kind}", "traces", "dungeon/board/path.html", dashes)
    if view.found:
        yield Fragment("found", "signs", "dungeon/board/found.html", view.found)
    if view.swept:
        yield Fragment("swept", "traces", "dungeon/board/path.html", outline(view.swept))
    if view.book:
        pins = Pins(view.book.notes, view.book.treasures)
        yield Fragment("pins", "signs", "dungeon/board/pins.html", pins)
    yield from figures.fragments(view.tokens, view.active, selection.selected)

    survey = view.survey
    on_offer = window.offers(survey.sheet.id) if survey and not view.passed else []
    offers = {offer.verb: offer for offer in on_offer if not offer.barred}
    shift = None if survey and survey.certain else offers.get("shift")
    if shift:
        squares = Shift(outline(shift.squares or ()), button(shift))
        yield Fragment("shift", "marks", "dungeon/board/shift.html", squares)
    if survey and survey.reach.stops and not shift and not window.waiting_for:
        yield Fragment(
            "ways", "marks", "dungeon/board/ways.html", _ways(survey, offers.get("step"))
        )
    if survey and not shift:
        yield from _warnings(survey, walking=not window.waiting_for)
    if survey and survey.sight:
        yield Fragment("sight", "marks", "dungeon/board/sight.html", outline(survey.sight))
    if lines := _nearest_lines(view):
        yield Fragment("lines", "overlay", "dungeon/board/lines.html", _lines_of_fire(lines))
    if aims := tuple(_aims(window, view, offers)):
        yield Fragment("aims", "overlay", "dungeon/board/aims.html", aims)


def _warnings(survey: Survey, *, walking: bool) -> Iterator[Fragment]:
    reach, gait = survey.reach, survey.reach.gait
    if gait.threats:
        yield Fragment("threats", "traces", "dungeon/board/path.html", outline(gait.threats))
    if walking and survey.certain and gait.quiet is not None:
        loud = [square for square in reach.stops if reach.steps[square][0] > gait.quiet]
        yield Fragment("loud", "traces", "dungeon/board/path.html", outline(loud))


def _nearest_lines(view: View) -> list[Line]:
    """More would only be clutter, as would one that a wall cuts. The Shoot menu has them all."""
    lines = view.survey.lines if view.survey else ()
    shown = [line for line in lines if line.blocker or not line.blocked]
    return sorted(shown, key=lambda line: distance(line.origin, line.target))[:MOST_LINES]


def _lines_of_fire(lines: list[Line]) -> LinesOfFire:
    clear, cut = (
        "".join(
            "M{}.5 {}.5L{}.5 {}.5".format(*line.origin, *line.target)
            for line in lines
            if bool(line.blocked) == blocked
        )
        for blocked in (False, True)
    )
    # A cross on a figure that can itself be shot would seem to forbid that shot.
    open_to = {line.target for line in lines if not line.blocked}
    marks = [("blocked", *at) for line in lines if (at := line.blocker) and at not in open_to]
    marks += [("cover", *square) for line in lines for square, _part in line.cover]
    return LinesOfFire(clear, cut, tuple(dict.fromkeys(marks)))


def _aims(window: Window[View], view: View, offers: dict[str, Offer]) -> Iterator[Aim]:
    if window.waiting_for:
        prompt = answerable(window, view)
        for option in prompt.options if prompt else ():
            if prompt and option.square:
                answer = Button(ANSWER, prompt.key, prompt.seat, option.id)
                yield Aim("choice", _translate_to(option.square), answer)
        return
    attack = offers.get("attack")
    in_line = {line.target for line in _nearest_lines(view) if not line.blocked}
    beside = view.survey.targets if view.survey else ()
    for token in (token for token in view.tokens if not token.carried) if beside or in_line else ():
        if token.square in beside:
            tap = button(attack, token.id) if attack else None
        elif (shot := offers.get("shoot")) and not in_line.isdisjoint(token.squares):
            tap = button(shot, token.id)
        else:
            continue
        yield from (Aim("target", _translate_to(square), tap) for square in token.squares)
    if opening := offers.get("open"):
        for door in view.doors:
            if door.id in (opening.values or ()):
                yield Aim("handle", across(door.edge), button(opening, door.id))


@lru_cache(maxsize=512)
def _map(
    patches: tuple[Patch, ...],
    props: tuple[tuple[Prop, Message], ...],
    doors: tuple[DoorView, ...],
    rubble: tuple[Edge, ...],
    exits: tuple[Square, ...],
) -> list[Fragment]:
    parts = [fragment for patch in patches for fragment in _ground(patch)]
    parts += [_prop(prop, name) for prop, name in props]
    for door in doors:
        look = "lever" if door.gate and door.state == "closed" else door.state
        data = DoorShape(door.id, door.state, across(door.edge), look)
        parts.append(Fragment(f"door-{door.id}", "doors", "dungeon/board/door.html", data))
    for edge in rubble:
        ruin = DoorShape("", "rubble", across(edge), "rubble")
        parts.append(Fragment(f"rubble-{edge_id(edge)}", "doors", "dungeon/board/door.html", ruin))
    # Stairs need no exit sign.
    stairs = {square for prop, _name in props if prop.kind == "stairs" for square in prop.squares}
    signs = tuple(square for square in exits if square not in stairs)
    return [*parts, Fragment("exits", "signs", "dungeon/board/exits.html", signs)]


@lru_cache(maxsize=2048)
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


def _trap(trap: TrapView) -> Fragment:
    icons = tuple((f"{x + 0.05:g}", f"{y + 0.05:g}", ".9") for x, y in trap.squares)
    if trap.edge:
        x, y, side = trap.edge
        dx, dy = (0.76, 0.26) if side == "E" else (0.26, 0.76)
        icons = ((f"{x + dx:g}", f"{y + dy:g}", ".48"),)
    edge = across(trap.edge) if trap.edge else None
    data = TrapShape(trap.id, trap.kind, trap.state, trap.name, icons, edge)
    # One on an edge goes over the tokens, which would otherwise cover it.
    layer = "edge-traps" if trap.edge else "traps"
    return Fragment(f"trap-{trap.id}", layer, "dungeon/board/trap.html", data)


def _prop(prop: Prop, name: Message) -> Fragment:
    x, y = prop.at
    data = PropShape(prop.kind, name, *frame(prop))
    return Fragment(f"prop-{prop.kind}-{x}-{y}", "props", "dungeon/board/prop.html", data)


def _ways(survey: Survey, step: Offer | None) -> Ways:
    return Ways(*_encode_reach(survey.reach), survey.certain, button(step) if step else None)


@lru_cache(maxsize=8)
def _encode_reach(reach: Reach) -> tuple[int, int, str, str]:
    """The corner, the rows and the detours of `Ways`."""
    xs, ys = zip(*reach.steps, strict=True)
    stops, columns = set(reach.stops), range(min(xs), max(xs) + 1)
    rows = (
        "".join(_entry_letter(reach, stops, (x, y)) for x in columns).rstrip(".")
        for y in range(min(ys), max(ys) + 1)
    )
    return min(xs), min(ys), "/".join(rows), " ".join(_detours(reach))


def _detours(reach: Reach) -> Iterator[str]:
    """The routes that the rows would draw wrongly, such as a drunk's, from the goal back."""
    start = next(square for square, (cost, _before) in reach.steps.items() if not cost)
    for goal in reach.stops:
        route = reach.routes.get(goal)
        if route and not route[-1].tail:
            back = list(pairwise([*(step.square for step in reversed(route)), start]))
            if any(reach.steps[square][1] != before for square, before in back):
                letters = "".join(CAME_FROM[b[0] - a[0], b[1] - a[1]] for a, b in back)
                yield f"{goal[0]},{goal[1]}:{letters}"


def _entry_letter(reach: Reach, stops: set[Square], square: Square) -> str:
    """The side that the square is entered from, in capitals if the walk may end there."""
    if square not in reach.steps:
        return "."
    before = reach.steps[square][1]
    letter = CAME_FROM[before[0] - square[0], before[1] - square[1]]
    return letter.upper() if square in stops else letter


def _translate_to(square: Square) -> str:
    return "translate({} {})".format(*square)
