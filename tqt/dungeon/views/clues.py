"""The hints that a party may ask for when no person is the EW. All are of places that it found."""

from collections.abc import Iterator
from math import dist
from typing import Literal

from msgspec import Struct

from tqt.dungeon.model.grid import Square, sides
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special.things import locks
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

CLUES = "@clues"
"""Selected in place of a figure, it gives a view of the hints."""

ONLY_NOTES = phrase(
    "clue.only-notes",
    _(
        "This adventure has no hints. You can read the Warlock's own notes on the places that you "
        "have found, but they may give secrets away."
    ),
)
WALLS = {
    (0, -1): phrase("clue.north", _("One of the north walls sounds hollow.")),
    (1, 0): phrase("clue.east", _("One of the east walls sounds hollow.")),
    (0, 1): phrase("clue.south", _("One of the south walls sounds hollow.")),
    (-1, 0): phrase("clue.west", _("One of the west walls sounds hollow.")),
}


class Clue(Struct, frozen=True):
    text: Message
    square: Square | None = None
    kind: Literal["hint", "warning", "note", "door"] = "hint"


def clues(scene: Scene) -> tuple[Clue, ...]:
    """The nearest comes first, and last the secret doors of a party that has no other way on."""
    in_turn = scene.state.figures.get(scene.state.turn)
    here = next((f.square for f in (in_turn, *scene.adventurers()) if f and f.on_board), (0, 0))

    def distance(clue: Clue) -> float:
        return dist(here, clue.square) if clue.square else float("inf")

    written = sorted(_written(scene), key=distance)
    if written and written[0].kind == "note":
        written.insert(0, Clue(ONLY_NOTES(), kind="warning"))
    return (*written, *sorted(_doors(scene), key=distance))


def _written(scene: Scene) -> Iterator[Clue]:
    """An author who wrote any hints has chosen what may be told. Otherwise the notes must do."""
    notes = scene.adventure.notes
    chosen = any(note.hint.strip() for note in notes)
    for note in notes:
        text = note.hint if chosen else note.text
        found = [square for square in note.at if scene.is_revealed(square)]
        # A note on several places may tell of each, and one on none may tell of anything.
        known = found or not note.at if chosen else found and len(found) == len(note.at)
        if known and text.strip():
            yield Clue(term(text), found[0] if found else None, "hint" if chosen else "note")


def _doors(scene: Scene) -> Iterator[Clue]:
    ways: list[Clue] = []
    for id, state in scene.state.doors.items():
        seen, unseen = sides(scene.board.doors[id])
        if scene.is_revealed(seen) == scene.is_revealed(unseen):
            continue
        if scene.is_revealed(unseen):
            seen, unseen = unseen, seen
        door = locks.written(scene, id)
        if state == "closed" and not (door.lever or locks.tried(scene, id)):
            return
        if state == "secret" and not door.unsearchable:
            ways.append(Clue(WALLS[unseen[0] - seen[0], unseen[1] - seen[1]](), seen, "door"))
    yield from ways
