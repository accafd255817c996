"""The kinds of effect and of trigger that exist, found by importing the rules.

A file cannot be decoded until every kind is known, but a kind is defined beside its procedure,
in the rules, which the model may not import. So a kind registers itself when it is defined, and
the first use of a registry imports every module of the rules by name.
"""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Generic, TypeVar

T = TypeVar("T")

PACKAGE = "tqt.dungeon.rules"
LAST = 1000
"""The place in a menu of a kind that asks for none."""


@cache
def load_definitions() -> None:
    for module in walk_packages(import_module(PACKAGE).__path__, f"{PACKAGE}."):
        import_module(module.name)


class Registry(Generic[T]):
    def __init__(self, noun: str) -> None:
        self._noun = noun
        self._kinds: dict[str, T] = {}
        self._in_use = False

    def add(self, name: str, kind: T) -> None:
        if name in self._kinds:
            raise TypeError(f"the {self._noun} {name!r} is defined twice")
        # msgspec keeps the types that it has worked out, and would never learn of this one.
        if self._in_use:
            raise TypeError(f"the {self._noun} {name!r} is defined too late: put it in {PACKAGE}")
        self._kinds[name] = kind

    def all(self) -> dict[str, T]:
        if not self._in_use:
            load_definitions()
            self._in_use = True
        return self._kinds

    def __getitem__(self, name: str) -> T:
        return self.all()[name]
