"""Special rules in plain words, for the printed page, the editor and the EW's screen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any, NamedTuple

from tqt.dungeon.model.adventure import VERSION, Adventure, Monster
from tqt.dungeon.model.cards import Card
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.effects import Effect, flattened
from tqt.dungeon.model.fields import SECTIONS, TAGS, About, described
from tqt.dungeon.model.figures.card_rules import CardRule
from tqt.dungeon.model.figures.disguises import Disguise
from tqt.dungeon.model.figures.standing import Standing
from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.selectors import THE_FIGURE, Who
from tqt.dungeon.model.terms import Say, Term
from tqt.dungeon.model.triggers import AN_ADVENTURER, EACH_ADVENTURER, Trigger
from tqt.dungeon.naming import Naming
from tqt.dungeon.rules.switches import SWITCHES
from tqt.engine.words import (
    Message,
    Param,
    capitalized,
    joined,
    options,
    steps,
    term,
    term_in,
    worded,
)
from tqt.engine.words import gettext_noop as _

_SLOTS = {
    "weapon": _("a weapon"),
    "armor": _("armor"),
    "shield": _("a shield"),
    "helmet": _("a helmet"),
    "trinket": _("a trinket"),
    "pack": _("something in the pack"),
}


def coordinates(place: Square | Edge) -> Message:
    """Counted from 1, as in the editor."""
    return worded(_("column %(x)s, row %(y)s"), x=place[0] + 1, y=place[1] + 1)


class Roles(NamedTuple):
    """What a rule calls its figures. None leaves it at "the figure" and the like."""

    figure: Message | None = None
    """The target, as the subject of an effect: "each adventurer"."""
    target: Message | None = None
    """The same one mentioned again: "that adventurer"."""
    actor: Message | None = None
    victim: Message | None = None

    def about(self, other: Message | None) -> "Roles":
        return self._replace(figure=other, target=other) if other else self


@dataclass(frozen=True)
class Wording:
    """It also words a draft, which may name what does not exist."""

    adventure: Adventure
    content: Content
    place: Callable[[Square | Edge], Param] = coordinates
    """What to call a square, or the place of a door."""
    secrets: bool = True
    numbered: bool = False
    """The map shows what `place` gives, so doors and squares need no other name."""

    @cached_property
    def naming(self) -> Naming:
        return Naming(self.adventure, self.content)

    def outcome(self, what: Iterable[Effect]) -> Message:
        """Of a trap, a treasure or a terrain, where it is plain who is affected."""
        return joined(
            self._say(each)(each.listed) if each.listed else self.of(each) for each in what
        )

    def consequence(self, trigger: Trigger) -> Message:
        roles = self._roles(trigger)
        said = [self._of(each, roles) for each in trigger.then]
        if not roles.figure and any(effect.is_personal for effect in flattened(trigger.then)):
            said.append(term(trigger.affected))
        return joined(said)

    def event(self, trigger: Trigger) -> Message:
        said = trigger.definition.wording(trigger, self._say(trigger))
        say = _Say(self, trigger, self._roles(trigger))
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
            once = _("%(event)s (once for each figure)")
            counted = _("%(event)s (counted for each figure)")
            said = say(once if trigger.times == 1 else counted, event=said)
        return said

    def on_card(self, rule: CardRule) -> Message:
        played = rule.as_played()
        return worded("%s: %s", self.event(played), self.consequence(played))

    def of(self, part: Term | Standing | Disguise) -> Message:
        return self._of(part, Roles())

    def field(self, piece: object, name: str) -> Param:
        return self._say(piece).field(name)

    def monster(self, monster: Monster) -> Message:
        return self.naming.monster(monster) or worded(
            _("the %(kind)s at %(at)s"), kind=self.naming.kind(monster), at=self.place(monster.at)
        )

    def _of(self, part: Term | Standing | Disguise, roles: Roles) -> Message:
        said = part.wording(_Say(self, part, roles))
        return capitalized(said) if isinstance(part, Effect) else said

    def _say(self, piece: object) -> "_Say":
        return _Say(self, piece, Roles())

    def _roles(self, trigger: Trigger) -> Roles:
        kind, say = trigger.definition, self._say(trigger)
        text, fields = (
            kind.sentence_for(trigger),
            {"actor": trigger.actor, "victim": trigger.victim},
        )
        names = {role: who.name(say) if who else None for role, who in fields.items()}
        mentioned = [role for role, who in fields.items() if who or f"%({role})s" in text]
        if kind.figure == EACH_ADVENTURER:
            return Roles(say(kind.figure), Who(side="adventurers").again(say), **names)
        figure = names[kind.subject]
        if not figure and mentioned == [kind.subject] and f"%({kind.subject})s" in text:
            usual = Who(side="adventurers" if kind.anybody == AN_ADVENTURER else "any")
            figure = (fields[kind.subject] or usual).again(say)
        elif not figure and kind.figure:
            figure = say(kind.figure)
        for role, word in zip(fields, kind.pair, strict=True):
            names[role] = names[role] or (say(word) if word else None)
        return Roles(**names).about(figure)

    def _value(self, value: Any, about: About, roles: Roles) -> Param:
        def of(part: Term) -> Message:
            return self._of(part, roles)

        match value:
            case () if about.place:
                return worded(_("nothing happens."))
            case None | "" | ():
                return ""
            case _ if about.secret and not self.secrets:
                return "…"
            case Who(pick="all") if about.says == "any":
                say = _Say(self, value, roles)
                return value.name(say) or worded(_("any %s"), value.one(say))
            case Term():
                return of(value)
            case (int(), int(), str()) if about.refers == "door":
                named = None if self.numbered else self.naming.door(value)
                return named or worded(_("the door at %s"), self.place(value))
            case (int(), *_rest):
                room = None if self.numbered else self.naming.room(value[:2])
                return worded(_("%s in %s"), self.place(value), room) if room else self.place(value)
            case (Predicate(), *_rest):
                pair = about.joined or _("%s and %s")
                return reduce(lambda a, b: worded(pair, a, b), map(of, value))
            case (Effect(), *_rest):
                return steps(map(of, value))
            case (Term(), *_rest):
                return options(map(of, value))
            case tuple():
                return tuple(worded("%s", self._value(each, about, roles)) for each in value)
            case str():
                return self._name(value, about)
        return str(value)

    def _name(self, key: str, about: About) -> Param:
        refers, adventure = about.refers, self.adventure
        if refers == "group":
            return key
        if refers == "slot" and key in _SLOTS:
            return worded(_SLOTS[key])
        if refers == "objective":
            return term(next((each.text for each in adventure.objectives if each.id == key), key))
        if refers == "switch" and key in SWITCHES:
            return term(SWITCHES[key].name)
        if refers in SECTIONS and key in (cards := getattr(self.content, SECTIONS[refers])):
            return term(cards[key].name)
        name = about.names.get(key, key.replace("_", " ") if refers in TAGS else key)
        return term(name) if isinstance(name, str) else term_in(*name)


@dataclass(frozen=True)
class _Say:
    """A `Say` for one piece."""

    wording: Wording
    piece: object
    roles: Roles

    def __call__(self, text: str, /, *inner: Param, **values: Param) -> Message:
        kind: type = type(self.piece)
        named = (name for name in described(kind) if f"%({name})" in text and name not in values)
        fields = {name: self.field(name) for name in named}
        if "%(figure)s" in text:
            figure = self.roles.figure if isinstance(self.piece, Effect) else self.roles.target
            fields.setdefault("figure", figure or THE_FIGURE.wording(self))
        return worded(text, *inner, **fields | values)

    def field(self, name: str) -> Param:
        piece, roles = self.piece, self.roles
        kind: type = type(piece)
        value = getattr(piece, name)
        if isinstance(piece, Term | Standing) and isinstance(value, Term | tuple):
            roles = roles.about(piece.turns_to(name, self))
        return self.wording._value(value, described(kind)[name], roles)

    def of(self, part: Term, about: Message | None = None) -> Say:
        return _Say(self.wording, part, self.roles.about(about))

    def monster(self, group: str) -> Message | None:
        only = self.wording.naming.only_member(group)
        return self.wording.monster(only) if only else None

    def role(self, role: str) -> Message | None:
        return self.roles._asdict().get(role)

    def room(self, square: Square) -> Message:
        naming = self.wording.naming
        if lettered := naming.room(square):
            return lettered
        text = _("the corridor at %s") if naming.is_corridor(square) else _("the room at %s")
        return worded(text, self.wording.place(square))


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
