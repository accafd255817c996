"""How much an adventurer may set out with (18.4). The rulebook leaves the limits to the EW."""

from collections import Counter
from collections.abc import Iterable

from tqt.dungeon.model.content import Content

LIMITS = {"weapon": 2, "armor": 1, "shield": 1, "helmet": 1}


def excess(content: Content, items: Iterable[str]) -> list[str]:
    """The slots that hold too many."""
    held = Counter[str](content.items[item].slot for item in items)
    return [slot for slot, most in LIMITS.items() if held[slot] > most]
