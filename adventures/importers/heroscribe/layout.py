"""Putting a quest's objects on the map, with an account of each."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from adventures.importers import ground
from adventures.importers.draft import Draft, Unplaceable
from adventures.importers.entrances import Entrance
from adventures.importers.heroscribe.board import Boards, Object
from adventures.importers.heroscribe.passages import Passages
from adventures.importers.heroscribe.pieces import STEPS_ONLY, Piece, Role
from adventures.importers.report import Report, place
from adventures.importers.swaps import DOOR_NAMES, LOCK_NAMES, TERRAIN_NAMES
from tqt.dungeon.model.adventure import CORRIDOR, DoorState, Prop, Trap
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.grid import STEPS, Edge, Square, edge_between, sides
from tqt.dungeon.model.selectors import Where
from tqt.dungeon.rules.basic.exploring.traps import TRAP_NAMES
from tqt.dungeon.rules.effects.moving.stopping import EndMove
from tqt.dungeon.rules.effects.moving.teleporting import TeleportTo
from tqt.dungeon.rules.effects.story.monsters import Raise
from tqt.dungeon.rules.effects.story.read import Read

_MOST_KEYS = 100


class Layout:
    def __init__(self, boards: Boards, content: Content, report: Report) -> None:
        self.draft, self._boards, self._report = Draft(boards.rows, content), boards, report
        self.draft.walls = boards.seams
        self.marks: dict[str, list[Square]] = {}
        self.exits: list[Square] = []
        self.stand_ins: dict[str, None] = {}
        """A sentence for each kind of piece that goes by another name here."""
        self.passages = Passages(self.draft, boards, report)
        self.monster_names: dict[Square, str] = {}
        self.clouds: list[Square] = []
        self.keys: list[Square] = []
        self._link_ends: list[Object] = []
        self._second_doors: list[Object] = []
        self._landings: list[Square] = []
        self._has_teleports = False
        self._heroes: list[Square] = []
        self._doors_in: list[Square] = []
        self._rim_doors: list[Square] = []
        self._stairways: list[list[Square]] = []
        self._crowded: list[Object] = []
        self._strays: dict[Edge, Object] = {}

    def furnish(self, objects: Iterable[Object]) -> None:
        steps: dict[Role, Callable[[Object], None]] = {
            "room": self._room,
            "door": self._door,
            "secret_door": self._secret_door,
            "prop": self._prop,
            "rubble": self._rubble,
            "terrain": self._terrain,
            "link": self._link_ends.append,
            "key": self._key,
            "monster": self._monster,
            "trap": self._trap,
            "hero": self._hero,
            "mark": self._mark,
            "scenery": self._scenery,
            "unknown": self._unknown,
            "unwanted": self._unwanted,
        }
        objects = list(objects)
        teleports = [each for each in objects if each.piece.ours == "teleport"]
        self._landings = [each.at for each in teleports if each.piece.id == "TeleportTrapB"]
        self._has_teleports = len(teleports) > len(self._landings)
        for role, step in steps.items():
            for each in objects:
                if each.piece.role == role:
                    self._try(step, each)
        # Last, so that a monster that has to move never takes another's own square.
        for each in self._crowded:
            self._try(self._move_monster, each)
        for edge, door in self._strays.items():
            self._stray(door, edge)
        self._join()

    def _join(self) -> None:
        for end in self.passages.pair(self._link_ends):
            self._report.change(_("%s has no partner, so it leads nowhere.") % end.label)
            self._try(self._prop, replace(end, piece=replace(end.piece, ours="portal")))
        are_levels = self.passages.part_boards()
        for door in self._second_doors:
            if are_levels:
                self._report.count(door.piece.counted)
            else:
                why = _("The boards lie edge to edge here, so its bridge needs only one door.")
                self._report.drop(door.piece.counted, door.label, why)
        for stairway in list(self.passages.join_stairways(self._stairways)):
            self.exits = [square for square in self.exits if square not in stairway]
            if stairway != self._stairways[0]:
                self._stairways = [each for each in self._stairways if each != stairway]

    def entrances(self) -> Iterator[Entrance]:
        """The places where the party might start, the surest first."""
        yield Entrance(self._heroes, _("The party starts on the hero pieces, from %(place)s."))
        yield Entrance(self._doors_in, _("The party starts inside the entrance at %(place)s."))
        for stairway in sorted(self._stairways, key=self._is_guarded):
            yield Entrance(stairway, _("The party starts on the stairs at %(place)s."))
        for square in self._rim_doors:
            yield Entrance([square], _("The party starts inside the outer door at %(place)s."))
        yield Entrance(
            [s for s in self.marks.get("X", []) if self.draft.marks[s] == CORRIDOR],
            _("The file marks no start, so the squares marked X were chosen, from %(place)s."),
        )

    def _try(self, step: Callable[[Object], None], each: Object) -> None:
        try:
            step(each)
        except Unplaceable as fault:
            self._report.drop(each.piece.counted, each.label, str(fault))

    def _room(self, tile: Object) -> None:
        """The file does not say what a tile does to walls. On a real board it covers them."""
        marks = self.draft.marks
        squares = [square for square in tile.squares if square in marks]
        if len({marks[square] for square in squares}) >= (2 if self._boards.classic else 1):
            self.draft.add_room(squares)
            self._report.change(_("%s covers walls, so it becomes one plain room.") % tile.label)
        elif not tile.piece.ours:
            self._scenery(tile)
        if tile.piece.ours:
            self._terrain(tile)
        if tile.piece.id == "CloudOfChaos":
            self.clouds.append(squares[0])

    def _terrain(self, tile: Object) -> None:
        piece = tile.piece
        squares = self.draft.add_terrain(piece.ours, tile.squares)
        self._report.count(piece.counted)
        self._stand_in(piece, _(TERRAIN_NAMES[piece.ours]))
        if piece.ours == "slide":
            self.passages.slide(tile, squares)

    def _key(self, key: Object) -> None:
        self.draft.need_floor([key.at])
        if len(self.keys) >= _MOST_KEYS or key.at in self.keys:
            raise Unplaceable(_("Another piece already covers that square."))
        self.keys.append(key.at)
        self._report.rule(_("%s is an object to carry. Choose its door in the editor.") % key.label)

    def _door(self, door: Object) -> None:
        use, (first, second) = door.piece.ours, door.squares
        inside = [square for square in (first, second) if self.draft.contains(square)]
        on_rim = len(inside) == 1
        # Nobody can walk up to the far side of a door in the rim, so it stands open.
        edge = edge_between(first, second)
        state: DoorState = "open" if on_rim or use == "open" else "closed"
        if use == "secret" and not on_rim:
            state = "secret"
        if edge in self._boards.seams and use in ("in", "out"):
            self._on_a_seam(door)
        if edge in self._boards.bridges and edge in self.draft.doors:
            self._second_doors.append(door)
            return
        self._hang(door, edge, state)
        if use in LOCK_NAMES and not on_rim:
            self.draft.locks[edge] = ground.lock(use, edge, first)
            ground.report_lock(use, edge, self._report)
        # An entrance or an exit points the way that the party goes through it.
        beyond = inside[0] if on_rim else second if door.facing in "SE" else first
        if use in ("in", "in_and_out"):
            self._doors_in.append(beyond)
        elif on_rim and use != "out":
            self._rim_doors.append(beyond)
        if use in ("out", "in_and_out") or (on_rim and use != "in"):
            self.exits.append(beyond)
            self._report.change(_("%s is an exit.") % door.label)
        if door.piece.trap:
            kind = door.piece.trap
            self._rig(door, Trap(kind, inside[0]) if on_rim else Trap(kind, edge[:2], edge[2]))
        elif use in DOOR_NAMES:
            self._stand_in(door.piece, _(DOOR_NAMES[use]))

    def _on_a_seam(self, door: Object) -> None:
        """With no bridge it leads outside, and not to the next board."""
        behind, ahead = door.squares if door.facing in "SE" else reversed(door.squares)
        if door.piece.ours == "in":
            self._doors_in.append(ahead)
        else:
            self.exits.append(behind)
        raise Unplaceable(
            _("It stands between two boards with no bridge, so only its square is used.")
        )

    def _secret_door(self, door: Object) -> None:
        """It hangs on the side of its square that is behind it."""
        (x, y), (dx, dy) = door.at, STEPS[door.facing]
        edge = edge_between((x, y), (x - dx, y - dy))
        if not all(map(self.draft.contains, sides(edge))):
            raise Unplaceable(_("It leads off the board."))
        self._hang(door, edge, "secret")

    def _hang(self, door: Object, edge: Edge, state: DoorState) -> None:
        marks, (first, second) = self.draft.marks, sides(edge)
        if self.draft.add_door(edge, state):
            sentence = _("%s leads into rock, so it has one square of floor behind it.")
            self._report.change(sentence % door.label)
        elif edge in self._boards.seams:
            self._report.change(_("%s has no bridge, but joins the two boards.") % door.label)
        elif marks.get(first) == marks.get(second) and edge not in self._boards.bridges:
            self._strays[edge] = door
        self._report.count(door.piece.counted)

    def _stray(self, door: Object, edge: Edge) -> None:
        """One square from the wall of a room with no other door, it is a slip of the mouse."""
        marks, doors = self.draft.marks, self.draft.doors
        room, (x, y, side), (dx, dy) = marks[edge[:2]], edge, STEPS[edge[2]]
        near = [(x - dx, y - dy, side), (x + dx, y + dy, side)]
        walls = [e for e in near if {marks.get(s, room) for s in sides(e)} != {room}]
        if door.piece.id == "Door" and room != CORRIDOR and len(walls) == 1:
            others = (marks.get(s) for other in doors if other != edge for s in sides(other))
            if room not in others:
                doors[walls[0]] = doors.pop(edge)
                sentence = _("%s moves one square to the wall, as its room has no other door.")
                self._report.change(sentence % door.label)
                return
        self._report.change(_("%s has no wall to stand in, and stands alone.") % door.label)

    def _prop(self, furniture: Object) -> None:
        piece = furniture.piece
        prop = self.draft.add_prop(Prop(piece.ours, furniture.at, furniture.size, furniture.facing))
        self._report.count(piece.counted)
        self._stand_in(piece, _(self.draft.content.props[prop.kind].name))
        if prop.facing != furniture.facing:
            self._report.change(_("%s is turned to put its back to the wall.") % furniture.label)
        if any(map(self.draft.blocks_a_door, prop.squares)):
            sentence = _("%s blocks a door: move figures past it by hand if the notes allow.")
            self._report.change(sentence % furniture.label)
        if piece.trap:
            self._rig(furniture, Trap(piece.trap, furniture.at))
        if prop.kind == "stairs" and piece.id not in STEPS_ONLY:
            self._stairways.append(prop.squares)
            self.exits += prop.squares

    def _rubble(self, rubble: Object) -> None:
        """Square by square, since half of a double one may lie in rock."""
        piece = rubble.piece
        for square in rubble.squares:
            self._try(self._prop, Object(Piece(piece.id, "prop", ours=piece.ours), square, "S"))

    def _monster(self, monster: Object) -> None:
        if self.draft.is_free(monster.at):
            self._move_monster(monster)
        else:
            self._crowded.append(monster)

    def _move_monster(self, monster: Object) -> None:
        piece = monster.piece
        square = self.draft.add_monster(piece.ours, monster.at)
        self.monster_names[square] = piece.name
        self._report.count(piece.counted)
        self._stand_in(piece, _(self.draft.content.sheets[piece.ours].name))
        if square != monster.at:
            sentence = _("%(monster)s moves to %(place)s, as its own square is taken.")
            self._report.change(sentence % {"monster": monster.label, "place": place(square)})

    def _trap(self, trap: Object) -> None:
        piece = trap.piece
        assert piece.trap
        then = _in_place_of_damage(piece)
        landings = filter(self.draft.marks.__contains__, self._landings)
        if piece.ours == "teleport" and self._has_teleports and (to := next(landings, None)):
            if trap.at == to:
                return
            then = TeleportTo(Where(to)), EndMove()
            sentence = _("%(piece)s teleports its victim to %(place)s.")
            self._report.rule(sentence % {"piece": trap.label, "place": place(to)})
        if not self.draft.add_traps([Trap(piece.trap, at, then=then) for at in trap.squares]):
            self._report.change(_("%s lies on a trap of its kind, and joins it.") % trap.label)
        self._report.count(piece.counted)
        self._stand_in(piece, _(TRAP_NAMES[piece.trap]))

    def _rig(self, trapped: Object, trap: Trap) -> None:
        """A trapped door or chest is an ordinary one with a trap in the same place."""
        self.draft.add_traps([trap])
        names = {"piece": trapped.label, "trap": _(TRAP_NAMES[trap.kind])}
        self._report.change(_("%(piece)s is guarded by: %(trap)s.") % names)

    def _hero(self, hero: Object) -> None:
        self.draft.need_floor([hero.at])
        if not self.draft.is_free(hero.at):
            raise Unplaceable(_("Another piece already covers that square."))
        self._heroes.append(hero.at)

    def _mark(self, mark: Object) -> None:
        self.draft.need_floor([mark.at])
        self.marks.setdefault(mark.piece.ours, []).append(mark.at)

    def _scenery(self, scenery: Object) -> None:
        raise Unplaceable(
            _("There is no such tile or marker here; the floor under it is unchanged.")
        )

    def _unknown(self, unknown: Object) -> None:
        raise Unplaceable(_("It is not one of HeroScribe's standard pieces."))

    def _unwanted(self, piece: Object) -> None:
        raise Unplaceable(_("You chose to leave it out."))

    def _stand_in(self, piece: Piece, ours: str) -> None:
        if piece.name.lower() != ours.lower():
            sentence = _("%(theirs)s becomes %(ours)s.") % {"theirs": piece.name, "ours": ours}
            self.stand_ins[sentence] = None
            self._report.change(sentence)

    def _is_guarded(self, squares: list[Square]) -> bool:
        marks = self.draft.marks
        return any(marks[monster] == marks[squares[0]] for monster in self.draft.monsters)


def _in_place_of_damage(piece: Piece) -> tuple[Effect, ...]:
    """Only the notes say which monster wanders, or where a lone teleport leads."""
    match piece.ours:
        case "ambush":
            return (Raise("orc"),)
        case "teleport":
            return (Read(_("The floor shimmers, and the Warlock decides where it leads.")),)
    return ()
