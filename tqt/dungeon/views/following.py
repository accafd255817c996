"""What the EW is shown while following miniatures: the floor to drag over, and what to do."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, groupby
from string import ascii_uppercase
from typing import get_args

from msgspec import Struct

from tqt.dungeon.geometry.board import Board
from tqt.dungeon.model.grid import Edge, Square, distance, rectangle, sides
from tqt.dungeon.model.levels import LINK_NAMES
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.exploring.placing import by_hand, opens_doors
from tqt.dungeon.rules.basic.following import instructions
from tqt.dungeon.rules.basic.following.instructions import START, Piece, Sort
from tqt.dungeon.rules.paths import PITS
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special.things import objects
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

ROOM = phrase("to-place.room", _("Room of %(width)s × %(height)s"))
CORRIDOR = phrase("to-place.corridor", _("Corridor"))
CLOSED_DOOR = phrase("to-place.closed-door", _("Closed door"))
OPEN_DOOR = phrase("to-place.open-door", _("Open door, or doorway"))
GATE = phrase("to-place.gate", _("Gate"))
RUBBLE = phrase("to-place.rubble", _("Half-ruined wall"))
FROM_FIGURE = phrase("to-place.from-figure", _("%(way)s of %(who)s"))
AT_FIGURE = phrase("to-place.at-figure", _("on the square of %(who)s"))
FROM_CORNER = phrase("to-place.from-corner", _("column %(x)s, row %(y)s of the map"))
ON_SIDE = phrase("to-place.on-side", _("%(where)s, %(side)s"))
SIDES = {
    (0, -1): phrase("to-place.north", _("north side")),
    (0, 1): phrase("to-place.south", _("south side")),
    (-1, 0): phrase("to-place.west", _("west side")),
    (1, 0): phrase("to-place.east", _("east side")),
}
FROM_DOOR = phrase("to-place.from-door", _("That is %(way)s of the door."))
IN_ROOM = phrase("to-place.in-room", _("That is %(cell)s of the room, whose top left is A1."))
SORTS = get_args(Sort)


class Floor(Struct, frozen=True):
    """What static/dungeon/drag-route.js needs in order to draw a route."""

    rows: str
    """For each square a digit: 1 if it is open to the east, plus 2 if to the south."""
    closed: tuple[Edge, ...]
    """Doors that can be opened on the way."""
    shut: tuple[Edge, ...]
    blocked: tuple[Square, ...]
    jumpable: tuple[Square, ...]
    trapped: tuple[Square, ...]
    no_hands: tuple[str, ...]
    """The figures that open no doors."""
    diagonals: bool


class Correction(Struct, frozen=True):
    """Where a miniature is to be put."""

    kind: str
    why: Message | None
    words: Message
    landmark: Message | None
    """The same square by what stands on the board, since the miniature has left its start."""
    start: Square
    square: Square


class Spot(Struct, frozen=True):
    label: str
    """The same on the map and in the list."""
    words: Message | None
    corner: Square
    size: tuple[int, int]
    edge: Edge | None


class Lot(Struct, frozen=True):
    """Pieces of one kind."""

    symbol: str
    name: Message
    spots: tuple[Spot, ...]
    is_terrain: bool = False
    """Its `symbol` is then the terrain's look."""


class Area(Struct, frozen=True):
    name: Message
    corner: Square | None
    """A room's top left square, which is called A1."""
    ways_in: tuple[Spot, ...]
    """A room's open doors that are on the board already, from which it can be laid out."""
    lots: tuple[Lot, ...]


class Following(Struct, frozen=True):
    floor: Floor
    corrections: tuple[Correction, ...]
    areas: tuple[Area, ...]


def of(scene: Scene) -> Following:
    corrections = tuple(_correction(scene, figure) for figure in instructions.misplaced(scene))
    return Following(_floor(scene), corrections, _areas(scene))


def _floor(scene: Scene) -> Floor:
    board, traps = scene.board, [t for t in scene.known_traps() if t.by_touch and not t.side]
    doors = [door for door, state in scene.state.doors.items() if state != "open"]
    return Floor(
        _rows(board.original or board),
        tuple(board.doors[door] for door in doors if by_hand(scene, door)),
        tuple(board.doors[door] for door in doors if not by_hand(scene, door)),
        tuple(sorted(scene.impassable)),
        tuple(sorted(board.jumpable | {trap.at for trap in traps if trap.kind in PITS})),
        tuple(square for trap in traps for square in trap.squares),
        tuple(figure.id for figure in scene.monsters() if not opens_doors(figure)),
        scene.rules.provides(hooks.routes.DIAGONAL_STEPS),
    )


