"""Which switches can be played together, and how an adventure overrules a table's choice."""

from collections.abc import Collection, Iterator

from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.rules.switches import SWITCHES
from tqt.engine.hooks import EXCLUDES, REQUIRES
from tqt.engine.words import Message, term


def rivals(id: str) -> list[str]:
    """The switches that it cannot be played with, whichever of the two says so."""
    own = SWITCHES[id].excludes
    return [other for other, rule in SWITCHES.items() if other in own or id in rule.excludes]


def needs(id: str) -> list[str]:
    """Itself, and all that it cannot do without."""
    return [id, *(each for other in SWITCHES[id].requires for each in needs(other))]


def clashes(chosen: Collection[str]) -> Iterator[Message]:
    for id, rule in SWITCHES.items():
        for others, say, bad in ((rule.requires, REQUIRES, False), (rule.excludes, EXCLUDES, True)):
            for other in others:
                if id in chosen and (other in chosen) == bad:
                    yield say(rule=term(rule.name), other=term(SWITCHES[other].name))


def required_by(adventure: Adventure) -> set[str]:
    return {each for id in adventure.rules_on if id in SWITCHES for each in needs(id)}


def for_adventure(adventure: Adventure, chosen: Collection[str]) -> tuple[str, ...]:
    """The adventure has its way, and the table keeps whatever of its choice can stand with that."""
    on: set[str] = set()
    for wishes in (required_by(adventure), chosen):
        for id in SWITCHES:
            barred = {*adventure.rules_off, *(rival for each in on for rival in rivals(each))}
            if id in wishes and barred.isdisjoint(needs(id)):
                on.update(needs(id))
    return tuple(id for id in SWITCHES if id in on)


def overruled(adventure: Adventure, chosen: Collection[str]) -> tuple[str, ...]:
    """The switches that do not stand as the table chose."""
    on = for_adventure(adventure, chosen)
    return tuple(id for id in SWITCHES if (id in on) != (id in chosen))
