"""A whole adventure as a still map, for templates/adventures/plan.html."""

from collections.abc import Iterator
from dataclasses import dataclass

from tqt.dungeon.checking.reachability import board_of
from tqt.dungeon.geometry.board import Board
from tqt.dungeon.model.adventure import CORRIDOR, Adventure, Door, Trap
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.named import Area
from tqt.dungeon.screens import shapes


@dataclass(frozen=True)
class Plan:
    adventure: Adventure
    box: str
    rooms: str
    corridors: str
    squares: str
    walls: str
    doors: list[tuple[str, str]]
    """Each one's drawing and transform."""
    props: list[tuple[str, str, int, int]]
    traps: list[tuple[str, str]]
    treasures: list[Square]
    monsters: list[tuple[str, int, int]]
    exits: list[str]
    """The transform of each."""
    terrains: list[tuple[str, str, str]]
    """Each one's look, squares and rim."""
    areas: list[tuple[str, str, str]]
    """Each one's name, its rim or the line of a path, and the transform of its label."""
    links: list[tuple[str, int, int]]
    levels: list[tuple[str, str]]
    """Each one's name, and the transform that puts it under its floor."""
    picture_width: int
    picture_height: int


def plan(adventure: Adventure, content: Content) -> Plan:
    board = board_of(adventure, content)
    xs, ys = zip(*board.marks or [(0, 0)], strict=True)
    left, top = min(xs), min(ys)
    # A level's name stands under it.
    bottom = max(ys) + bool(board.levels)
    secret = (door.edge for door in adventure.doors if door.state == "secret")
    width, height = adventure.picture.size if adventure.picture else (0, 0)
    return Plan(
        adventure,
        treasures=[treasure.at for treasure in adventure.treasures],
        monsters=[(monster.kind, *monster.at) for monster in adventure.monsters],
        exits=list(_exits(adventure)),
        terrains=[
            (each.look, shapes.outline(each.squares), shapes.rim(set(each.squares)))
            for each in adventure.terrains
        ],
        areas=[_area(each) for each in adventure.areas if each.squares],
        links=[(link.kind, *at) for link in adventure.links for at, _to in link.ways],
        levels=list(_levels(board)),
        picture_width=width,
        picture_height=height,
        box=f"{left - 0.5} {top - 0.5} {max(xs) - left + 2} {bottom - top + 2}",
        rooms=shapes.outline(at for at, mark in board.marks.items() if mark != CORRIDOR),
        corridors=shapes.outline(at for at, mark in board.marks.items() if mark == CORRIDOR),
        squares="".join(f"M{x} {y}h1v1" for x, y in board.marks),
        walls=shapes.along(sorted({*board.walls, *secret})),
        doors=[
            *((_look(door), shapes.across(door.edge)) for door in adventure.doors),
            *(("rubble", shapes.across(edge)) for edge in adventure.rubble),
        ],
        props=[(prop.kind, *shapes.frame(prop)) for prop in adventure.props],
        traps=[(trap.kind, spot) for trap in adventure.traps for spot in _spots(trap)],
    )


def _area(area: Area) -> tuple[str, str, str]:
    """A path is labelled where it starts, and any other area in its first row."""
    if area.path:
        line = "M" + "L".join(f"{x + 0.5:g} {y + 0.5:g}" for x, y in area.squares)
        x, y = area.squares[0]
    else:
        line = shapes.rim(set(area.squares))
        x, y = min(area.squares, key=lambda square: square[::-1])
    return area.name, line, f"translate({x + 0.1:g} {y + 0.9:g})"


def _exits(adventure: Adventure) -> Iterator[str]:
    """One that shares its square moves into a corner, so that both can be seen."""
    taken = {monster.at for monster in adventure.monsters}
    taken.update(at for each in adventure.objects for at in each.squares)
    for x, y in adventure.exits:
        if (x, y) in taken:
            yield f"translate({x + 0.45:g} {y - 0.15:g})scale(.7)"
        else:
            yield f"translate({x} {y})"


def _levels(board: Board) -> Iterator[tuple[str, str]]:
    for name in dict.fromkeys(board.levels.values()):
        xs, ys = zip(*(at for at, level in board.levels.items() if level == name), strict=True)
        yield name, f"translate({min(xs)} {max(ys) + 1.8:g})"


def _look(door: Door) -> str:
    shut = "lever" if door.lever else "portcullis" if door.portcullis else "closed"
    return shut if door.state == "closed" else door.state


def _spots(trap: Trap) -> list[str]:
    if trap.side:
        x, y = trap.at
        dx, dy = (0.68, 0.18) if trap.side == "E" else (0.18, 0.68)
        return [f"translate({x + dx:g} {y + dy:g})scale(.64)"]
    return [f"translate({x}.05 {y}.05)scale(.9)" for x, y in trap.squares]
