"""What the board shows round the figure in focus: where it can go, see and strike."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from tqt.dungeon.model.grid import Square, distance
from tqt.dungeon.rules.hooks.routes import Reach
from tqt.dungeon.rules.lines_of_fire import Line
from tqt.dungeon.screens import aiming
from tqt.dungeon.screens.buttons import Button, button
from tqt.dungeon.screens.controls import answerable
from tqt.dungeon.screens.odds import ScreenOdds
from tqt.dungeon.screens.shapes import CAME_FROM, across, outline
from tqt.dungeon.views.view import Survey, View
from tqt.engine.commands import ANSWER, Offer
from tqt.engine.screen import Fragment, Region, Selection, Window

MOST_LINES = 5
BY_LINK = "k"
"""In place of a side, for a square that a link leads to. The line of a route ends there."""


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
    square: str = ""


class Shift(Struct, frozen=True):
    """The squares to which the EW may shift a figure."""

    path: str
    button: Button


class LinesOfFire(Struct, frozen=True):
    clear: str
    cut: str
    marks: tuple[tuple[str, int, int], ...]
    """The shape, x and y of each mark of cover or of a blocker."""


def _fragments(window: Window[View], selection: Selection) -> Iterator[Fragment]:
    view = window.view(selection.selected)
    survey = view.survey
    on_offer = window.offers(survey.sheet.id) if survey and not view.passed else []
    offers = {offer.verb: offer for offer in on_offer if not offer.barred}
    shift = None if survey and survey.certain else offers.get("shift")
    if shift:
        squares = Shift(outline(shift.squares or ()), button(shift))
        yield Fragment("shift", "marks", "dungeon/board/shift.html", squares)
    # The EW drags a miniature's token as far as it went. A phone taps a lit square.
    lit = not view.miniatures or ("step" in offers and not window.viewer.is_master)
    if survey and survey.reach.stops and lit and not shift and not window.waiting_for:
        yield Fragment(
            "ways", "marks", "dungeon/board/ways.html", _ways(survey, offers.get("step"))
        )
    if survey and lit and not shift:
        yield from _warnings(survey, walking=not window.waiting_for)
    if survey and survey.sight:
        yield Fragment("sight", "marks", "dungeon/board/sight.html", outline(survey.sight))
    if lines := _nearest_lines(view):
        yield Fragment("lines", "overlay", "dungeon/board/lines.html", _lines_of_fire(lines))
    if aims := (*_aims(window, view, offers), *_picked(window, view, selection.menu)):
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


def _picked(window: Window[View], view: View, menu: str) -> Iterator[Aim]:
    """While the EW is asked for a target, its token serves as well as its button."""
    if not (view.following and menu):
        return
    squares = {token.id: token.squares for token in view.tokens}
    for target in aiming.targets(window, menu, ScreenOdds(window, view)):
        tap = target.button
        for square in () if tap.barred else squares.get(target.figure, ()):
            yield Aim("target", _translate_to(square), tap, target.square)


def _ways(survey: Survey, step: Offer | None) -> Ways:
    return Ways(*_encode_reach(survey.reach), survey.certain, button(step) if step else None)


def _encode_reach(reach: Reach) -> tuple[int, int, str, str]:
    """The corner, the rows and the detours of `Ways`.

    A letter is the side that its square is entered from, in capitals if the walk may end there.
    """
    xs, ys = zip(*reach.steps, strict=True)
    left, top, width = min(xs), min(ys), max(xs) + 1 - min(xs)
    rows, stops = [["."] * width for _y in range(top, max(ys) + 1)], set(reach.stops)
    for (x, y), (_cost, (from_x, from_y)) in reach.steps.items():
        letter = CAME_FROM.get((from_x - x, from_y - y), BY_LINK)
        rows[y - top][x - left] = letter.upper() if (x, y) in stops else letter
    detours = " ".join(_detours(reach)) if reach.routes else ""
    return left, top, "/".join("".join(row).rstrip(".") for row in rows), detours


def _detours(reach: Reach) -> Iterator[str]:
    """The routes that the rows would draw wrongly, such as a drunk's, from the goal back."""
    start = next(square for square, (cost, _before) in reach.steps.items() if not cost)
    for goal in reach.stops:
        route = reach.routes.get(goal)
        if route and not route[-1].tail:
            back = list(pairwise([*(step.square for step in reversed(route)), start]))
            if any(reach.steps[square][1] != before for square, before in back):
                letters = "".join(
                    CAME_FROM.get((b[0] - a[0], b[1] - a[1]), BY_LINK) for a, b in back
                )
                yield f"{goal[0]},{goal[1]}:{letters}"


def _translate_to(square: Square) -> str:
    return "translate({} {})".format(*square)


REGION = Region.of_fragments("marks", _fragments)
