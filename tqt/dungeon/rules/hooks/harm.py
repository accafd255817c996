"""Losing and regaining LP and MP (8.9, 8.10, 11.7), in the order in which the moments come."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Notice, Query, Reaction, Rule, Slot
from tqt.engine.words import Message


@dataclass
class Hurt:
    """LP or MP that a figure is to lose."""

    figure: Figure
    lp: int
    mp: int
    section: str
    strike: Strike | None = None
    cause: EffectContext | None = None
    temporary: bool = False
    element: str = ""
    """Set once an element has got through the defense, even if it is then resisted (P5)."""

    @property
    def dealer(self) -> Figure | None:
        """A trap's dice are rolled by a stand-in, which has no id."""
        if strike := self.strike:
            dealer = strike.defender if self.figure is strike.attacker else strike.attacker
            return dealer if dealer.id else None
        return self.cause.source if self.cause else None

    @property
    def fatal_by(self) -> str:
        """The rule that eliminates the figure if these are its last LP."""
        return "9.10" if self.strike and self.strike.kind == "shot" else "8.10"


class Dials(NamedTuple):
    """What a rule adds to a figure's dials."""

    lp_floor: int = 0
    """The lowest step of the life dial, such as -1."""
    mp_floor: int = 0
    names: Mapping[tuple[str, int], Message] = {}
    """What steps are called in place of their numbers, by dial and step, such as `("lp", 0)`."""
    survives_zero_mp: bool = False
    """Under the house rules for an empty dial, it stays on the board with no MP (P4.1)."""
    zero_label: str = ""
    """What the sheet's dials show for 0. With a label, their extra steps are drawn too."""


DIALS = Query[Scene, Figure, Dials]()
"""Asked when a dial is turned or shown. Yield the steps that it has below 0. The lowest floor
counts (8.9, 11.7)."""


SPARED = Query[Referee, Hurt, bool]()
"""Asked before anything else about a wound. Yield True if it cannot touch the figure (17.3)."""

HURTING = Reaction[Referee, Hurt]()
"""Fired before a figure is wounded or drained, though not when it pays for a spell. A handler may
change `lp` and `mp` (8.9)."""

ELEMENT_SHIELDS = Query[Scene, tuple[Figure, str], Rule]()
"""Asked with a figure and the element that is about to hurt it. Yield your rule to have the element
ignored (P5)."""

POINTS_LOST = Notice[Referee, Hurt]()
"""Fired as the dials move, with the points that were really lost, without the excess (8.9)."""

HURT = Reaction[Referee, Hurt]()
"""Fired when everybody's dials have moved, before they are checked for zero (8.9)."""

REACHING_ZERO = Slot[Callable[[Referee, Figure, str], Awaitable[None]]]()
"""Replaces elimination when LP or MP have run out. It is also given the number of the rule that
would eliminate the figure (8.10, 11.7)."""

FATAL = Slot[Callable[[Scene, Figure], bool]]()
"""Replaces the test of whether a figure's dials leave it no place on the board (8.10)."""


SURVIVED_ZERO = Notice[Referee, Figure]()
"""Fired under the house rules for an empty dial, when one has run out and the figure lives
(P4.1)."""

MAY_RECOVER = Notice[Referee, Figure]()
"""Fired under those rules whenever a figure's dials may have risen (P4.1)."""

ELIMINATED = Reaction[Referee, Figure]()
"""Fired when a figure has been eliminated, and is off the board (8.10)."""


DIALS_ADJUSTED = Notice[Referee, Figure]()
"""Fired when a figure has regained points, or the EW has set its dials or brought it back. Bring
whatever follows from the dials up to date (8.9, 19.1)."""
