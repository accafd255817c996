"""The effects of cards, traps, triggers and fumbles, as they reach a figure."""

from dataclasses import dataclass
from typing import NamedTuple

from tqt.dungeon.model.cards import Item
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.triggers import Trigger
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Notice, Query
from tqt.engine.seats import MASTER


class LiveRule(NamedTuple):
    """A special rule that is in play."""

    key: str
    """Its place among the adventure's triggers, or else a name that is not a number."""
    trigger: Trigger
    bearer: Figure | None = None
    """Whose card it is on."""
    card: str = ""
    """That card's name."""
    weapon: Item | None = None
    """That card, if it is a weapon."""

    @property
    def number(self) -> int | None:
        return int(self.key) if self.key.isdigit() else None


class Moment(NamedTuple):
    """What has set a special rule off."""

    actor: Figure | None = None
    victim: Figure | None = None
    amount: int = 0
    """Such as the LP that were lost, or a variable's new value."""
    event: object = None
    """What the hook was given, such as a `Strike`, for the terms that read or change it."""
    rule: LiveRule | None = None

    @property
    def bearer(self) -> Figure | None:
        return self.rule.bearer if self.rule else None


class EffectContext(NamedTuple):
    """The circumstances of an effect."""

    target: Figure | None
    section: str
    chooser: str = MASTER
    """The seat that makes any choice."""
    source: Figure | None = None
    square: Square | None = None
    spell: str = ""
    """The lasting spell that holds the effect up."""
    card: str = ""
    """The name of the card or trap."""
    tags: tuple[str, ...] = ()
    """The card's own, with "spell" and its element for a spell."""
    strike: Strike | None = None
    """The attack in which it was fumbled."""
    played: bool = False
    """The source has played the card, and so any dice are its own."""
    ruled: bool = False
    """The EW applies it by hand (19.1)."""
    moment: Moment | None = None
    seen_only: bool = False
    """The answer is shown to players, and so must leave out whatever they have not seen."""

    @property
    def happening(self) -> Moment:
        """Outside a rule, the source of a card has done something to its target."""
        return self.moment or Moment(self.source or self.target, self.target)

    def about(self, figure: Figure) -> "EffectContext":
        """The same moment, with another target."""
        return self._replace(target=figure, moment=self.happening)

    @property
    def figure(self) -> Figure:
        assert self.target
        return self.target


@dataclass
class Onset:
    condition: str
    cause: EffectContext
    replaced: bool = False


CARD_RULES = Query[Scene, str, LiveRule]()
"""Asked with the `when` of a moment that has come. Yield each special rule on a card that waits
for it, once for each bearer, on the board or not (2)."""

PROTECTED_ITEMS = Query[Scene, EffectContext, str]()
"""Asked before an effect takes or breaks an item. Yield the ids of the target's items that it
cannot touch (P6.4)."""

AFFLICTING = Notice[Referee, Onset]()
"""Fired before a figure gains a condition. A rule that gives one of its own instead sets `replaced`
(2)."""

CURED = Notice[Referee, Figure]()
"""Fired when a figure has been cured of all harmful conditions. Remove your rule's own (2)."""
