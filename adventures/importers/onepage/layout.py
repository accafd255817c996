"""Putting a One Page Dungeon on the map, with an account of each part."""

import math
from collections import Counter
from typing import cast

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from adventures.formats.errors import BadFile
from adventures.importers import ground, limits
from adventures.importers.draft import ROOM_MARKS, Draft, Unplaceable
from adventures.importers.entrances import Entrance
from adventures.importers.onepage.export import Doorway, Export, Label, Point, Rect
from adventures.importers.report import Kind, Report, place
from adventures.importers.swaps import DOORS, LOCK_NAMES, ON_A_SQUARE, Swaps, Target
from tqt.dungeon.checking.texts import UNPRINTABLE, excerpt
from tqt.dungeon.model.adventure import (
    CORRIDOR,
    ROCK,
    Adventure,
    DoorState,
    Note,
    Prop,
    Trap,
    TrapKind,
)
from tqt.dungeon.model.grid import STEPS, Edge, Facing, Square, around, edge_between, rectangle

OPENING, DOOR, ARCHWAY, ENTRANCE, PORTCULLIS, LOCKED, SECRET, BARRED, EXIT, STEPS_DOWN = range(10)

# The id that the EW remaps, its name, and what it usually becomes.
_DOORS = {
    DOOR: ("Door", gettext_noop("Door"), "door:closed"),
    ARCHWAY: ("Archway", gettext_noop("Archway"), "door:open"),
    PORTCULLIS: ("Portcullis", gettext_noop("Portcullis"), "door:portcullis"),
    LOCKED: ("LockedDoor", gettext_noop("Locked Door"), "door:locked"),
    SECRET: ("SecretDoor", gettext_noop("Secret Door"), "door:secret"),
    BARRED: ("BarredDoor", gettext_noop("Barred Door"), "door:barred"),
}
_FACINGS: dict[tuple[float, float], Facing] = {step: facing for facing, step in STEPS.items()}


def printable(text: str) -> str:
    return UNPRINTABLE.sub("", text).replace("\xa0", " ").strip()


