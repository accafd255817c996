"""What each temperament cares for. The weights are in LP dealt, as everything in a plan is."""

from typing import NamedTuple

from tqt.dungeon.model.cards import Temperament


class Leaning(NamedTuple):
    haste: float = 0.004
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


LEANINGS: dict[Temperament, Leaning] = {
    "brute": Leaning(haste=0.02),
    "pack_hunter": Leaning(company=0.6, blood=1),
    "skirmisher": Leaning(wary=True),
    "coward": Leaning(company=0.4, timid=True),
    "guardian": Leaning(haste=0.02, posted=True),
    "mage_hunter": Leaning(magic=2),
}
