"""The cards that an adventure names."""

from collections.abc import Iterable, Iterator

from adventures.compendium.shelf import Ref
from tqt.dungeon import effects
from tqt.dungeon.adventure import Adventure
from tqt.dungeon.content import printed


def named_by(adventure: Adventure) -> set[Ref]:
    found = {("sheets", monster.kind) for monster in adventure.monsters}
    found |= {("props", prop.kind) for prop in adventure.props}
    found |= {("sheets", adventure.wandering)} if adventure.wandering else set()
    return found | set(_in_effects(adventure.effects))


def _in_effects(what: Iterable[effects.Effect]) -> Iterator[Ref]:
    for effect in what:
        match effect:
            case effects.Spawn(kind) | effects.Raise(kind):
                yield "sheets", kind
            case effects.Give(item):
                yield "items", printed(item)
            case effects.Afflict(condition):
                yield "conditions", condition
            case effects.Anxiety(_handicap, then):
                yield from _in_effects(then)
