"""The base of every part that special rules are written in, and ways to go through them.

A term is an effect, a predicate, a quantity, a choice of figures or of squares, or a row of one
of those. Terms hold other terms, and forms, checks and printed text are derived from their fields.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar, Protocol, TypeVar, Union

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.fields import described
from tqt.dungeon.model.grid import Square
from tqt.engine.words import Message, Param

S = TypeVar("S", bound=Struct)


class Say(Protocol):
    def __call__(self, text: str, /, *inner: Param, **values: Param) -> Message:
        """The text, with `%s` filled from `inner`, or else `%(name)s` from `values` and from the
        term's fields. `%(figure)s` is whoever the term is about."""

    def of(self, part: "Term", about: Message | None = None) -> "Say":
        """The same, for a term that it holds, which may be about another figure."""

    def monster(self, group: str) -> Message | None:
        """What the group's monster is called, if it never has more than one."""

    def role(self, role: str) -> Message | None:
        """What the rule calls the figure in that role, if it has a word of its own."""

    def room(self, square: Square) -> Message:
        """What the room or corridor of that square is called."""


class Term(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Its fields are annotated with `about`."""

    label: ClassVar[str]
    """Its name in menus."""
    group: ClassVar[str] = ""
    """The heading that menus list it under."""
    sentence: ClassVar[str] = ""
    """What a printed adventure says of it. `%(lp)s` stands for the field `lp`."""
    listed: ClassVar[str] = ""
    """The same in a list of finds, which need not say who gets each."""
    moments: ClassVar[tuple[str, ...]] = ()
    """The `when` of the only rules in which it means anything. With none, it always does."""
    measures: ClassVar[bool] = False
    """It asks how figures stand to one another, which a table with miniatures may not know."""

    def wording(self, say: Say) -> Message:
        """What a printed adventure says of it, where one `sentence` will not do."""
        return say(self.sentence)

    def turns_to(self, field: str, say: Say) -> Message | None:
        """What to call the figure that the terms in that field are about, if it is another."""
        return None

    @property
    def asks(self) -> bool:
        """Whether working it out takes a roll or a choice, apart from the terms that it holds."""
        return False


def tag_for(class_name: str) -> str:
    """What a file calls a term: `AllOf` is "all_of"."""
    return re.sub(r"(?<=.)(?=[A-Z])", "_", class_name).lower()


def any_of(kinds: Iterable[type]) -> object:
    return Union[tuple(kinds)]  # noqa: UP007


def held(struct: object) -> Iterator[tuple[str, Term]]:
    """The terms in its own fields, each with its place, such as `then[2]`."""
    kind: type = type(struct)
    for name in described(kind):
        value = getattr(struct, name)
        if isinstance(value, Term):
            yield name, value
        elif value and isinstance(value, tuple) and isinstance(value[0], Term):
            yield from ((f"{name}[{n}]", each) for n, each in enumerate(value))


def within(struct: object, where: str = "") -> Iterator[tuple[str, Term]]:
    """Every term that it holds, however deep, each with its place after `where`."""
    for name, term in held(struct):
        place = f"{where}.{name}" if where else name
        yield place, term
        yield from within(term, place)


def rewritten(struct: S, changes: Callable[[Any], dict[str, Any]]) -> S:
    """A copy in which it, and every term that it holds, has the fields that `changes` gives."""
    fields: dict[str, Any] = {}
    for name in {place.partition("[")[0] for place, _term in held(struct)}:
        value = getattr(struct, name)
        if isinstance(value, Term):
            fields[name] = rewritten(value, changes)
        else:
            fields[name] = tuple(rewritten(each, changes) for each in value)
    return replace(struct, **fields | changes(struct))
