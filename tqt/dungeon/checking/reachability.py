"""Where a party can get to, and what an adventure leaves out of its reach.

None of this stops a game, since the EW can rule a way in, so these are doubts and not faults.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from tqt.dungeon.checking import things
from tqt.dungeon.checking.clearing import cleared
from tqt.dungeon.checking.places import named_by
from tqt.dungeon.geometry.board import Board
from tqt.dungeon.model.adventure import CORRIDOR, Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.effects import Impact, flattened
from tqt.dungeon.model.grid import Edge, Square, edge_id, sides
from tqt.dungeon.model.triggers import Trigger
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

ROOM = phrase("reach.room", _("Nobody can get into this room."))
PASSAGE = phrase("reach.corridor", _("Nobody can get into this corridor."))
EXIT = phrase("reach.exit", _("Nobody can get to this exit."))
NO_EXIT = phrase("reach.no-exit", _("There is no way out: place an exit, or an ending."))
LEVER = phrase("reach.lever", _("Nobody can get to this lever."))
CHEST = phrase("reach.chest", _("Nobody can get to this chest."))
OBJECT = phrase("reach.object", _("Nobody can get to this object."))
CROWDED = phrase("reach.crowded", _("A monster stands on a starting square."))


class Doubt(NamedTuple):
    message: Message
    squares: tuple[Square, ...] = ()
    is_area: bool = False
    """The squares are a whole room or corridor."""


def board_of(adventure: Adventure, content: Content) -> Board:
    """Of a draft too, which may name a prop that does not exist."""
    props = tuple(prop for prop in adventure.props if prop.kind in content.props)
    return Board(replace(adventure, props=props), content)


def reachable(adventure: Adventure, content: Content) -> set[Square]:
    """The squares that an adventurer can stand on, by the Basic Rules and without luck."""
    return _Expedition(adventure, cleared(adventure, content, board_of(adventure, content))).reached


def out_of_reach(adventure: Adventure, content: Content) -> list[int]:
    """The triggers that such a party never sets off. With no start, nothing can be said."""
    party = _Expedition(adventure, cleared(adventure, content, board_of(adventure, content)))
    numbered = enumerate(adventure.triggers) if party.reached else ()
    return [number for number, trigger in numbered if not party.can_fire(trigger)]


def doubts(adventure: Adventure, content: Content) -> Iterator[Doubt]:
    board = board_of(adventure, content)
    party = _Expedition(adventure, cleared(adventure, content, board))
    if not party.reached:
        # Without a start, which is a fault, everything would be marked.
        return
    for area in _areas(board):
        is_missed = party.reached.isdisjoint(area) and not board.impassable.issuperset(area)
        if is_missed and not _only_backs_a_false_door(area, board):
            message = PASSAGE() if board.marks[area[0]] == CORRIDOR else ROOM()
            yield Doubt(message, area, is_area=True)
    for square in adventure.exits:
        if square not in party.reached:
            yield Doubt(EXIT(), (square,))
    ends = any(effect.impact().ends for effect in adventure.effects)
    if not (adventure.exits or ends or adventure.can_end_by_itself):
        yield Doubt(NO_EXIT())
    for prop in adventure.props:
        if prop.kind in ("lever", "chest") and not party.touches(prop.at):
            yield Doubt(LEVER() if prop.kind == "lever" else CHEST(), tuple(prop.squares))
    for square in (at for each in adventure.objects for at in each.squares):
        if not party.touches(square):
            yield Doubt(OBJECT(), (square,))
    for square in sorted({monster.at for monster in adventure.monsters} & set(adventure.starts)):
        yield Doubt(CROWDED(), (square,))


def _only_backs_a_false_door(area: tuple[Square, ...], board: Board) -> bool:
    """A door needs floor on both sides, even one that never opens."""
    doors = [board.written_doors[door] for _other, door in board.ways[area[0]] if door]
    return len(area) == 1 and bool(doors) and all(door.false for door in doors)


def _areas(board: Board) -> Iterator[tuple[Square, ...]]:
    """Each room, and each stretch of corridor between doors."""
    seen: set[Square] = set()
    for start in board.marks:
        if start in seen:
            continue
        found = list(board.area(start))
        seen.update(found)
        for square in found if start not in board.rooms else ():
            for other, door in board.ways[square]:
                if not door and other not in seen and other not in board.rooms:
                    seen.add(other)
                    found.append(other)
        yield tuple(found)


class _Expedition:
    """A party that finds every secret door, pulls every lever and sets off every trigger."""

    def __init__(self, adventure: Adventure, board: Board) -> None:
        self.adventure, self.board = adventure, board
        self.reached: set[Square] = set()
        self.shut = {
            edge_id(door.edge): door
            for door in adventure.doors
            if (door.lever or edge_id(door.edge) in board.stubborn) and door.state != "open"
        }
        self.shut |= {
            edge_id(door.edge): door
            for door in adventure.doors
            if door.unsearchable and door.state == "secret"
        }
        # An objective that nothing ticks is the EW's to tick, at any time.
        self.unachieved = {effect.impact().achieves for effect in adventure.effects} - {""}
        self.unachieved -= {each.id for each in adventure.objectives if each.wins_by_itself}
        self.revealed: set[Square] = set()
        self._walk(s for s in adventure.starts if s in board.marks and s not in board.impassable)
        while self._operate():
            pass

    def touches(self, square: Square) -> bool:
        prop = self.board.prop_at.get(square)
        return any(
            each in self.reached
            or any(
                other in self.reached and door not in self.shut
                for other, door in self.board.ways.get(each, ())
            )
            for each in (prop.squares if prop else [square])
        )

    def _walk(self, starts: Iterable[Square]) -> None:
        queue = list(starts)
        self.reached.update(queue)
        for square in queue:
            for other in self._moves(square):
                if other not in self.reached:
                    self.reached.add(other)
                    queue.append(other)

    def _beside(self, square: Square) -> list[Square]:
        return [other for other, door in self.board.ways[square] if door not in self.shut]

    def _moves(self, square: Square) -> Iterator[Square]:
        if square in self.board.links:
            yield self.board.links[square]
        for other in self._beside(square):
            if other not in self.board.impassable:
                yield other
            elif other in self.board.jumpable:
                landing = 2 * other[0] - square[0], 2 * other[1] - square[1]
                if landing in self._beside(other) and landing not in self.board.impassable:
                    yield landing

    def _operate(self) -> bool:
        """Do all that can be done from the squares reached, and say whether it changed anything."""
        adventure = self.adventure
        before = self._progress()
        scripts = [trigger.then for trigger in adventure.triggers if self.can_fire(trigger)]
        scripts += [each.then for each in adventure.treasures if self.touches(each.at)]
        scripts += [each.then for each in adventure.traps if each.then and self.touches(each.at)]
        happening = [effect.impact() for then in scripts for effect in flattened(then)]
        self.unachieved.difference_update(each.achieves for each in happening)
        self.revealed.update(each.reveals for each in happening if each.reveals)
        opened = [each.opens for each in happening if each.opens]
        opened += self._far_reaching(happening)
        opened += [d.edge for d in self.shut.values() if d.lever and self.touches(d.lever)]
        effects = [effect for then in scripts for effect in flattened(then)]
        opened += things.doors_opened(self, self.shut.values(), effects)
        for edge in set(opened) - {door.edge for door in self.shut.values() if door.false}:
            if self.shut.pop(edge_id(edge), None):
                self._walk([square for square in self._near(edge) if square in self.reached])
        return before != self._progress()

    def _progress(self) -> tuple[int, ...]:
        return len(self.shut), len(self.unachieved), len(self.revealed), len(self.reached)

    def _far_reaching(self, happening: list[Impact]) -> list[Edge]:
        """Teleport and reveal as these effects do. Returns the doors that they open."""
        squares = partial(
            named_by, adventure=self.adventure, board=self.board, reached=self.reached
        )
        self.revealed.update(*(squares(each.reveals_in) for each in happening))
        landings = {at for each in happening for at in squares(each.sends)}
        self._walk(landings - self.reached - self.board.impassable)
        near = {at for each in happening for at in squares(each.opens_in)}
        return [door.edge for door in self.shut.values() if not near.isdisjoint(sides(door.edge))]

    def _near(self, edge: Edge) -> Iterator[Square]:
        """The squares from which a step or a jump can cross it."""
        for square in sides(edge):
            yield square
            yield from (other for other, _door in self.board.ways.get(square, ()))

    def enters(self, square: Square) -> bool:
        return not self.reached.isdisjoint(self.board.area(square))

    def sees(self, square: Square) -> bool:
        return self.enters(square) or not self.revealed.isdisjoint(self.board.area(square))

    def opens(self, door: Edge) -> bool:
        return edge_id(door) not in self.shut and not self.reached.isdisjoint(sides(door))

    def can_fire(self, trigger: Trigger) -> bool:
        is_due = all(condition.can_hold(trigger, self) for condition in trigger.conditions)
        return is_due and trigger.definition.can_fire(trigger, self)
