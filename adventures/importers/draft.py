"""A map that an importer is filling in. It accepts only pieces that can be played."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from string import ascii_letters, ascii_uppercase, digits
from typing import get_args

from django.utils.translation import gettext as _
from msgspec.structs import replace

from tqt.dungeon.content import bundled
from tqt.dungeon.model.adventure import (
    CORRIDOR,
    ROCK,
    VERSION,
    Adventure,
    Door,
    DoorState,
    Floor,
    Monster,
    Prop,
    Trap,
)
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import STEPS, Edge, Facing, Square, around, edge_between, sides
from tqt.dungeon.rules.switches import SWITCHES

_ACCENTED = "".join(filter(str.isalpha, map(chr, range(0xC0, 0x2B0))))
ROOM_MARKS = (ascii_uppercase + ascii_uppercase.lower() + digits + _ACCENTED)[:500]
"""A character for each room of a map."""
# Laid like a chessboard, so that a wall stands between two niches side by side.
NICHES = "+*"
_AGAINST_A_WALL = ("bookcase", "cupboard", "chimney", "weapons_rack")
_OPPOSITE: dict[Facing, Facing] = {"N": "S", "S": "N", "E": "W", "W": "E"}


class Unplaceable(Exception):
    """A piece that cannot go where it was put. Its text says why."""


class Draft:
    """Rooms go in first, then doors, props and monsters, as each depends on those before."""

    def __init__(self, rows: Sequence[Sequence[str]], content: Content | None = None) -> None:
        self.content = content or bundled()
        self.width, self.height = len(rows[0]), len(rows)
        self.marks = {
            (x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != ROCK
        }
        self.doors: dict[Edge, DoorState] = {}
        self.locks: dict[Edge, Door] = {}
        """Those of the doors that are more than open, closed or secret."""
        self.terrain: dict[str, set[Square]] = {}
        self.walls: set[Edge] = set()
        """Beyond those between two different marks."""
        self.props: list[Prop] = []
        self.monsters: dict[Square, str] = {}
        self.traps: dict[str, Trap] = {}
        self.impassable: set[Square] = set()
        self._covered: set[Square] = set()
        self._full: set[Square] = set()
        """Rooms with no free square, so that a heap of monsters costs one search and no more."""

    def contains(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def is_free(self, square: Square) -> bool:
        return (
            square in self.marks and square not in self.impassable and square not in self.monsters
        )

    def blocks_a_door(self, square: Square) -> bool:
        edges = (edge_between(square, other) for other in around(square))
        return square in self.impassable and any(edge in self.doors for edge in edges)

    def need_floor(self, squares: Iterable[Square]) -> None:
        for square in squares:
            if not self.contains(square):
                raise Unplaceable(_("It lies off the board."))
            if square not in self.marks:
                raise Unplaceable(_("It lies in solid rock."))

    def add_room(self, squares: Iterable[Square]) -> None:
        """Wall these squares off as one room, with no wall inside it."""
        used = set(self.marks.values())
        mark = next((letter for letter in ascii_letters + ROOM_MARKS if letter not in used), None)
        if mark is None:
            raise Unplaceable(_("The map has too many rooms already."))
        self.marks.update(dict.fromkeys(squares, mark))

    def add_door(self, edge: Edge, state: DoorState) -> Square | None:
        """A door into rock gets one square of floor behind it, which is returned."""
        inside = [square for square in sides(edge) if self.contains(square)]
        if not any(square in self.marks for square in inside):
            self.need_floor(inside or sides(edge))
        if edge in self.doors:
            raise Unplaceable(_("Another door is already there."))
        self.doors[edge] = state
        niche = next((square for square in inside if square not in self.marks), None)
        if niche:
            self.marks[niche] = NICHES[sum(niche) % 2]
        return niche

    def add_terrain(self, kind: str, squares: Sequence[Square]) -> list[Square]:
        """Returns those that it covers, since a tile may reach into rock."""
        floor = [square for square in squares if square in self.marks]
        self.need_floor(floor or squares)
        self.terrain.setdefault(kind, set()).update(floor)
        return floor

    def add_prop(self, prop: Prop) -> Prop:
        """Returns it as placed: what belongs against a wall has its back to one if it can."""
        self.need_floor(prop.squares)
        if not self._covered.isdisjoint(prop.squares):
            raise Unplaceable(_("Another piece already covers that square."))
        turned = replace(prop, facing=_OPPOSITE[prop.facing])
        if prop.kind in _AGAINST_A_WALL and self._backs_on_wall(turned) > self._backs_on_wall(prop):
            prop = turned
        self.props.append(prop)
        self._covered.update(prop.squares)
        if not self.content.props[prop.kind].passable:
            self.impassable.update(prop.squares)
        return prop

    def add_monster(self, kind: str, at: Square) -> Square:
        """Returns its square: the nearest free one on this side of any wall or door."""
        self.need_floor([at])
        found, seen = ([] if at in self._full else [at]), {at}
        for square in found:
            if self.is_free(square):
                self.monsters[square] = kind
                return square
            fresh = [other for other in self._unwalled(square) if other not in seen]
            seen.update(fresh)
            found.extend(fresh)
        self._full.update(seen)
        raise Unplaceable(_("Its room has no free square left."))

    def add_traps(self, traps: Sequence[Trap]) -> bool:
        """Returns whether all are new. Two of one kind in one place are one trap."""
        self.need_floor(square for trap in traps for square in trap.squares)
        new = {trap.id: trap for trap in traps if trap.id not in self.traps}
        self.traps.update(new)
        return len(new) == len(traps)

    def adventure(self, title: str) -> Adventure:
        """The map and its pieces, with no start yet."""
        rooms = sorted(set(self.marks.values()) - {CORRIDOR})
        floors: tuple[Floor, ...] = get_args(Floor)
        return Adventure(
            format="tqt-adventure",
            version=VERSION,
            title=title,
            map=tuple(
                "".join(self.marks.get((x, y), ROCK) for x in range(self.width))
                for y in range(self.height)
            ),
            floors=dict(zip(rooms, cycle(floors))),
            walls=tuple(sorted(filter(self._parts_floor, self.walls - self.doors.keys()))),
            doors=tuple(self.locks.get(e) or Door(e, state) for e, state in self.doors.items()),
            starts=(),
            props=tuple(self.props),
            monsters=tuple(Monster(kind, at) for at, kind in self.monsters.items()),
            traps=tuple(self.traps.values()),
            # Without its switch, a trap of that name would not be on the board.
            rules_on=tuple(sorted({trap.kind for trap in self.traps.values()} & SWITCHES.keys())),
            hoards=tuple(self._hoards()),
        )

    def _parts_floor(self, edge: Edge) -> bool:
        return all(square in self.marks for square in sides(edge))

    def _hoards(self) -> Iterator[Square]:
        """The first square of every room. The niche behind a door is not worth a card."""
        seen = {CORRIDOR, *NICHES}
        for square, mark in sorted(self.marks.items()):
            if mark not in seen:
                seen.add(mark)
                yield square

    def _unwalled(self, square: Square) -> Iterator[Square]:
        for other in around(square):
            same_room = self.marks.get(other) == self.marks[square]
            edge = edge_between(square, other)
            if same_room and edge not in self.doors and edge not in self.walls:
                yield other

    def _backs_on_wall(self, prop: Prop) -> bool:
        dx, dy = STEPS[prop.facing]
        return all(self.marks.get((x - dx, y - dy)) != self.marks[x, y] for x, y in prop.squares)
