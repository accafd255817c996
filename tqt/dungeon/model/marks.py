"""State that a rule declares for itself, and keeps on a figure or on the game.

    RUNS = Tally("runs")            a number:        RUNS[figure] += 1
    KNOWN = Names("skills")         strings:         KNOWN.add(figure, "aim")
    LOAD = Records("load", Load)    frozen structs:  LOAD[figure] = [Load(origin)]

Saves hold the names, so they never change. An empty mark takes no room.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Generic, Literal, TypeVar

from msgspec import json

from tqt.dungeon.model.state import Figure, State

T = TypeVar("T")
Bearer = Figure | State
Dial = Literal["lp", "mp"]

_LASTS: dict[str, bool] = {}
_SHIFTS: list["Points"] = []


class _Mark:
    def __init__(self, name: str, *, lasts: bool = False) -> None:
        """One that `lasts` stays on an adventurer, or with the EW, when there is no rest (17.8)."""
        if name in _LASTS:
            raise ValueError(f"the mark {name!r} is declared twice")
        self.name, _LASTS[name] = name, lasts


class Tally(_Mark):
    def __getitem__(self, bearer: Bearer) -> int:
        return bearer.tallies.get(self.name, 0)

    def __setitem__(self, bearer: Bearer, count: int) -> None:
        if count:
            bearer.tallies[self.name] = int(count)
        else:
            self.pop(bearer)

    def pop(self, bearer: Bearer) -> int:
        return bearer.tallies.pop(self.name, 0)


class Counters(_Mark):
    """A number for each of any keys, such as the names of an adventure's variables."""

    def __getitem__(self, place: tuple[Bearer, str]) -> int:
        bearer, key = place
        return bearer.tallies.get(f"{self.name}:{key}", 0)

    def __setitem__(self, place: tuple[Bearer, str], count: int) -> None:
        bearer, key = place
        if count:
            bearer.tallies[f"{self.name}:{key}"] = int(count)
        else:
            bearer.tallies.pop(f"{self.name}:{key}", None)


class Points(Tally):
    """Points that are off a dial for a while, or `lent` to it. A rest puts them right."""

    def __init__(self, name: str, dial: Dial, *, lent: bool = False) -> None:
        super().__init__(name, lasts=True)
        self.dial, self.sign = dial, -1 if lent else 1
        _SHIFTS.append(self)


class Names(_Mark):
    def __getitem__(self, bearer: Bearer) -> tuple[str, ...]:
        return bearer.lists.get(self.name, ())

    def __setitem__(self, bearer: Bearer, names: Iterable[str]) -> None:
        if kept := tuple(names):
            bearer.lists[self.name] = kept
        else:
            self.pop(bearer)

    def add(self, bearer: Bearer, name: str) -> None:
        self[bearer] = (*self[bearer], name)

    def discard(self, bearer: Bearer, name: str) -> None:
        """One of them, if there are several."""
        names = list(self[bearer])
        if name in names:
            names.remove(name)
        self[bearer] = names

    def pop(self, bearer: Bearer) -> tuple[str, ...]:
        return bearer.lists.pop(self.name, ())


class Records(_Mark, Generic[T]):
    """Reading gives copies, so assign to change them."""

    def __init__(self, name: str, kind: type[T], *, lasts: bool = False) -> None:
        super().__init__(name, lasts=lasts)
        self._kind = kind

    @cached_property
    def _decode(self) -> Callable[[str], T]:
        """Made late, since a record may hold effects, which are known only once the rules are."""
        return json.Decoder(self._kind).decode

    def __getitem__(self, bearer: Bearer) -> tuple[T, ...]:
        stored = bearer.lists.get(self.name)
        return tuple(map(self._decode, stored)) if stored else ()

    def __setitem__(self, bearer: Bearer, records: Iterable[T]) -> None:
        if stored := tuple(json.encode(record).decode() for record in records):
            bearer.lists[self.name] = stored
        else:
            bearer.lists.pop(self.name, None)


def lasting(marks: Mapping[str, T]) -> dict[str, T]:
    return {name: value for name, value in marks.items() if _LASTS.get(name)}


def due_back(figure: Figure, dial: Dial) -> int:
    """How far that dial will move once all its `Points` are put right."""
    return sum(mark.sign * mark[figure] for mark in _SHIFTS if mark.dial == dial)
