"""Attacks, shots and blasts (8, 9), in the order in which their moments come."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tqt.dungeon.model.cards import Item
from tqt.dungeon.model.fumbles import FumbleRow
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Reason
from tqt.engine.hooks import Modifier, Notice, Query, Reaction
from tqt.engine.sums import Sum


@dataclass
class Strike:
    """One attack as it unfolds (8.4, 9.4). A blast is the dice of a card or a trap."""

    attacker: Figure
    defender: Figure
    kind: Literal["melee", "shot", "blast"] = "melee"
    weapon: Item | None = None
    attack: tuple[str, ...] = ()
    defense: tuple[str, ...] = ()
    attack_fumbles: list[FumbleRow] = field(default_factory=list)
    defense_fumbles: list[FumbleRow] = field(default_factory=list)
    damage: int = 0
    way: str = ""
    """How an optional rule is having it made, such as "whole_hog"."""
    undefended: bool = False
    """The target of this melee attack is allowed no defense."""
    void: bool = False
    """It has missed outright, whatever the dice showed."""
    foiled: bool = False
    """A special rule lets it do no damage."""
    ruled: bool = False
    """The EW gave the outcome in place of the dice."""
    section: str = ""
    """For a blast: the rule of its card or trap, which its wounds cite."""


class Pool(NamedTuple):
    figure: Figure
    strike: Strike | None = None
    """None when the pool is only being shown on a sheet."""


PoolOf = Callable[[Scene, Pool], Sum]


class Defense(NamedTuple):
    strike: Strike
    dice: PoolOf


TARGET_OBJECTIONS = Query[Scene, Strike, Reason]()
"""Asked for each enemy in reach when an Attack action is offered. Yield a reason why it may not be
the target (8.1)."""

READIED_WEAPONS = Query[Scene, Pool, str]()
"""Asked when a melee weapon is picked. Yield the id of one that the figure has chosen beforehand
for this kind of blow (8.3)."""

WEAPON_PREFERENCE = Query[Scene, tuple[Pool, Item], int]()
"""Asked when the best melee weapon is picked. Yield a score that breaks a tie between weapons with
equal dice (8.3)."""

DECLARED = Reaction[Referee, Strike]()
"""Fired when an attack, a shot or a blast has its target, before any dice (8.4, 9.4)."""


ATTACK_DICE = Modifier[Scene, Pool]()
"""Asked for a melee attack, and for the sheet. Yield parts that change the number of dice (8.5)."""

SHOT_DICE = Modifier[Scene, Pool]()
"""Asked for a shot, and for the sheet. Yield parts that change the number of dice (9.5)."""

BLAST_DICE = Modifier[Scene, Figure]()
"""Asked when a figure plays a card that rolls combat dice. Yield parts that change their number
(11)."""

ATTACK_ROLLED = Reaction[Referee, Strike]()
"""Fired when the attacker's dice are down, before any fumble roll. A handler may change `attack`.
Not fired if the EW gave the outcome (8.5, 9.5)."""

SHOT_FIRED = Reaction[Referee, Strike]()
"""Fired next for a shot, even if the EW gave the outcome. A handler may change `defender` (9.5)."""

DEFENSE_DICE = Modifier[Scene, Pool]()
"""Asked for a melee defense, and for the sheet. Yield parts that change the number of dice
(8.7)."""

SHOT_DEFENSE_DICE = Modifier[Scene, Pool]()
"""Asked for a target's own dice against a shot, and for the sheet. Yield parts that change their
number (9.6)."""

COVER_DICE = Modifier[Scene, Pool]()
"""Asked for a target's further dice against a shot, which cannot fumble. Yield parts that change
their number (10.5)."""

DEFENDED = Notice[Referee, Defense]()
"""Fired when the target has put up what defense it had, even no dice (8.7, 9.6)."""

DAMAGE = Modifier[Scene, Strike]()
"""Asked once the blocks are counted. Yield parts that change the LP that the defender loses (8.9,
9.9)."""

BEFORE_PUSHES = Reaction[Referee, Strike]()
"""Fired in melee when the damage is done, before a fumble pushes anybody (8.12, 8.14)."""

STRUCK = Reaction[Referee, Strike]()
"""Fired when an attack, a shot or a blast is over, whether it hit or not (8.9, 9.9)."""
