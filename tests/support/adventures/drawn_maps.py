"""Synthetic maps in the manners of other books, for what must not depend on the look of ours."""

import cmath
from dataclasses import dataclass
from random import Random

from PIL import Image, ImageDraw, ImageFont

from adventures.formats import classic
from tests.support.adventures.photographs import Sheet
from tqt.dungeon.model.grid import around, edge_between, rectangle, sides

PIXELS = 60
WORDS = "the Warlock keeps his gold behind a door that nobody living has found and lived to tell"


@dataclass(frozen=True)
class Layout:
    size: tuple[int, int]
    marks: dict
    """Each square of floor, with its room or `.`."""
    walls: frozenset
    """With the doors."""
    doors: frozenset = frozenset()
    props: tuple = ()
    """Each one's corner and size."""
    figures: tuple = ()
    unused_walls: frozenset = frozenset()
    """Those of a printed board that stand in its unused part."""


@dataclass(frozen=True)
class Style:
    paper: str = "white"
    floors: tuple[str, ...] = ("white",)
    corridor: str = "white"
    rock: str = "white"
    grid: str = "#999"
    ink: str = "black"
    wall: float = 0.14
    line: float = 0.03
    is_rock_ruled: bool = False
    is_rock_hatched: bool = False
    is_rock_fringed: bool = False
    outlines_rock: bool = True


STYLES = {
    "shaded": Style(rock="#aaa", corridor="#eee", grid="#777", is_rock_ruled=True),
    "parchment": Style(
        "#e9d9b0", ("#f0e4c4",), "#f0e4c4", "#96704e", "#6b5236", "#2b1a0c", 0.11, 0.035, True
    ),
    "hatched": Style(is_rock_hatched=True, wall=0.18),
    "pen and ink": Style(is_rock_fringed=True, grid="#888", wall=0.12),
    "dark": Style(floors=("#c8b898",), corridor="#c8b898", rock="#282422", grid="#5a544c"),
    "solid": Style(rock="#3573b9", grid="#3573b9", ink="#3573b9", outlines_rock=False),
    "graph paper": Style(grid="#9bc", ink="#334", wall=0.09, is_rock_ruled=True),
    "light walls": Style(
        floors=("#6b3a2e", "#35553a", "#40486b", "#6e5f30"),
        corridor="#555",
        rock="#161616",
        grid="#222",
        ink="#eee",
    ),
}


def walls_of(marks):
    return frozenset(
        edge_between(square, other)
        for square, mark in marks.items()
        for other in around(square)
        if marks.get(other) != mark
    )


def sketched(*rows, walls=(), **more):
    marks = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
    return Layout((len(rows[0]), len(rows)), marks, walls_of(marks) | set(walls), **more)


CELLAR = sketched(
    "############",
    "#AAAA##BBBB#",
    "#AAAA..BBBB#",
    "#AAAA##BBBB#",
    "#AAAA##BBBB#",
    "#######BBBB#",
    "#######BBBB#",
    "############",
)


def on_the_classic_board(seed):
    """Some of its rooms and corridors, with doors, furniture and monsters."""
    random = Random(seed)
    board = dict.fromkeys(rectangle((0, 0), classic.SIZE), ".")
    for n, (x, y, *size) in enumerate(classic.ROOMS):
        board.update(dict.fromkeys(rectangle((x, y), size), n))
    used = random.sample(range(len(classic.ROOMS)), random.randint(9, 17))
    left, right = random.choice([(0, 26), (0, 18), (8, 26)])
    marks = {
        at: mark
        for at, mark in board.items()
        if mark in used or (mark == "." and left <= at[0] < right)
    }
    walls, doors, props, figures = walls_of(marks), set(), [], []
    for room in used:
        squares = [at for at, mark in marks.items() if mark == room]
        ways = [e for e in sorted(walls) if all(s in marks for s in sides(e))]
        ways = [edge for edge in ways if set(sides(edge)) & set(squares)]
        doors.update(random.sample(ways, min(len(ways), random.randint(1, 2))))
        corner, size = random.choice(squares), random.choice([(3, 2), (2, 3), (3, 1), (1, 1)])
        if set(taken := rectangle(corner, size)) <= set(squares):
            props.append((corner, size))
            squares = [at for at in squares if at not in taken]
        figures += random.sample(squares, min(len(squares), random.randint(0, 3)))
    return Layout(
        classic.SIZE, marks, walls, frozenset(doors), tuple(props), tuple(figures), walls_of(board)
    )


