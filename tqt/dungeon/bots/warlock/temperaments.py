"""What each temperament cares for. The weights are in LP dealt, as everything in a plan is."""

from typing import NamedTuple

from tqt.dungeon.model.cards import Temperament


class Preferences(NamedTuple):
    step_cost: float = 0.004
    """The price of a step."""
    company: float = 0.15
    """How much more a target is worth for each other monster that is on it."""
    blood: float = 0.2
    """How much more it is worth with all its LP gone."""
    magic: float = 0
    """How much more a spellcaster is worth."""
    wary: bool = False
    timid: bool = False
    posted: bool = False


PREFERENCES: dict[Temperament, Preferences] = {
    "brute": Preferences(step_cost=0.02),
    "pack_hunter": Preferences(company=0.6, blood=1),
    "skirmisher": Preferences(wary=True),
    "coward": Preferences(company=0.4, timid=True),
    "guardian": Preferences(step_cost=0.02, posted=True),
    "mage_hunter": Preferences(magic=2),
}