class Layout:
    def __init__(self, dungeon: Export, swaps: Swaps, report: Report) -> None:
        self._swaps, self._report = swaps, report
        self._left = min(rect.x for rect in dungeon.rects)
        self._top = min(rect.y for rect in dungeon.rects)
        self._rooms: dict[str, Rect] = {}
        self.endings: list[Square] = []
        self.locked: list[Edge] = []
        self._draft = Draft(self._rows(dungeon.rects), swaps.content)
        self.entrances: list[Entrance] = []
        self.exits: list[Square] = []
        self._notes: list[Note] = []
        self._doorways: set[Square] = set()
        self._furnished: set[Square] = set()

        # Of two on a square, a secret door is kept. The main entrance is the file's (0, 0).
        for door in sorted(dungeon.doors, key=lambda d: (d.type != SECRET, d.square != (0, 0))):
            self._doorway(door)
        for note in sorted(dungeon.notes, key=lambda n: (len(str(n.ref)), str(n.ref))):
            self._note(note)
        for column in dungeon.columns:
            self._column(column)
        self._water(dungeon.water)

    def adventure(self, title: str) -> Adventure:
        draft, marks = self._draft, self._draft.marks
        # The only walls are the outline of the floor.
        borders = {
            edge_between(square, other)
            for square, mark in marks.items()
            for other in around(square)
            if marks.get(other, mark) != mark
        }
        adventure = draft.adventure(title)
        return replace(
            adventure,
            gaps=tuple(sorted(borders - draft.doors.keys())),
            terrains=tuple(ground.terrains(draft.terrain, self._report)),
            notes=tuple(self._notes),
        )

    def _rows(self, rects: list[Rect]) -> list[list[str]]:
        width = max(rect.x + rect.w for rect in rects) - self._left
        height = max(rect.y + rect.h for rect in rects) - self._top
        limits.map_size(width, height)
        rooms = [rect for rect in rects if min(rect.w, rect.h) > 1]
        if len(rooms) > len(ROOM_MARKS):
            raise BadFile(_("The map has more than the limit of %s rooms.") % len(ROOM_MARKS))
        self._rooms = dict(zip(ROOM_MARKS, rooms, strict=False))
        corridors = [(CORRIDOR, rect) for rect in rects if min(rect.w, rect.h) == 1]
        rows = [[ROCK] * width for _y in range(height)]
        for mark, rect in (*corridors, *self._rooms.items()):
            x, y = rect.x - self._left, rect.y - self._top
            for row in rows[y : y + rect.h]:
                row[x : x + rect.w] = mark * rect.w
            if rect.rotunda:
                self._report.change(_("The round room at %s becomes square.") % place((x, y)))
            if rect.ending:
                self.endings.append((x + rect.w // 2, y + rect.h // 2))
        return rows

    def _square(self, point: Point) -> Square:
        x, y = point.square
        return x - self._left, y - self._top

    def _drop(self, kind: Kind, name: str, square: Square, why: object) -> None:
        what = _("%(piece)s at %(place)s") % {"piece": name, "place": place(square)}
        self._report.drop(kind, what, str(why))

    def _doorway(self, door: Doorway) -> None:
        square, stairs = self._square(door), door.type in (ENTRANCE, EXIT)
        kind: Kind = "props" if stairs else "secret_doors" if door.type == SECRET else "doors"
        if door.type in (OPENING, STEPS_DOWN):
            kind = "other"
        try:
            self._draft.need_floor([square])
            if square in self._doorways:
                raise Unplaceable(_("Another door is already there."))
            facing = _FACINGS.get((door.dir.x, door.dir.y))
            if facing is None:
                raise Unplaceable(_("Its direction is not one step along a row or column."))
            self._doorways.add(square)
            if stairs:
                self._stairs(door, square, facing)
            elif door.type == STEPS_DOWN:
                self._draft.add_prop(Prop("stairs", square, facing=facing))
                self._report.change(_("Steps become stairs that are walked like any floor."))
            elif door.type != OPENING:
                self._hang(door, square, facing)
        except Unplaceable as fault:
            name = _DOORS[door.type][1] if door.type in _DOORS else gettext_noop("Doorway")
            self._drop(kind, _(name), square, fault)
            return
        self._report.count(kind)

    def _stairs(self, door: Doorway, square: Square, facing: Facing) -> None:
        self._draft.add_prop(Prop("stairs", square, facing=facing))
        self.exits.append(square)
        self._report.change(_("The stairs at %s are an exit.") % place(square))
        if door.type == ENTRANCE:
            sentence = _("The party starts on the stairs at %(place)s.")
            self.entrances.append(Entrance([square], sentence))

    def _hang(self, door: Doorway, square: Square, facing: Facing) -> None:
        if door.type in _DOORS:
            id, name, usual = _DOORS[door.type]
            name = _(name)
        else:
            id, name, usual = f"Door{door.type}", _("Door of type %s") % door.type, "door:closed"
        target = self._swaps.choose(id, name, usual, DOORS)
        if target.group == "none":
            raise Unplaceable(_("You chose to leave it out."))
        marks, (x, y), (dx, dy) = self._draft.marks, square, STEPS[facing]
        ends = [end for end in ((x - dx, y - dy), (x + dx, y + dy)) if end in marks]
        if not ends:
            raise Unplaceable(_("It has no floor on either side."))
        # A secret or barred door faces the side that it is shut from. Others close off a room.
        if door.type not in (SECRET, BARRED):
            ends.sort(key=lambda end: marks[end] == CORRIDOR)
        edges = [edge_between(square, end) for end in ends]
        edge = next((edge for edge in edges if edge not in self._draft.doors), edges[0])
        if target.id in LOCK_NAMES:
            self._draft.add_door(edge, "closed")
            self._draft.locks[edge] = ground.lock(target.id, edge, square)
            if target.id == "locked":
                self.locked.append(edge)
            else:
                ground.report_lock(target.id, edge, self._report)
        else:
            self._draft.add_door(edge, cast(DoorState, target.id))
        self._becomes(name, target)

    def _note(self, note: Label) -> None:
        square, ref = self._square(note.pos), excerpt(str(note.ref))
        letter, text = ref[:4], printable(note.text)
        if letter != ref:
            self._report.change(_("The label “%s” is cut to four characters.") % ref)
        if square not in self._draft.marks:
            self._report.change(_("Note %s lies in rock, so it is not marked on the map.") % letter)
        self._notes.append(Note(text, letter, (square,) if square in self._draft.marks else ()))

    def _column(self, column: Point) -> None:
        """It stands on a corner, and takes the square there that is nearest to its room's wall."""
        target = self._swaps.choose("Column", _("Column"), "prop:pillar", ON_A_SQUARE)
        square = self._square(column)
        if room := self._rooms.get(self._draft.marks.get(square, ROCK)):
            x = math.ceil(column.x) - 1 if column.x < room.x + room.w / 2 else column.x
            y = math.ceil(column.y) - 1 if column.y < room.y + room.h / 2 else column.y
            square = self._square(Point(max(x, room.x), max(y, room.y)))
        try:
            # Each fills a square here, so a close row of them would be a wall.
            near = rectangle((square[0] - 1, square[1] - 1), (3, 3))
            if target.group == "prop" and not self._furnished.isdisjoint(near):
                raise Unplaceable(
                    _("It would touch the next one, as each fills a whole square here.")
                )
            self._put(target, square)
        except Unplaceable as fault:
            self._drop("props", _("Column"), square, fault)
        else:
            self._report.count("props")
            self._becomes(_("Column"), target)
            self._report.change(_("Columns move from the corners of squares onto the squares."))

    def _water(self, water: list[Point]) -> None:
        marks, lost = self._draft.marks, Counter[str]()
        for square in dict.fromkeys(map(self._square, water)):
            if square not in marks:
                lost[_("It lies outside the floor.")] += 1
                continue
            target = self._swaps.choose("Water", _("Water"), "terrain:water", ON_A_SQUARE)
            if target.group == "none":
                lost[_("You chose to leave it out.")] += 1
                continue
            try:
                self._put(target, square)
                self._becomes(_("Water"), target)
            except Unplaceable as fault:
                lost[str(fault)] += 1
        for why, count in lost.items():
            self._report.drop("other", _("Water (squares: %s)") % count, why)

    def _put(self, target: Target, square: Square) -> None:
        draft = self._draft
        if target.group == "none":
            raise Unplaceable(_("You chose to leave it out."))
        draft.need_floor([square])
        if target.group == "terrain":
            draft.add_terrain(target.id, [square])
        elif target.group == "trap":
            draft.add_traps([Trap(cast(TrapKind, target.id), square)])
        elif target.group == "monster":
            draft.add_monster(target.id, square)
        elif draft.marks[square] == CORRIDOR or not self._doorways.isdisjoint(around(square)):
            raise Unplaceable(_("It would block the way."))
        elif square in draft.monsters:
            raise Unplaceable(_("Another piece already covers that square."))
        else:
            draft.add_prop(Prop(target.id, square))
            self._furnished.add(square)

    def _becomes(self, name: str, target: Target) -> None:
        if name != target.name:
            sentence = _("%(theirs)s becomes %(ours)s.")
            self._report.change(sentence % {"theirs": name, "ours": target.name})
