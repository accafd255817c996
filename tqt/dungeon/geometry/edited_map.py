"""How the EW has changed the map in play. The scenario stays as it is, so a mark holds that."""

from collections import Counter
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from tqt.dungeon.model.adventure import Adventure, Door, Note, Prop, Trap, Treasure
from tqt.dungeon.model.grid import Edge
from tqt.dungeon.model.marks import Records
from tqt.dungeon.model.state import State
from tqt.dungeon.model.triggers import Trigger


class Pieces(Struct, frozen=True, omit_defaults=True):
    """Some entries from those lists of an adventure whose order means nothing."""

    walls: tuple[Edge, ...] = ()
    gaps: tuple[Edge, ...] = ()
    rubble: tuple[Edge, ...] = ()
    doors: tuple[Door, ...] = ()
    props: tuple[Prop, ...] = ()
    traps: tuple[Trap, ...] = ()
    treasures: tuple[Treasure, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def count(self) -> int:
        return sum(len(getattr(self, name)) for name in LISTS)


LISTS = Pieces.__struct_fields__


class Edits(Struct, frozen=True, omit_defaults=True):
    """The difference between two maps. A piece that has changed is both removed and added."""

    removed: Pieces = Pieces()
    added: Pieces = Pieces()
    triggers: dict[int, Trigger] = field(default_factory=dict)
    """Those that have followed a moved piece, by their place in the list."""

    def __bool__(self) -> bool:
        return bool(self.removed.count or self.added.count or self.triggers)


EDITS = Records("map_edits", Edits)
BY_RULES = Records("map_edits_by_rules", Edits)
"""The part of them that special rules have made."""


def edits_of(state: State) -> Edits:
    return next(iter(EDITS[state]), Edits())


def warlocks_edits(state: State) -> Edits:
    """Less what special rules have done, which they will do again in the next game."""
    return less(edits_of(state), next(iter(BY_RULES[state]), Edits()))


def less(edits: Edits, others: Edits) -> Edits:
    """The triggers stay as they are."""

    def rest(one: Pieces, other: Pieces) -> Pieces:
        return Pieces(*(without(getattr(one, name), getattr(other, name)) for name in LISTS))

    removed, added = rest(edits.removed, others.removed), rest(edits.added, others.added)
    return Edits(removed, added, edits.triggers)


def between(old: Adventure, new: Adventure) -> Edits:
    def only_in(one: Adventure, other: Adventure) -> Pieces:
        return Pieces(*(without(getattr(one, name), getattr(other, name)) for name in LISTS))

    pairs = enumerate(zip(old.triggers, new.triggers, strict=True))
    triggers = {number: now for number, (was, now) in pairs if was != now}
    return Edits(only_in(old, new), only_in(new, old), triggers)


def applied(adventure: Adventure, edits: Edits) -> Adventure:
    if not edits:
        return adventure
    lists = {
        name: without(getattr(adventure, name), getattr(edits.removed, name))
        + getattr(edits.added, name)
        for name in LISTS
    }
    triggers = tuple(edits.triggers.get(n, each) for n, each in enumerate(adventure.triggers))
    return replace(adventure, triggers=triggers, **lists)


def without(pieces: tuple[Any, ...], unwanted: tuple[Any, ...]) -> tuple[Any, ...]:
    """Of several that are alike, only as many go as are unwanted."""
    if pieces is unwanted:
        return ()
    left, kept = Counter(unwanted), []
    for piece in pieces:
        if left[piece]:
            left[piece] -= 1
        else:
            kept.append(piece)
    return tuple(kept)
