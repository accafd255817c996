"""Showing the players' own names for their adventurers in place of the printed ones."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.utils import translation

from tqt.engine.words import Translator
from tqt.tables.personas import Names

current: ContextVar[Names] = ContextVar("names", default=())
"""Whatever keeps words must keep them by this, as well as by their language."""


@contextmanager
def using(names: Names) -> Iterator[None]:
    token = current.set(names)
    try:
        yield
    finally:
        current.reset(token)


class _Renaming:
    def __init__(self, names: Names) -> None:
        self._names = dict(names)

    def gettext(self, message: str, /) -> str:
        return self._names.get(message) or translation.gettext(message)

    def ngettext(self, singular: str, plural: str, n: int, /) -> str:
        return translation.ngettext(singular, plural, n)


def translator() -> Translator:
    return _Renaming(names) if (names := current.get()) else translation
