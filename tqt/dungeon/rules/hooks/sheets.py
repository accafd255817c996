"""What a figure's token and sheet show (2)."""

from typing import NamedTuple

from msgspec import Struct

from tqt.dungeon.model.figures.standing import RuleTrait
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Query
from tqt.engine.words import Message


class Badge(Struct, frozen=True):
    icon: str
    text: Message
    good: bool = False
    lifts: str = ""
    """The name of the mark, condition or bonus behind it, if the EW may simply take that off."""
    sheet_only: bool = False
    """It is no news, so it stays off the token."""


class Pip(Struct, frozen=True):
    """A kind of action, and how many of it a figure has left."""

    name: Message
    left: int


class RuleCard(NamedTuple):
    id: str
    name: Message
    text: Message


class Reflex(NamedTuple):
    """Something that a figure can do in answer to others, if its player wishes."""

    id: str
    name: Message
    choices: tuple[tuple[str, Message], ...] = ()
    """How it may be set, the default first. With none, to ask, always or never."""


BADGES = Query[Scene, Figure, Badge]()
"""Asked when a figure is shown. Yield a badge for each state that your rule has put it in.
Everybody who sees the figure sees these (2)."""

CARDS = Query[Scene, Figure, RuleCard]()
"""Asked when a sheet is shown. Yield cards to list after its items and abilities (2)."""

STANDING_TRAITS = Query[Scene, Figure, RuleTrait]()
"""Asked in an adventure that has standing rules, of a scene that is without them. Yield what they
give the figure (17.3)."""


PIPS = Query[Scene, Figure, Pip]()
"""Asked when a sheet is shown. Yield what to show in place of action points (4.2)."""

REFLEXES = Query[Scene, Figure, Reflex]()
"""Yield each reaction for which the figure's player can choose a standing answer, such as always or
never (2)."""
