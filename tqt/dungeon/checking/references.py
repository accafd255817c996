"""Whether all that an adventure's rules and pieces name exists."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from tqt.dungeon.checking import media
from tqt.dungeon.checking.texts import (
    in_brackets,
    quoted,
    text_faults,
    unknown,
)
from tqt.dungeon.model.adventure import (
    ROCK,
    Adventure,
)
from tqt.dungeon.model.cards import MONSTERS
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fields import OWN_LISTS, SECTIONS, Reference, described, references
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.terms import Term, tag_for, within
from tqt.dungeon.model.triggers import TRIGGER_CONDITIONS, Trigger
from tqt.dungeon.rules.switches import SWITCHES
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

MISSING = phrase("check.missing", _("%(where)s is missing or empty."))
NOT_A_MONSTER = phrase(
    "check.not-a-monster", _("%(where)s is “%(name)s”, an adventurer and not a monster.")
)
HIRED_ONLY = phrase("check.hired-only", _("%(where)s: “%(name)s” is a follower, not a monster."))
SUMMONED_ONLY = phrase(
    "check.summoned-only", _("%(where)s is “%(name)s”, an elemental, which only a spell can call.")
)
CARDS_ONLY = phrase(
    "check.cards-only", _("%(where)s is “%(name)s”, which needs a caster and so belongs on a card.")
)
NO_SUCH = phrase("check.no-such", _("%(where)s names %(name)s, which the adventure does not have."))
REPEATED = phrase("check.repeated", _("%(where)s repeats %(name)s."))
OFF_FLOOR = phrase("check.off-floor", _("%(where)s is at %(place)s, where there is no floor."))
CANNOT_ASK = phrase(
    "check.cannot-ask", _("%(where)s needs a roll or a choice, and none can be made there.")
)
BAD_ROUND = phrase("check.bad-round", _("%(where)s must be from 1 to %(most)s."))


class References:
    def __init__(self, adventure: Adventure, content: Content) -> None:
        self.adventure, self.content = adventure, content
        self.floor = {
            (x, y)
            for y, row in enumerate(adventure.map)
            for x, mark in enumerate(row)
            if mark not in (ROCK, " ")
        }
        self.doors = {door.edge for door in adventure.doors}

    def rule_faults(self) -> Iterator[Message]:
        for i, trigger in enumerate(self.adventure.triggers):
            yield from self._trigger(f"triggers[{i}]", trigger)
        yield from self._named()
        yield from media.faults(self.adventure)
        for where, term in self.adventure.terms():
            yield from self._term(where, term)
        for where, holder in (*self.adventure.pieces(), *self.adventure.terms()):
            yield from _needless_questions(where, holder)

    def _named(self) -> Iterator[Message]:
        for field in OWN_LISTS.values():
            names = set()
            for i, each in enumerate(getattr(self.adventure, field)):
                where = f"{field}[{i}]"
                if not each.name.strip():
                    yield MISSING(where=f"{where}.name")
                elif each.name in names:
                    yield REPEATED(where=f"{where}.name", name=quoted(each.name))
                names.add(each.name)
                yield from self.fields(where, each)

    def _trigger(self, where: str, trigger: Trigger) -> Iterator[Message]:
        kind, fields = trigger.definition, described(Trigger)
        yield from text_faults(f"{where}.label", trigger.label, one_line=True)
        for name in dict.fromkeys(("at", *TRIGGER_CONDITIONS.all(), *fields)):
            value, limits = getattr(trigger, name), fields[name].limits
            if limits and (value or name in kind.needs):
                if not limits[0] <= value <= limits[1]:
                    yield BAD_ROUND(where=f"{where}.{name}", most=limits[1])
            elif value:
                yield from self.reference(where, name, fields[name].refers, value)
            elif name in kind.needs:
                yield MISSING(where=f"{where}.{name}")
            if name == "at" and value and kind.prop and not self._has_prop(value, kind.prop):
                yield NO_SUCH(where=f"{where}.at", name=kind.prop)

    def _has_prop(self, square: Square, kind: str) -> bool:
        return any(prop.kind == kind and square in prop.squares for prop in self.adventure.props)

    def _term(self, where: str, term: Term) -> Iterator[Message]:
        if isinstance(term, Effect) and "adventure" not in term.places:
            yield CARDS_ONLY(where=f"{where}.do", name=tag_for(type(term).__name__))
        else:
            yield from self.fields(where, term)

    def fields(self, where: str, holder: Struct) -> Iterator[Message]:
        kind: type = type(holder)
        fields = described(kind)
        for name, refers, value in references(holder):
            if value or not fields[name].unset:
                yield from self.reference(where, name, refers, value)
        for name, details in fields.items():
            if isinstance(text := getattr(holder, name), str) and not details.refers:
                yield from text_faults(f"{where}.{name}", text)

    def reference(self, owner: str, name: str, refers: Reference, value: Any) -> Iterator[Message]:
        """Whether the thing that a field names exists."""
        where, adventure, content = f"{owner}.{name}", self.adventure, self.content
        match refers:
            case "square":
                yield from self.on_floor(owner, [value])
            case "door" if value not in self.doors:
                yield NO_SUCH(where=where, name=in_brackets(value))
            case "objective" if all(each.id != value for each in adventure.objectives):
                yield NO_SUCH(where=where, name=quoted(value))
            case "group" if value not in adventure.groups:
                yield NO_SUCH(where=where, name=quoted(value))
            case "rule" if all(each.name != value for each in adventure.triggers) or not value:
                yield NO_SUCH(where=where, name=quoted(value))
            case "monster":
                yield from self.monster_kind(where, value)
            case "slot" if value not in (slots := {item.slot for item in content.items.values()}):
                yield unknown(where, value, sorted(slots))
            case "switch" if value not in SWITCHES:
                yield unknown(where, value, SWITCHES)
            case _ if refers in OWN_LISTS:
                if all(each.name != value for each in getattr(adventure, OWN_LISTS[refers])):
                    yield NO_SUCH(where=where, name=quoted(value))
        if refers != "monster" and refers in SECTIONS:
            cards = getattr(content, SECTIONS[refers])
            if value not in cards:
                yield unknown(where, value, cards)

    def monster_kind(self, where: str, kind: str) -> Iterator[Message]:
        sheets = self.content.sheets
        if kind not in sheets:
            monsters = (id for id in sheets if sheets[id].rank in MONSTERS)
            yield unknown(where, kind, monsters)
        elif sheets[kind].rank == "adventurer":
            yield NOT_A_MONSTER(where=where, name=kind)
        elif sheets[kind].rank == "elemental":
            yield SUMMONED_ONLY(where=where, name=kind)
        elif sheets[kind].rank == "follower":
            yield HIRED_ONLY(where=where, name=kind)

    def on_floor(self, where: str, squares: Iterable[Square]) -> Iterator[Message]:
        if astray := [square for square in squares if square not in self.floor]:
            yield OFF_FLOOR(where=where, place=in_brackets(astray[0]))


def _needless_questions(where: str, holder: Struct) -> Iterator[Message]:
    return (CANNOT_ASK(where=f"{where}.{place}") for place in needless_questions(holder))


def needless_questions(holder: Struct) -> Iterator[str]:
    """The place of each roll or choice where none can be made."""
    kind: type = type(holder)
    for place, term in within(holder):
        field = re.split(r"[.[]", place)[0]
        is_watched = isinstance(holder, Trigger) and holder.definition.pure and field == "provided"
        if term.asks and (is_watched or described(kind)[field].pure):
            yield place
