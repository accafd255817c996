"""The bases of what a special rule can ask: whether something is so, and how much there is.

The kinds themselves are in `rules/predicates/` and `rules/quantities/`. Their methods take a
`Scene` or a `Referee`, and an `EffectContext`, which are above the model.
"""

from math import inf
from typing import TYPE_CHECKING, Any, ClassVar, ForwardRef

from tqt.dungeon.model.registry import LAST, Registry
from tqt.dungeon.model.terms import Say, Term, any_of, tag_for
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

MOST = 999_999
"""No quantity is further from 0."""

Bounds = tuple[float, float]


class Predicate(Term, frozen=True, tag_field="if", tag=tag_for):
    """Each subclass is something that is so or is not. The editor calls it a condition."""

    order: ClassVar[int] = LAST
    """Its place in the menu."""

    def __init_subclass__(cls) -> None:
        PREDICATES.add(tag_for(cls.__name__), cls)

    def holds(self, scene: Any, on: Any) -> bool:
        """It changes nothing, and is never asked of one that holds a roll."""
        raise NotImplementedError

    async def passes(self, referee: Any, on: Any) -> bool:
        """The same, where dice may be rolled for it."""
        return self.holds(referee, on)

    def denial(self, say: Say) -> Message:
        """What a printed adventure says where it must not be so."""
        return say(_("it is not true that %s"), self.wording(say))

    def answers(self, outlook: Any) -> set[bool]:
        """Those that it might ever give, for the checker. It takes a `checking` `Outlook`."""
        return {True, False}


class Quantity(Term, frozen=True, tag_field="number", tag=tag_for):
    """Each subclass is a whole number that is worked out in play."""

    order: ClassVar[int] = LAST
    """Its place in the menu."""

    def __init_subclass__(cls) -> None:
        QUANTITIES.add(tag_for(cls.__name__), cls)

    def read(self, scene: Any, on: Any) -> int:
        """It changes nothing, and is never asked of one that holds a roll."""
        raise NotImplementedError

    async def work_out(self, referee: Any, on: Any) -> int:
        """The same, where dice may be rolled for it."""
        return self.read(referee, on)

    def bounds(self, outlook: Any) -> Bounds:
        """The least and the most that it might ever be, for the checker."""
        return -inf, inf


PREDICATES = Registry[type[Predicate]]("predicate")
QUANTITIES = Registry[type[Quantity]]("quantity")


def bounded(number: int) -> int:
    return max(-MOST, min(MOST, number))


def read(number: "Number", scene: Any, on: Any) -> int:
    return bounded(number if isinstance(number, int) else number.read(scene, on))


async def work_out(number: "Number", referee: Any, on: Any) -> int:
    return bounded(number if isinstance(number, int) else await number.work_out(referee, on))


def bounds(number: "Number", outlook: Any) -> Bounds:
    return (number, number) if isinstance(number, int) else number.bounds(outlook)


def _in_menu(kinds: dict[str, Any]) -> list[type]:
    return sorted(kinds.values(), key=lambda kind: (kind.order, kind.__name__))


def _any_predicate() -> object:
    return any_of(_in_menu(PREDICATES.all()))


def _any_number() -> object:
    return any_of([int, *_in_menu(QUANTITIES.all())])


if TYPE_CHECKING:
    Predicates = tuple[Predicate, ...]
    Number = int | Quantity
else:
    # msgspec evaluates these on first decoding a struct that has them.
    Predicates = tuple[ForwardRef("_any_predicate()", module=__name__), ...]
    Number = ForwardRef("_any_number()", module=__name__)
