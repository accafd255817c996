"""A board as plain data, as the database and a pack hold it."""

from collections.abc import Iterator
from string import ascii_uppercase

import msgspec
from django.utils import translation
from django.utils.translation import gettext as _
from msgspec import Struct, field

from adventures.formats.errors import BadFile
from tqt.dungeon.checking.check import sizes
from tqt.dungeon.checking.references import NO_SUCH, OFF_FLOOR
from tqt.dungeon.checking.texts import excerpt, in_brackets, quoted, text_faults
from tqt.dungeon.model import adventure as adventures
from tqt.dungeon.model.adventure import CORRIDOR, ROCK, Adventure, Floor
from tqt.dungeon.model.grid import Edge, Square, sides
from tqt.engine.words import Message, speak

VERSION = 1
MAX_NAME = 60
SIDES = ascii_uppercase[:2]
"""What a board's sides are called, in order."""


class Side(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What is printed on one side of a board (3.3). The fields are those of an adventure."""

    map: tuple[str, ...]
    floors: dict[str, Floor] = field(default_factory=dict)
    walls: tuple[Edge, ...] = ()
    gaps: tuple[Edge, ...] = ()

    def adventure(self, title: str = "") -> Adventure:
        """A draft with nothing on it."""
        return Adventure(
            format="tqt-adventure",
            version=adventures.VERSION,
            title=title,
            starts=(),
            **msgspec.structs.asdict(self),
        )


class Board(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    version: int = VERSION
    name: str
    sides: tuple[Side, ...]


class _Versioned(Struct):
    version: int = VERSION


def side_of(adventure: Adventure) -> Side:
    """Its map with everything taken off, and with nothing left that tells where a door stood."""
    marks = _marks(adventure.map)

    def in_one_room(edge: Edge) -> bool:
        one, other = map(marks.get, sides(edge))
        return one == other and one not in (None, CORRIDOR)

    def between_floors(edge: Edge) -> bool:
        return all(square in marks for square in sides(edge))

    def differs(edge: Edge) -> bool:
        return len({marks[square] for square in sides(edge)}) == 2

    # A door within a room stands in a partition. One across a corridor stands free.
    partitions = {door.edge for door in adventure.doors if in_one_room(door.edge)}
    walls = set(filter(between_floors, (*adventure.walls, *partitions)))
    gaps = set(filter(between_floors, adventure.gaps)) - walls
    used = set(marks.values())
    return Side(
        adventure.map,
        floors={mark: floor for mark, floor in sorted(adventure.floors.items()) if mark in used},
        walls=tuple(sorted(edge for edge in walls if not differs(edge))),
        gaps=tuple(sorted(filter(differs, gaps))),
    )


def write(board: Board) -> str:
    return msgspec.json.encode(board).decode()


def read(text: str | bytes) -> Board:
    """The board that `write` wrote, or `BadFile`. Only `check` says that it can be stored."""
    try:
        _check_version(msgspec.json.decode(text, type=_Versioned).version)
        return msgspec.json.decode(text, type=Board)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadFile(_("The board is damaged: %s.") % excerpt(str(error), 200)) from error


def check(board: Board) -> None:
    """Raises `BadFile` with the first thing that is wrong with it."""
    _check_version(board.version)
    if not board.name.strip():
        raise BadFile(_("A board needs a name."))
    if not 1 <= len(board.sides) <= len(SIDES):
        raise BadFile(_("A board has one or two sides (3.3)."))
    message = _("The board “%(name)s” cannot be kept: %(fault)s")
    if fault := next(_faults(board), None):
        raise BadFile(message % {"name": excerpt(board.name), "fault": speak(fault, translation)})
    if not all(_marks(side.map) for side in board.sides):
        raise BadFile(_("A board needs rooms or corridors, and this map is all rock."))


def _check_version(version: int) -> None:
    if not 1 <= version <= VERSION:
        message = _(
            "This board is in version %(theirs)s of the format, and this tqt reads versions 1 to "
            "%(ours)s."
        )
        raise BadFile(message % {"theirs": version, "ours": VERSION})


def _faults(board: Board) -> Iterator[Message]:
    """Only the first is asked for, so nothing reads a map that is too large."""
    yield from text_faults("name", board.name, MAX_NAME, one_line=True)
    for number, side in enumerate(board.sides):
        where = f"sides[{number}]"
        yield from sizes(side.adventure())
        for y, row in enumerate(side.map):
            yield from text_faults(f"{where}.map[{y}]", row, one_line=True)
        marks = _marks(side.map)
        for mark in side.floors.keys() - set(marks.values()):
            yield NO_SUCH(where=f"{where}.floors", name=quoted(mark))
        for name, edges in (("walls", side.walls), ("gaps", side.gaps)):
            for edge in edges:
                if marks.keys().isdisjoint(sides(edge)):
                    yield OFF_FLOOR(where=f"{where}.{name}", place=in_brackets(edge))


def _marks(map: tuple[str, ...]) -> dict[Square, str]:
    return {
        (x, y): mark
        for y, row in enumerate(map)
        for x, mark in enumerate(row)
        if mark not in (ROCK, " ")
    }
