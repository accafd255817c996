"""What a reader of the map would call a room, a door or a monster that a special rule names."""

from functools import cached_property

from msgspec.structs import replace

from tqt.dungeon.geometry.board import Board
from tqt.dungeon.model.adventure import CORRIDOR, Adventure, Monster
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import Edge, Square, sides
from tqt.engine.words import Message, term, worded
from tqt.engine.words import gettext_noop as _

_WALLS = {
    ("E", 0): _("the east door of room %s"),
    ("E", 1): _("the west door of room %s"),
    ("S", 0): _("the south door of room %s"),
    ("S", 1): _("the north door of room %s"),
}


class Naming:
    """Each answer is None where it would fit more than one thing, or nothing."""

    def __init__(self, adventure: Adventure, content: Content) -> None:
        self._adventure, self._content = adventure, content

    def is_corridor(self, square: Square) -> bool:
        return self._board.marks.get(square) == CORRIDOR

    def room(self, square: Square) -> Message | None:
        letter = self._letters.get(square)
        return worded(_("room %s"), letter) if letter else None

    def door(self, edge: Edge) -> Message | None:
        for side, square in enumerate(sides(edge)):
            if letter := self._letters.get(square):
                alike = (door.edge for door in self._adventure.doors if door.edge[2] == edge[2])
                if [e for e in alike if self._letters.get(sides(e)[side]) == letter] == [edge]:
                    return worded(_WALLS[edge[2], side], letter)
        return None

    def members(self, group: str) -> list[Monster]:
        return [each for each in self._adventure.monsters if each.tag == group]

    def only_member(self, group: str) -> Monster | None:
        members = self.members(group)
        return members[0] if len(members) == 1 and group not in self._later[0] else None

    def kind(self, monster: Monster) -> Message:
        sheet = self._content.sheets.get(monster.kind)
        return term(sheet.name if sheet else monster.kind)

    def monster(self, monster: Monster) -> Message | None:
        others = [each for each in self._adventure.monsters if each is not monster]
        if monster.name:
            return None if any(e.name == monster.name for e in others) else term(monster.name)
        kinds = {*(each.kind for each in others), *self._later[1], self._adventure.wandering}
        return None if monster.kind in kinds else self.kind(monster)

    @cached_property
    def _later(self) -> tuple[set[str], set[str]]:
        """The groups and the kinds that can gain members in play."""
        impacts = [effect.impact() for effect in self._adventure.effects]
        return {each.group for each in impacts}, {each.monster for each in impacts}

    @cached_property
    def _board(self) -> Board:
        # A draft may name a prop that does not exist.
        return Board(replace(self._adventure, props=()), self._content)

    @cached_property
    def _letters(self) -> dict[Square, str]:
        """The squares of each room that has a note's letter to itself."""
        marked: dict[str, set[Square]] = {}
        for note in self._adventure.notes:
            if note.letter and note.at:
                marked.setdefault(note.letter, set()).update(note.at)
        found: dict[Square, str] = {}
        for letter, squares in reversed(marked.items()):
            room = self._board.rooms.get(min(squares), ())
            if squares <= set(room):
                found |= dict.fromkeys(room, letter)
        return found
