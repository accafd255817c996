"""What a rule tells the odds, which are shown on buttons and sheets (8, 9)."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal, NamedTuple

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Notice, Query
from tqt.engine.words import Message

Reroll = Literal["", "one", "all"]
"""How many of an attacker's shields are rolled again."""


class AttackVerb(NamedTuple):
    """A verb whose offers aim combat dice at a figure. Its `Strike.way` must be the verb."""

    verb: str
    kind: Literal["melee", "shot"]
    reroll: Reroll = ""
    assumes: Message | None = None
    """A line for the key to the odds."""


class ComingRoll(NamedTuple):
    icon: str
    chance: Fraction
    text: Callable[[str], Message]
    """Given the chance as a percentage."""


ATTACK_VERBS = Query[Scene, None, AttackVerb]()
"""Yield each verb of yours that makes an attack or a shot, to have its odds shown (8.4, 9.4)."""

COMING_ROLLS = Query[Scene, Figure, ComingRoll]()
"""Asked for the sheet of a figure on the board, if its viewer may see odds. Yield a roll that the
figure has yet to make, with its chance of success (2)."""

COPIED = Notice[Scene, Figure]()
"""Fired for each figure in the copy of the state on which odds are worked out. Take off it any mark
that the odds must not count on (8.5)."""
