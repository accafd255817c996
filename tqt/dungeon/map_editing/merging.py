"""Carrying a game's changes over to an adventure that may have been edited meanwhile."""

from collections.abc import Iterator

from msgspec.structs import replace

from tqt.dungeon.geometry.edited_map import LISTS, Edits, Pieces, applied, between, without
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.grid import Edge, Square
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

FLOOR_CHANGED = phrase("map.floor-changed", _("Its floor has been redrawn since this game began."))
SAME_PLACE = phrase(
    "map.same-place", _("It has been changed in the workshop at a place that you changed here too.")
)
TRIGGER_CHANGED = phrase(
    "map.trigger-changed", _("A rule that names a piece you moved has been changed since.")
)


class Conflict(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message.key)
        self.message = message


def merged(common: Adventure, played: Adventure, stored: Adventure) -> Adventure:
    """`stored` with all that `played` has changed since both were `common`. Raises `Conflict`."""
    ours = between(common, played)
    theirs = between(common, replace(stored, triggers=common.triggers))
    if not ours or _holds(stored, theirs, ours):
        return stored
    if stored.map != common.map:
        raise Conflict(FLOOR_CHANGED())
    if not set(_places(ours)).isdisjoint(_places(theirs)):
        raise Conflict(SAME_PLACE())
    triggers = {}
    for number, trigger in ours.triggers.items():
        alike = (n for n, each in enumerate(stored.triggers) if each == common.triggers[number])
        if (place := next((n for n in alike if n not in triggers), None)) is None:
            raise Conflict(TRIGGER_CHANGED())
        triggers[place] = trigger
    return applied(stored, replace(ours, triggers=triggers))


def _holds(stored: Adventure, theirs: Edits, ours: Edits) -> bool:
    """Whether the very same changes have been made to it."""
    pairs = (ours.added, theirs.added), (ours.removed, theirs.removed)
    lacking = (without(getattr(a, name), getattr(b, name)) for a, b in pairs for name in LISTS)
    return not any(lacking) and all(each in stored.triggers for each in ours.triggers.values())


def _places(edits: Edits) -> Iterator[Square | Edge]:
    for pieces in (edits.removed, edits.added):
        yield from _places_of(pieces)


def _places_of(pieces: Pieces) -> Iterator[Square | Edge]:
    yield from (*pieces.walls, *pieces.gaps, *pieces.rubble)
    yield from (door.edge for door in pieces.doors)
    yield from (square for prop in pieces.props for square in prop.squares)
    for trap in pieces.traps:
        yield from [(*trap.at, trap.side)] if trap.side else trap.squares
    yield from (treasure.at for treasure in pieces.treasures)
    yield from (square for note in pieces.notes for square in note.at)
