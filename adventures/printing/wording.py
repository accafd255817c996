"""An adventure's effects and triggers in plain words, for a table with no screen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext

from tqt.dungeon.model.adventure import Adventure, Trigger
from tqt.dungeon.model.cards import Content
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fields import SECTIONS, Reference, described
from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.rules.switches import SWITCHES


@dataclass(frozen=True)
class Wording:
    adventure: Adventure
    content: Content
    place: Callable[[Square | Edge], str]
    """What to call a square or a door."""

    def outcome(self, what: Iterable[Effect]) -> str:
        return " ".join(map(self._effect, what))

    def consequence(self, trigger: Trigger) -> str:
        outcome = self.outcome(trigger.then)
        if any(effect.is_personal for effect in trigger.then):
            return f"{outcome} {gettext(trigger.definition.affected)}"
        return outcome

    def event(self, trigger: Trigger) -> str:
        kind, fields = trigger.definition, self._fields(trigger)
        text = (
            gettext(kind.anywhere if kind.anywhere and not trigger.at else kind.sentence) % fields
        )
        for condition in trigger.conditions:
            text = gettext(condition.sentence) % (fields | {"event": text})
        return text

    def _effect(self, effect: Effect) -> str:
        fields = self._fields(effect)

        def say(text: str, /, *inner: str, **values: str) -> str:
            return gettext(text) % (inner or fields | values)

        return effect.wording(say)

    def _fields(self, piece: Effect | Trigger) -> dict[str, str]:
        fields = described(type(piece)).items()
        return {name: self._value(getattr(piece, name), each.refers) for name, each in fields}

    def _value(self, value: Any, refers: Reference) -> str:
        match value:
            case None | "" | ():
                return ""
            case (int(), *_rest):
                return self.place(value)
            case (Effect(), *_rest):
                return self.outcome(value)
            case tuple():
                return ", ".join(self._value(each, refers) for each in value)
            case str():
                return self._name(value, refers)
        return str(value)

    def _name(self, key: str, refers: Reference) -> str:
        if refers == "group":
            return ", ".join(self.place(m.at) for m in self.adventure.monsters if m.tag == key)
        if refers == "objective":
            return next(gettext(each.text) for each in self.adventure.objectives if each.id == key)
        if refers == "switch":
            return gettext(SWITCHES[key].name)
        if refers in SECTIONS:
            return gettext(getattr(self.content, SECTIONS[refers])[key].name)
        return gettext(key)