@lru_cache(maxsize=4)
def _rows(board: Board) -> str:
    def digit(x: int, y: int) -> str:
        ways = [square for square, _door in board.ways.get((x, y), ())]
        return str(((x + 1, y) in ways) + 2 * ((x, y + 1) in ways))

    rows = ("".join(digit(x, y) for x in range(board.width)) for y in range(board.height))
    return "/".join(row.rstrip("0") for row in rows)


def _correction(scene: Scene, figure: Figure) -> Correction:
    [start] = START[figure]
    words = instructions.where_to_put(scene, figure, start.square)
    landmark = _landmark(scene, figure.square)
    return Correction(figure.kind, start.why, words, landmark, start.square, figure.square)


def _landmark(scene: Scene, square: Square) -> Message | None:
    """A door beside it, or else its name in a room, or else the nearest door in a straight line."""
    doors = (found for way in SIDES if (found := _door_ahead(scene, square, way)))
    nearest = min(doors, default=None)
    room = scene.board.rooms.get(square)
    if room and not (nearest and nearest[0] == 1):
        return IN_ROOM(cell=_cell(square, _corner(room)))
    if not nearest:
        return None
    steps, (dx, dy) = nearest
    return FROM_DOOR(way=instructions.way_between((dx * steps, dy * steps), (0, 0)))


def _door_ahead(scene: Scene, square: Square, way: Square) -> tuple[int, Square] | None:
    """How many steps that way lead through a door that the party knows, and the way."""
    steps = 0
    while scene.is_revealed(square):
        exits = dict(scene.board.ways.get(square, ()))
        square, steps = (square[0] + way[0], square[1] + way[1]), steps + 1
        if square not in exits:
            break
        if door := exits[square]:
            return None if scene.state.doors[door] == "secret" else (steps, way)
    return None


def _corner(room: tuple[Square, ...]) -> Square:
    return min(x for x, _y in room), min(y for _x, y in room)


def _areas(scene: Scene) -> tuple[Area, ...]:
    """Each room with something to place in it, and then the corridors."""
    pieces = sorted(instructions.to_place(scene), key=lambda piece: _sorting(scene, piece))
    waiting = {piece.key for piece in pieces}
    landmarks = [figure for figure in scene.adventurers() if figure.id not in waiting]
    by_room: dict[tuple[Square, ...], list[Piece]] = {}
    for piece in pieces:
        by_room.setdefault(scene.board.rooms.get(_square(scene, piece), ()), []).append(piece)
    rooms = sorted(by_room, key=lambda room: (not room, room))
    return tuple(_area(scene, room, by_room[room], landmarks, waiting) for room in rooms)


def _area(
    scene: Scene,
    room: tuple[Square, ...],
    pieces: list[Piece],
    landmarks: list[Figure],
    waiting: set[str],
) -> Area:
    name, corner = CORRIDOR(), None
    if room:
        xs, ys = zip(*room, strict=True)
        name = ROOM(width=max(xs) + 1 - min(xs), height=max(ys) + 1 - min(ys))
        corner = _corner(room)
    numbered = enumerate(_in_patches(pieces))
    lots = (
        Lot(
            *look, tuple(_spot(scene, p, corner, n, landmarks) for n, p in alike), sort == "terrain"
        )
        for (sort, look), alike in groupby(numbered, lambda p: (p[1].sort, _look(scene, p[1])))
    )
    return Area(name, corner, tuple(_ways_in(scene, room, waiting)), tuple(lots))


def _in_patches(pieces: list[Piece]) -> Iterator[Piece]:
    """Squares of terrain are joined into rectangles. They come row by row."""
    left = {(each.name, each.corner) for each in pieces if each.sort == "terrain"}
    for piece in pieces:
        name, (x, y) = piece.name, piece.corner
        if piece.sort != "terrain":
            yield piece
        elif (name, (x, y)) in left:
            width = next(n for n in count() if (name, (x + n, y)) not in left)
            height = next(
                n
                for n in count()
                if any((name, (x + dx, y + n)) not in left for dx in range(width))
            )
            left -= {(name, at) for at in rectangle((x, y), (width, height))}
            yield piece._replace(size=(width, height))