def drawn(layout, style):
    """The map alone."""
    return paged(layout, style, margin=0).image


def paged(layout, style, margin=3):
    """The map on a page, with text above and below it. `margin` is in squares."""
    width, height = layout.size
    zero = round(margin * PIXELS * 0.77), round(margin * PIXELS * 1.41)
    size = width * PIXELS + 2 * zero[0], height * PIXELS + 3 * zero[1]
    image = Image.new("RGB", size, style.paper)
    image.paste(_ground(layout, style), zero)
    pen = ImageDraw.Draw(image)

    def frame(x, y, right, bottom, grown=0):
        places = x - grown, y - grown, right + grown, bottom + grown
        return [round(zero[n % 2] + at * PIXELS) - n // 2 for n, at in enumerate(places)]

    def line(edge):
        x, y, side = edge
        return (x + 1, y, x + 1, y + 1) if side == "E" else (x, y + 1, x + 1, y + 1)

    ruled = rectangle((0, 0), layout.size) if style.is_rock_ruled else layout.marks
    for edge in {edge_between(at, other) for at in ruled for other in around(at)}:
        pen.rectangle(frame(*line(edge), style.line / 2), style.grid)
    is_shaded_board = style.is_rock_ruled and style.rock != style.paper
    for edge in layout.walls | (layout.unused_walls if is_shaded_board else set()):
        if style.outlines_rock or all(side in layout.marks for side in sides(edge)):
            pen.rectangle(frame(*line(edge), style.wall / 2), style.ink)
    fill = style.floors[0]
    for edge in layout.doors:
        x, y, right, bottom = line(edge)
        dx, dy = (0.18, -0.15) if edge[2] == "E" else (-0.15, 0.18)
        pen.rectangle(frame(x - dx, y - dy, right + dx, bottom + dy), fill, style.ink, 3)
    for (x, y), (across, down) in layout.props:
        pen.rectangle(frame(x, y, x + across, y + down, -0.13), fill, style.ink, 3)
        pen.ellipse(frame(x, y, x + across, y + down, -0.3), None, style.ink, 3)
    font = ImageFont.load_default(PIXELS * 0.7)
    for n, (x, y) in enumerate(layout.figures):
        if n % 3:
            pen.ellipse(frame(x, y, x + 1, y + 1, -0.1), "#2f6b34", style.ink, 3)
        middle = frame(x + 0.5, y + 0.5, 0, 0)[:2]
        pen.text(
            middle, "AEHLT"[n % 5], "white" if n % 3 else style.ink, font, "mm", stroke_width=1
        )
    font, random = ImageFont.load_default(PIXELS * 0.5), Random(0)
    below = zero[1] + (height + 1) * PIXELS
    for top in (*range(60, zero[1] - 70, 41), *range(below, size[1] - 90, 41)):
        words = " ".join(random.choices(WORDS.split(), k=width * 3 // 4))
        pen.text((zero[0], top), words, "black", font)
    return Sheet(image, zero, PIXELS, (0, 0, width, height))


def _ground(layout, style):
    image = Image.new("RGB", [side * PIXELS for side in layout.size], style.rock)
    pen = ImageDraw.Draw(image)
    if style.is_rock_hatched:
        for x in range(0, sum(image.size), PIXELS // 4):
            pen.line((x, 0, x - image.height, image.height), style.ink, 3)
    random = Random(0)
    near = {
        (x + dx, y + dy)
        for x, y in layout.marks
        for dx in (-0.5, 0, 0.5, 1)
        for dy in (-0.5, 0, 0.5, 1)
    }
    for x, y in sorted(near) if style.is_rock_fringed else ():
        middle, way = complex(x + 0.25, y + 0.25), cmath.rect(1, random.uniform(0, 3.2))
        for beside in (-0.15j, 0, 0.15j):
            ends = [(middle + (beside + along) * way) * PIXELS for along in (-0.25, 0.25)]
            pen.line([(end.real, end.imag) for end in ends], style.ink, 3)
    rooms = list(dict.fromkeys(layout.marks.values()))
    for (x, y), mark in layout.marks.items():
        floor = style.floors[rooms.index(mark) % len(style.floors)]
        square = x * PIXELS, y * PIXELS, (x + 1) * PIXELS - 1, (y + 1) * PIXELS - 1
        pen.rectangle(square, style.corridor if mark == "." else floor)
    return image
