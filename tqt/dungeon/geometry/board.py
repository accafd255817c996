"""The parts of a map that never change, indexed for quick questions."""

import re
from collections.abc import Iterator, Mapping
from copy import copy
from typing import Literal
from weakref import WeakValueDictionary

from msgspec import msgpack
from msgspec.structs import replace

from tqt.dungeon.geometry.sight import field_of_view
from tqt.dungeon.model.adventure import CORRIDOR, ROCK, Adventure, DoorState
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import (
    Edge,
    Square,
    around,
    distance,
    edge_between,
    edge_id,
    pooled,
    sides,
)


class Board:
    original: "Board | None" = None
    """The one that `shared_board` copied, which stays in memory for as long as a copy does."""

    def __init__(self, adventure: Adventure, content: Content) -> None:
        self.width, self.height = adventure.width, adventure.height
        self.marks = {
            pooled((x, y)): mark
            for y, row in enumerate(adventure.map)
            for x, mark in enumerate(row)
            if mark not in (ROCK, " ")
        }
        """The floor: each square with its character on the map."""
        self.indexes = {square: pooled(self.index(square)) for square in self.marks}
        self.doors = {edge_id(door.edge): door.edge for door in adventure.doors}
        self.written_doors = {edge_id(door.edge): door for door in adventure.doors}
        self.portcullises = {id for id, door in self.written_doors.items() if door.portcullis}
        self.stubborn = {
            id
            for id, door in self.written_doors.items()
            if door.starts_locked or door.false or door.opens_from
        }
        """The doors that do not simply open."""
        self.door_at = {edge: door for door, edge in self.doors.items()}
        self.walls = self._walls(adventure)
        self.rooms = self._rooms()
        """Each square of a room, with all the squares of that room. Corridors are not in it."""

        kinds = [(prop, content.props[prop.kind]) for prop in adventure.props]
        self.impassable = {s for prop, kind in kinds if not kind.passable for s in prop.squares}
        self.opaque = {s for prop, kind in kinds if kind.blocks_sight for s in prop.squares}
        self.solid = {s for prop, kind in kinds if kind.solid for s in prop.squares}
        self.jumpable = {s for prop, kind in kinds if kind.jumpable for s in prop.squares}
        self.chasms = {s for prop, kind in kinds if kind.chasm for s in prop.squares}
        self.traps = {trap.id: trap for trap in adventure.traps}
        self.levers = {edge_id(door.edge): door.lever for door in adventure.doors if door.lever}
        self.prop_at = {square: prop for prop in adventure.props for square in prop.squares}
        backs = {edge for prop, kind in kinds if kind.mounted for edge in prop.back}
        closed = self.walls | (backs - self.door_at.keys())
        self.ways: dict[Square, tuple[tuple[Square, str | None], ...]] = {
            square: pooled(
                tuple(
                    pooled((pooled(other), self.door_at.get(edge)))
                    for other, edge in self._beside(square)
                    if edge not in closed
                )
            )
            for square in self.marks
        }
        """Each square's neighbours with no wall between, and the door that is there, if any."""
        self.levels = {
            pooled(s): each.name for each in adventure.levels for s in each.among(self.marks)
        }
        """The name of each square's level, if the adventure has levels."""
        self.links = {
            at: to
            for link in adventure.links
            for at, to in link.ways
            if all(end in self.marks and end not in self.impassable for end in (at, to))
        }
        """The squares at which a link can be entered, each with its other end."""
        self.doors_before: dict[Square, list[str]] = {}
        """Those that can be tried from each square. A false one may lead into rock."""
        for id, door in self.written_doors.items():
            fronts = [side for side in sides(door.edge) if side in self.marks]
            for front in fronts if door.false or len(fronts) == 2 else ():
                self.doors_before.setdefault(front, []).append(id)
        for front, ids in self.doors_before.items():
            # Not as in the file, whose order would say something about the unseen.
            edges = [edge_between(front, other) for other in around(front)]
            ids.sort(key=[edge_id(edge) for edge in edges].index)
        self._barriers: tuple[tuple[DoorState, ...], frozenset[Edge]] | None = None
        self._open: tuple[frozenset[Edge], int, int] | None = None
        self._kinds = adventure.terrains
        self._cover({each.name: frozenset(each.squares) for each in adventure.terrains})

    def _cover(self, terrain: dict[str, frozenset[Square]]) -> None:
        self.terrain = terrain
        """The squares of each terrain, by its name."""
        self.veiled = {s for kind in self._kinds if kind.stops_sight for s in terrain[kind.name]}
        self.barred = {s for kind in self._kinds if kind.stops_feet for s in terrain[kind.name]}
        self.hiding = self.solid | self.veiled
        """What the party cannot look past to reveal more of the map."""
        self._spent: tuple[frozenset[Edge], bytes, set[Square]] = frozenset(), b"", set()

    def with_terrain(self, changed: Mapping[str, frozenset[Square]]) -> "Board":
        board = copy(self)
        board._cover({name: changed.get(name, old) for name, old in self.terrain.items()})
        return board

    def open_area(self, square: Square) -> tuple[Square, ...]:
        """Its room, as far as no terrain that stops sight is in the way."""
        room = self.area(square)
        if not self.veiled or self.veiled.isdisjoint(room):
            return room
        found, clear = [square], set(room) - self.veiled - {square}
        for each in found:
            fresh = [other for other, _door in self.ways[each] if other in clear]
            clear.difference_update(fresh)
            found += fresh
        return tuple(found)

    def index(self, square: Square) -> int:
        return square[1] * self.width + square[0]

    def area(self, square: Square) -> tuple[Square, ...]:
        return self.rooms.get(square, (square,))

    def is_by_link(self, start: Square, end: Square) -> bool:
        """Whether that step is along a link. It may end beside the other end, if that is taken."""
        if start not in self.links:
            return False
        far = self.links[start]
        return distance(end, far) < distance(end, start) or self.are_apart(start, end)

    def are_apart(self, a: Square, b: Square) -> bool:
        """Whether they are on different levels."""
        return self.levels.get(a) != self.levels.get(b)

    def barriers(self, doors: Mapping[str, DoorState]) -> frozenset[Edge]:
        """What stops sight: the walls, and the doors that are not open, less portcullises."""
        key = tuple(doors.values())
        if self._barriers is None or self._barriers[0] != key:
            shut = (self.doors[door] for door, state in doors.items() if state != "open")
            self._barriers = key, self.walls.union(shut) - self._lowered(doors)
        return self._barriers[1]

    def shut_edges(self, doors: Mapping[str, DoorState]) -> frozenset[Edge]:
        """What stops feet."""
        barriers = self.barriers(doors)
        return barriers | self._lowered(doors) if self.portcullises else barriers

    def _lowered(self, doors: Mapping[str, DoorState]) -> set[Edge]:
        return {self.doors[door] for door in self.portcullises if doors.get(door) == "closed"}

    def dark_in_view(
        self, square: Square, revealed: bytearray, doors: Mapping[str, DoorState]
    ) -> set[Square]:
        """What an adventurer on a revealed square would newly see: in its room, or from it."""
        barriers = self.barriers(doors)
        if self._spent[0] is not barriers or self._spent[1] != revealed:
            self._spent = barriers, bytes(revealed), set()
        # The party treads in its own footsteps, where there is nothing more to find.
        if square in self._spent[2]:
            return set()
        fringe = self.fringe(revealed, doors)
        seen = field_of_view(square, barriers, self.hiding, self.marks, fringe)
        seen.update(self.open_area(square))
        dark = {(x, y) for x, y in seen if not revealed[y * self.width + x]}
        if not dark:
            self._spent[2].add(square)
        return dark

    def fringe(self, revealed: bytearray, doors: Mapping[str, DoorState]) -> list[Square]:
        """The dark squares that lie open to a revealed one. Any look into the dark crosses one."""
        barriers = self.barriers(doors)
        if self._open is None or self._open[0] is not barriers:
            self._open = barriers, self._open_sides(barriers, "E"), self._open_sides(barriers, "S")
        # The whole map as one number, a byte a square, is far quicker than a loop.
        lit, fringe = int.from_bytes(revealed, "little"), 0
        for open_sides, shift in ((self._open[1], 8), (self._open[2], 8 * self.width)):
            border = (lit ^ lit >> shift) & open_sides
            fringe |= (border | border << shift) & ~lit
        found = re.finditer(b"\x01", fringe.to_bytes(len(revealed), "little"))
        return [(each.start() % self.width, each.start() // self.width) for each in found]

    def _open_sides(self, barriers: frozenset[Edge], side: Literal["E", "S"]) -> int:
        mask = bytearray(self.width * self.height)
        for x, y in self.marks:
            edge = x, y, side
            mask[self.index((x, y))] = edge not in barriers and sides(edge)[1] in self.marks
        return int.from_bytes(mask, "little")

    def _beside(self, square: Square) -> Iterator[tuple[Square, Edge]]:
        for other in around(square):
            if other in self.marks:
                yield other, edge_between(square, other)

    def _walls(self, adventure: Adventure) -> frozenset[Edge]:
        gaps = set(adventure.gaps)
        walls = set(adventure.walls)
        for square, mark in self.marks.items():
            for other in around(square):
                edge = edge_between(square, other)
                if other not in self.marks or (self.marks[other] != mark and edge not in gaps):
                    walls.add(pooled(edge))
        return frozenset(walls - self.door_at.keys() - set(adventure.rubble))

    def _rooms(self) -> dict[Square, tuple[Square, ...]]:
        rooms: dict[Square, tuple[Square, ...]] = {}
        for start, mark in self.marks.items():
            if mark == CORRIDOR or start in rooms:
                continue
            found, seen = [start], {start}
            for square in found:
                for other, edge in self._beside(square):
                    joined = edge not in self.walls and edge not in self.door_at
                    if joined and other not in seen and self.marks[other] == mark:
                        seen.add(other)
                        found.append(other)
            room = tuple(sorted(map(pooled, found)))
            rooms.update(dict.fromkeys(room, room))
        return rooms


_originals: WeakValueDictionary[bytes, Board] = WeakValueDictionary()


def shared_board(adventure: Adventure, content: Content) -> Board:
    """Games of one adventure share its indexes. Each keeps its own notes on doors and sight."""
    key = msgpack.encode((replace(adventure, picture=None, tracing=None), content.props))
    original = _originals.get(key) or _originals.setdefault(key, Board(adventure, content))
    board = copy(original)
    board.original = original
    return board