def _ways_in(scene: Scene, room: tuple[Square, ...], waiting: set[str]) -> Iterator[Spot]:
    for x, y in room:
        for beyond, door in scene.board.ways.get((x, y), ()):
            if door and door not in waiting and scene.state.doors[door] == "open":
                side = SIDES[beyond[0] - x, beyond[1] - y]()
                label = _cell((x, y), _corner(room))
                yield Spot(label, side, (x, y), (1, 1), scene.board.doors[door])


def _sorting(scene: Scene, piece: Piece) -> tuple[int, str, str, Square]:
    x, y = _square(scene, piece)
    own_name = piece.figure.name if piece.figure else piece.name
    return SORTS.index(piece.sort), _look(scene, piece)[0], own_name, (y, x)


def _look(scene: Scene, piece: Piece) -> tuple[str, Message]:
    if figure := piece.figure:
        return f"t-{figure.kind}", term(figure.name or scene.sheet(figure).name)
    if prop := piece.prop:
        return f"p-{prop.kind}", term(scene.content.props[prop.kind].name)
    if piece.sort == "link":
        return f"l-{piece.name}", term(LINK_NAMES[piece.name])
    if piece.sort == "object":
        return f"i-o-{objects.declared(scene, piece.name).drawing}", term(piece.name)
    if piece.sort == "terrain":
        looks = (each.look for each in scene.adventure.terrains if each.name == piece.name)
        return next(looks), term(piece.name)
    if piece.sort == "rubble":
        return "d-rubble", RUBBLE()
    if scene.state.doors[piece.key] == "open":
        return "d-open", OPEN_DOOR()
    return ("d-closed", CLOSED_DOOR()) if by_hand(scene, piece.key) else ("d-lever", GATE())


def _squares(scene: Scene, piece: Piece) -> list[Square]:
    if piece.figure:
        return sorted(scene.squares(piece.figure))
    if piece.name:
        return rectangle(piece.corner, piece.size)
    return piece.prop.squares if piece.prop else [_square(scene, piece)]


def _square(scene: Scene, piece: Piece) -> Square:
    """An edge goes by a revealed square beside it: a room's, and one that the party is not in."""
    if not piece.edge:
        return _squares(scene, piece)[0]
    rooms, party = scene.board.rooms, {figure.square for figure in scene.adventurers()}
    lit = filter(scene.is_revealed, sides(piece.edge))
    return min(lit, key=lambda at: (at not in rooms, not party.isdisjoint(rooms.get(at, ()))))


def _spot(
    scene: Scene, piece: Piece, corner: Square | None, number: int, landmarks: list[Figure]
) -> Spot:
    squares = _squares(scene, piece)
    first, last = squares[0], squares[-1]
    if corner:
        label = "–".join(_cell(square, corner) for square in dict.fromkeys((first, last)))
        words = None
    else:
        # A number would run into the count of squares after it, and pass for a monster's own.
        label, words = _letters(number).lower(), _bearing(scene, first, landmarks)
    if piece.edge:
        [(x, y)] = set(sides(piece.edge)) - {first}
        side = SIDES[x - first[0], y - first[1]]()
        words = ON_SIDE(where=words, side=side) if words else side
    size = last[0] + 1 - first[0], last[1] + 1 - first[1]
    return Spot(label, words, first, size, piece.edge)


def _cell(square: Square, corner: Square) -> str:
    return f"{_letters(square[0] - corner[0])}{square[1] - corner[1] + 1}"


def _letters(index: int) -> str:
    """As in a spreadsheet: A, B, and after Z comes AA."""
    lap, place = divmod(index, len(ascii_uppercase))
    return (_letters(lap - 1) if lap else "") + ascii_uppercase[place]


def _bearing(scene: Scene, square: Square, landmarks: list[Figure]) -> Message:
    """A corridor has no corner to count from, so the nearest adventurer's miniature serves."""
    if not landmarks:
        return FROM_CORNER(x=square[0] + 1, y=square[1] + 1)
    nearest = min(landmarks, key=lambda figure: distance(figure.square, square))
    who, way = scene.name(nearest), instructions.way_between(nearest.square, square)
    return FROM_FIGURE(way=way, who=who) if way else AT_FIGURE(who=who)
