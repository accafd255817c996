"""The limits of special rules, which keep them quick to check and to play."""

from collections.abc import Iterable, Iterator
from typing import get_args

from tqt.dungeon.checking import media
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.fields import OWN_LISTS
from tqt.dungeon.model.figures.standing import Standing
from tqt.dungeon.model.selectors import Pick, Who
from tqt.dungeon.model.terms import Term, held
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

MAX_TERMS = 20_000
MAX_DEPTH = 12
MAX_NESTED_CHOICES = 2
"""Each goes through every figure, for every figure of the one round it."""
MAX_NAMED = 100
MAX_AREA_SQUARES = 50_000

TOO_MANY_TERMS = phrase(
    "check.too-many-terms",
    _("The special rules have more than %(most)s parts, which is the limit."),
)
TOO_DEEP = phrase("check.too-deep", _("%(where)s has parts inside parts more than %(most)s deep."))
NESTED_CHOICES = phrase(
    "check.nested-choices",
    _("%(where)s has more than %(most)s searches for figures inside one another."),
)
TOO_MANY = phrase("check.too-many", _("%(where)s has %(n)s entries, and the limit is %(most)s."))


def rule_sizes(adventure: Adventure) -> Iterator[Message]:
    for field in OWN_LISTS.values():
        if (count := len(getattr(adventure, field))) > MAX_NAMED:
            yield TOO_MANY(where=field, n=count, most=MAX_NAMED)
    if (count := sum(len(area.squares) for area in adventure.areas)) > MAX_AREA_SQUARES:
        yield TOO_MANY(where="areas", n=count, most=MAX_AREA_SQUARES)
    yield from media.sizes(adventure)
    yield from term_sizes(adventure.pieces(), MAX_TERMS)


def term_sizes(pieces: Iterable[tuple[str, object]], most: int) -> Iterator[Message]:
    count = 0
    for where, piece in pieces:
        # Without recursion, since the depth is not yet known to be safe.
        # A standing rule is itself asked of every figure.
        is_asked_of_all = isinstance(piece, Standing)
        waiting = [(term, 1, int(is_asked_of_all and at != "who")) for at, term in held(piece)]
        while waiting:
            term, depth, choices = waiting.pop()
            count, choices = count + 1, choices + _searches(term)
            if count > most:
                yield TOO_MANY_TERMS(most=most)
                return
            if depth > MAX_DEPTH:
                yield TOO_DEEP(where=where, most=MAX_DEPTH)
                break
            if choices > MAX_NESTED_CHOICES:
                yield NESTED_CHOICES(where=where, most=MAX_NESTED_CHOICES)
                break
            waiting += [(inner, depth + 1, choices) for _place, inner in held(term)]


def _searches(term: Term) -> bool:
    return isinstance(term, Who) and term.pick in get_args(Pick)
