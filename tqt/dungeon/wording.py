"""Special rules in plain words, for the printed page, the editor and the EW's screen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from typing import Any

from tqt.dungeon.model.adventure import VERSION, Adventure
from tqt.dungeon.model.cards import Card, Content
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fields import SECTIONS, About, described
from tqt.dungeon.model.figures.card_rules import CardRule
from tqt.dungeon.model.figures.disguises import Disguise
from tqt.dungeon.model.figures.standing import Standing
from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.terms import Say, Term
from tqt.dungeon.model.triggers import Trigger
from tqt.dungeon.rules.switches import SWITCHES
from tqt.engine.words import Message, Param, joined, term, term_in, worded
from tqt.engine.words import gettext_noop as _


def coordinates(place: Square | Edge) -> Message:
    """Counted from 1, as in the editor."""
    return worded(_("column %(x)s, row %(y)s"), x=place[0] + 1, y=place[1] + 1)


@dataclass(frozen=True)
class Wording:
    """It also words a draft, which may name what does not exist."""

    adventure: Adventure
    content: Content
    place: Callable[[Square | Edge], Param] = coordinates
    """What to call a square or a door."""
    secrets: bool = True

    def outcome(self, what: Iterable[Effect]) -> Message:
        return joined(map(self.of, what))

    def consequence(self, trigger: Trigger) -> Message:
        outcome = self.outcome(trigger.then)
        if any(effect.is_personal for effect in trigger.then):
            return joined([outcome, term(trigger.affected)])
        return outcome

    def event(self, trigger: Trigger) -> Message:
        say = self._say(trigger)
        said = trigger.definition.wording(trigger, say)
        for condition in trigger.conditions:
            said = say(condition.sentence, event=said)
        if trigger.provided:
            said = say(_("%(event)s, if %(provided)s"), event=said)
        if trigger.times != 1:
            often = _("%(event)s (up to %(times)s times)") if trigger.times else _EVERY_TIME
            said = say(often, event=said)
        if trigger.off:
            said = say(_("%(event)s (once it has been switched on)"), event=said)
        if trigger.times and trigger.per_figure:
            said = say(_("%(event)s (counted for each figure)"), event=said)
        return said

    def on_card(self, rule: CardRule) -> Message:
        played = rule.as_played()
        return worded("%s: %s", self.event(played), self.consequence(played))

    def of(self, part: Term | Standing | Disguise) -> Message:
        return part.wording(self._say(part))

    def field(self, piece: object, name: str) -> Param:
        kind: type = type(piece)
        return self._value(getattr(piece, name), described(kind)[name])

    def _say(self, piece: object) -> Say:
        kind: type = type(piece)

        def say(text: str, /, *inner: Param, **values: Param) -> Message:
            named = {name: each for name, each in described(kind).items() if f"%({name})" in text}
            fields = {name: self._value(getattr(piece, name), each) for name, each in named.items()}
            return worded(text, *inner, **fields | values)

        return say

    def _value(self, value: Any, about: About) -> Param:
        match value:
            case None | "" | ():
                return ""
            case _ if about.secret and not self.secrets:
                return "…"
            case Who(pick="all") if about.says == "any":
                return worded(_("any %s"), value.one(self._say(value)))
            case Term():
                return self.of(value)
            case (int(), *_rest):
                return self.place(value)
            case (Predicate(), *_rest):
                pair = about.joined or _("%s and %s")
                return reduce(lambda a, b: worded(pair, a, b), map(self.of, value))
            case (Term(), *_rest):
                return joined(map(self.of, value))
            case tuple():
                return tuple(worded("%s", self._value(each, about)) for each in value)
            case str():
                return self._name(value, about)
        return str(value)

    def _name(self, key: str, about: About) -> Param:
        refers, adventure = about.refers, self.adventure
        if refers == "group":
            places = [self.place(each.at) for each in adventure.monsters if each.tag == key]
            return tuple(worded("%s", each) for each in places) or key
        if refers == "objective":
            return term(next((each.text for each in adventure.objectives if each.id == key), key))
        if refers == "switch" and key in SWITCHES:
            return term(SWITCHES[key].name)
        if refers in SECTIONS and key in (cards := getattr(self.content, SECTIONS[refers])):
            return term(cards[key].name)
        name = about.names.get(key, key)
        return term(name) if isinstance(name, str) else term_in(*name)


def card_text(content: Content, card: Card) -> Message:
    """Its own text, or for want of one its rules in plain words."""
    text, rules = getattr(card, "text", ""), getattr(card, "rules", ())
    if text or not rules:
        return term(text)
    return joined(map(Wording(_NOWHERE, content, secrets=False).on_card, rules))


def for_cards(content: Content) -> Wording:
    return Wording(_NOWHERE, content)


_NOWHERE = Adventure(format="tqt-adventure", version=VERSION, title="", map=(), starts=())
_EVERY_TIME = _("%(event)s (every time)")
