"""Recognising a typed word in any of tqt's languages, whatever its case and accents."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from typing import Generic, TypeVar

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from adventures.fields import tags
from tqt.dungeon.checking.texts import excerpt

T = TypeVar("T")
V = TypeVar("V", bound=Hashable)
_MOST_LISTED = 12
_USUAL_VERBS = {
    **dict.fromkeys(("heal", "recover", "restore", "cure", "add"), "regain"),
    **dict.fromkeys(("damage", "wound", "drain", "deal", "remove"), "lose"),
    **dict.fromkeys(("curar", "sanar", "restaurar", "ganar"), "recuperar"),
    **dict.fromkeys(("quitar", "restar", "herir"), "perder"),
}
"""The forms' verbs for those that cards often have. They are only suggested, never read."""


class Unreadable(Exception):
    """A cell that cannot be used. Its text says why, without saying where."""


def in_every_language(make: Callable[[], T]) -> dict[str, T]:
    found = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            found[language] = make()
    return found


@lru_cache(maxsize=4096)
def folded(word: str) -> str:
    """A word that is only signs, such as `>=`, keeps them."""
    return tags.folded(word) or word.strip()


def short(label: str) -> str:
    """Without its explanation, or any sign that has a meaning in a cell."""
    return re.sub(r"\s*\(.*?\)|:.*|[;\"“”]", "", label).strip()


class Vocabulary(Generic[V]):
    """Some values, with the word to write for each and all the words that are read as one."""

    def __init__(self, shown: Mapping[V, str], *meanings: Iterable[tuple[V, str]]) -> None:
        """An earlier list of `meanings` wins. A word that one list has twice means nothing."""
        self.values: dict[str, V] = {}
        for pairs in reversed(meanings):
            found: dict[str, set[V]] = {}
            for value, word in pairs:
                found.setdefault(folded(word), set()).add(value)
            self.values |= {word: next(iter(all)) for word, all in found.items() if len(all) == 1}
        self.words = {v: word if self.get(word) == v else str(v) for v, word in shown.items()}

    def get(self, word: str) -> V | None:
        return self.values.get(folded(word))

    def read(self, word: str) -> V:
        if (value := self.get(word)) is None:
            meant = self.values.get(nearest(word, self.values))
            like = "" if meant is None else self.words.get(meant, "")
            raise Unreadable(unknown(word, self.words.values(), like))
        return value


def unknown(word: str, known: Iterable[str], like: str = "") -> str:
    words, said = [each for each in known if each], {"word": excerpt(word, 60)}
    if len(words) <= _MOST_LISTED:
        return _("“%(word)s” is not one of: %(known)s.") % (said | {"known": "; ".join(words)})
    if like := like or nearest(word, words):
        return _("“%(word)s” is not known here. Did you mean “%(like)s”?") % (said | {"like": like})
    return _("“%(word)s” is not known here.") % said


def nearest(word: str, known: Iterable[str]) -> str:
    by_letters = {folded(each): each for each in known}
    verb, _space, rest = word[:80].partition(" ")
    found = [
        (SequenceMatcher(None, like, typed).ratio(), like)
        for typed in {folded(word[:80]), folded(f"{_USUAL_VERBS.get(folded(verb), verb)} {rest}")}
        for like in get_close_matches(typed, by_letters, n=1, cutoff=0.75)
    ]
    return by_letters[max(found)[1]] if found else ""
