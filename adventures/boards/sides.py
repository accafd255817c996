"""A side of one of an account's boards, as pages show it and forms name it."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext_lazy as _

from adventures.boards import store
from adventures.boards.format import SIDES, Side
from adventures.library import tabs
from adventures.printing.plan import Plan, plan
from tqt.accounts.models import Account
from tqt.dungeon import content

GONE = _("That board or side has been deleted meanwhile.")


@dataclass(frozen=True)
class Place:
    """Where a side is, or could be."""

    entry: store.Entry
    number: int

    @property
    def key(self) -> str:
        return f"{self.entry.id}-{self.letter}"

    @property
    def letter(self) -> str:
        return SIDES[self.number]

    @property
    def side(self) -> Side | None:
        sides = self.entry.board.sides
        return sides[self.number] if self.number < len(sides) else None

    @property
    def stamp(self) -> str:
        """A page posts it back, to show that the EW has seen what is about to be lost."""
        return tabs.stamp(self.side)

    @cached_property
    def plan(self) -> Plan | None:
        return plan_of(self.side) if self.side else None


def plan_of(side: Side) -> Plan:
    return plan(side.adventure(), content.bundled())


def places_on(entry: store.Entry) -> list[Place]:
    return [Place(entry, number) for number in range(len(SIDES))]


def places(owner: Account) -> list[Place]:
    """The backs of one-sided boards included."""
    return [place for entry in store.entries(owner) for place in places_on(entry)]


def find(owner: Account, key: str) -> Place | None:
    return next((place for place in places(owner) if place.key == key), None)
