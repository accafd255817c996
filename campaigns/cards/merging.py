"""Adding what one game did to a Character, who may have played another meanwhile."""

from collections import Counter

from tqt.questcards.cards import Box
from tqt.questcards.state import MOST_ITEMS, Veteran


def merged(box: Box, kept: Veteran, before: Veteran, after: Veteran) -> Veteran:
    """`kept`, with the gains and losses of a game entered as `before` and left as `after`."""
    if kept == before:
        return after
    level = max(1, _level(kept.level, before.level, after.level))
    secondary = kept.secondary or after.secondary
    was, now = (v.secondary_level if v.secondary == secondary else 0 for v in (before, after))
    secondary_level = max(0, min(level, _level(kept.secondary_level, was, now)))
    items = _items(box, kept.items, before.items, after.items)
    return Veteran(level, secondary if secondary_level else "", secondary_level, items)


def _level(kept: int, before: int, after: int) -> int:
    """A Level reached at two tables is reached once."""
    return max(kept, min(after, kept + after - before)) if after > before else kept + after - before


def _items(
    box: Box, kept: tuple[str, ...], before: tuple[str, ...], after: tuple[str, ...]
) -> tuple[str, ...]:
    lost, gained = Counter(before) - Counter(after), Counter(after) - Counter(before)
    items = list(dict.fromkeys([*(Counter(kept) - lost), *gained]))
    values = {side: card.value for card in box.item_cards for side in card.sides}
    best = sorted(items, key=lambda item: -values.get(item, 0))[:MOST_ITEMS]
    return tuple(item for item in items if item in best)
