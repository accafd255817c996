"""Any roll that a figure makes (2). The sizes of attack and defense pools are in `combat`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.dice import Die
from tqt.engine.hooks import Modifier, Reaction, Slot
from tqt.engine.prompts import Roll
from tqt.engine.words import Message

Purpose = Literal["move", "attack", "shot", "blast", "defense", "cover", "fumble", "test"]


class PendingRoll(NamedTuple):
    """A roll that is about to be made."""

    key: str
    figure: Figure
    text: Message
    dice: Callable[[], Roll]
    section: str
    purpose: Purpose


@dataclass
class Throw:
    """Dice that are down, and not yet read."""

    figure: Figure
    purpose: Purpose
    die: Die
    faces: tuple[str, ...]
    strike: Strike | None = None


TEST_DICE = Modifier[Scene, Figure]()
"""Asked for a roll of combat dice that is neither an attack nor a defense, such as resisting magic.
Yield parts that change the number of dice (H11.12, H22, S32.3)."""

ROLL = Slot[Callable[[Referee, PendingRoll], Awaitable[tuple[str, ...] | int]]]()
"""Replaces the rolling of a figure's dice. Return the faces, or the outcome that the EW gave
instead (2, 19.1)."""

ROLLED = Reaction[Referee, Throw]()
"""Fired when a figure has rolled through `throw`, as it does for moves, attacks and defenses. A
handler may change `faces` (2)."""

REROLLING = Reaction[Referee, Throw]()
"""Fired next for combat dice that can fumble: an attack, a shot, a defense or a scroll's test. A
handler may reroll dice, or cancel a fumble (8.5, 8.12, 9.5)."""


FACES_FINAL = Reaction[Referee, Throw]()
"""Fired last for an attack, a shot or a defense. The faces can no longer change (8.5, 8.7, 9.5)."""
