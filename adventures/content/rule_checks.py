"""What is wrong with the special rules and the other terms on a card, however deep."""

import re
from collections.abc import Iterator

from django.utils import translation
from django.utils.translation import gettext as _

from tqt.dungeon.checking.references import needless_questions
from tqt.dungeon.checking.rule_sizes import term_sizes
from tqt.dungeon.model.cards import Card, scripts_on
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fields import OF_AN_ADVENTURE, references
from tqt.dungeon.model.figures.card_rules import CardRule
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.terms import Term, within
from tqt.dungeon.model.triggers import kinds_with_field
from tqt.engine.words import speak

MOST_TERMS = 300

Errors = Iterator[tuple[str, str]]


def sizes(card: Card) -> Errors:
    """The other checks may be made only of a card that passes these."""
    name = _("The card")
    for fault in term_sizes(((name, part) for _where, part in scripts_on(card)), MOST_TERMS):
        yield "", speak(fault, translation)


def faults(card: Card) -> Errors:
    for where, script in scripts_on(card):
        rule = script if isinstance(script, CardRule) else None
        if rule:
            yield from _rule(where, rule)
        for place, part in ((where, script), *within(script, where)):
            for name, refers, value in references(part):
                if refers in OF_AN_ADVENTURE and value:
                    yield _path(f"{place}.{name}"), _("A card cannot name a part of an adventure.")
            for inner in needless_questions(part):
                yield _path(f"{place}.{inner}"), _("Nothing can be rolled or chosen here.")
            if isinstance(part, Term):
                yield from _term(_path(place), part, rule)


def _rule(where: str, rule: CardRule) -> Errors:
    kind, path = rule.definition, _path(where)
    for name in kinds_with_field():
        if name in kind.needs and not getattr(rule, name):
            yield f"{path}.{name}", _("Fill this in.")
        elif name not in (*kind.needs, *kind.takes) and getattr(rule, name):
            yield f"{path}.{name}", _("A rule for this moment does not use it.")
    if rule.off:
        yield f"{path}.off", _("Nothing could switch a card's rule on.")


def _term(path: str, term: Term, rule: CardRule | None) -> Errors:
    if term.moments and (rule is None or rule.when not in term.moments):
        yield path, _("It means nothing at this moment.")
    if isinstance(term, Who) and term.pick == "bearer" and rule is None:
        yield f"{path}.pick", _("Only a rule has a bearer. Choose “The one who did it”.")
    absent = {"actor", "victim"}.difference(rule.definition.roles) if rule else ()
    if isinstance(term, Who) and term.pick in absent:
        yield f"{path}.pick", _("There is no such figure at this moment.")
    if isinstance(term, Effect) and not term.by_hand and term.is_empty:
        yield path, _("As it stands, it does nothing.")


def _path(place: str) -> str:
    """As a form has it: `then[0]` is `then.0`."""
    return re.sub(r"\[(\d+)]", r".\1", place).lstrip(".")
