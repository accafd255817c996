"""What an adventure's triggers and effects make of a piece that has moved or gone."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec.structs import replace

from tqt.dungeon.checking.check import scripts
from tqt.dungeon.map_editing.change import MapChange
from tqt.dungeon.model.adventure import Prop, Trap, Treasure
from tqt.dungeon.model.fields import references
from tqt.dungeon.model.grid import Edge
from tqt.dungeon.model.terms import rewritten
from tqt.dungeon.model.triggers import Trigger
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

Scripted = TypeVar("Scripted", Trap, Treasure, Trigger)

NEVER_FIRES = phrase(
    "map.never-fires", _("Rule %(n)s (%(when)s) waits for it, and will no longer fire.")
)
NEVER_OPENS = phrase(
    "map.never-opens", _("A rule, trap or treasure was to open that door, and now will not.")
)


def door_moved(change: MapChange, old: Edge, new: Edge) -> None:
    def piece(each: Scripted) -> Scripted:
        return rewritten(each, lambda part: dict.fromkeys(_fields_naming(part, old), new))

    adventure = change.adventure
    change.set_lists(
        traps=tuple(map(piece, adventure.traps)),
        treasures=tuple(map(piece, adventure.treasures)),
        triggers=tuple(map(piece, adventure.triggers)),
    )


def door_removed(change: MapChange, edge: Edge) -> None:
    _warn(change, [each for each in change.adventure.triggers if each.door == edge])
    effects = (effect for _where, then in scripts(change.adventure) for effect in then)
    if any(any(_fields_naming(effect, edge)) for effect in effects):
        change.news.append(NEVER_OPENS())


def prop_moved(change: MapChange, old: Prop, new: Prop) -> None:
    moves = dict(zip(old.squares, new.squares, strict=True))
    change.set_lists(
        triggers=tuple(
            replace(each, at=moves[each.at]) if each.at and _waits_for(each, old) else each
            for each in change.adventure.triggers
        )
    )


def prop_removed(change: MapChange, prop: Prop) -> None:
    _warn(change, [each for each in change.adventure.triggers if _waits_for(each, prop)])


def _waits_for(trigger: Trigger, prop: Prop) -> bool:
    return trigger.definition.prop == prop.kind and trigger.at in prop.squares


def _fields_naming(struct: object, door: Edge) -> Iterator[str]:
    return (name for name, refers, value in references(struct) if (refers, value) == ("door", door))


def _warn(change: MapChange, orphans: list[Trigger]) -> None:
    for number, trigger in enumerate(change.adventure.triggers):
        if trigger in orphans and number not in change.state.fired:
            change.news.append(NEVER_FIRES(n=number + 1, when=term(trigger.definition.label)))
