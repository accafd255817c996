"""The names and portraits that players give their adventurers.

They are no part of the game. A save and its log hold only the printed name, and the player's is
put in its place when words are shown. So Undo leaves it alone, and a veto reaches every old line.
"""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple, TypedDict

from msgspec import Meta

from tqt.engine.seats import Seat

LONGEST_NAME = 20

Part = Literal["name", "portrait"]
PARTS: tuple[Part, ...] = ("name", "portrait")
Names = tuple[tuple[str, str], ...]
"""Pairs of a printed name, untranslated, and the name that is shown for it."""


class Persona(TypedDict, total=False):
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME, pattern=r"\A[^\0]*\Z")]
    portrait: Annotated[str, Meta(pattern=r"\Ap[0-9a-f]{40}\Z")]
    vetoed: list[Part]
    """What the game master has struck out, until the player has read that."""


Personas = dict[str, Persona]
"""By seat."""


class OwnPortrait(NamedTuple):
    """As art/portrait.svg takes it."""

    symbol: str
    picture: str
    rank: str = "adventurer"


def chosen(persona: Persona) -> tuple[Part, ...]:
    return tuple(part for part in PARTS if part in persona)


def printed_name(seat: Seat) -> str:
    return str(dict(seat.name.params)["text"])


def names(personas: Personas, seats: Iterable[Seat]) -> Names:
    given = ((seat, personas.get(seat.id, {}).get("name")) for seat in seats)
    return tuple((printed_name(seat), name) for seat, name in given if name)


def portraits(personas: Personas) -> tuple[OwnPortrait, ...]:
    given = ((seat, each.get("portrait")) for seat, each in personas.items())
    return tuple(OwnPortrait(f"t-{seat}", picture) for seat, picture in given if picture)
