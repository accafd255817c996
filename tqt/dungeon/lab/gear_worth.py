"""What weapons and armor are worth to an adventurer who is shopping, in dice."""

from collections.abc import Sequence

from tqt.dungeon.model.cards import Item, Sheet
from tqt.dungeon.model.content import Content

SHOT, SHOT_DEFENSE, MOVE = 0.3, 0.6, 0.2
CASTERS_BLOWS = 0.3
"""A spellcaster is seldom in melee."""


def place(item: Item) -> tuple[str, bool] | None:
    """Of two items with the same place, only one is taken along (18.4)."""
    return None if item.slot in ("trinket", "pack") else (item.slot, bool(item.shot))


def worth(content: Content, sheet: Sheet, item: Item) -> float:
    if not content.fits(sheet, item):
        return 0
    attack = item.attack * (CASTERS_BLOWS if sheet.magic > 1 else 1)
    guard = item.defense + SHOT_DEFENSE * item.shot_defense
    return attack + SHOT * item.shot + guard + MOVE * (item.move + item.search + len(item.on_hit))


def gain(content: Content, sheet: Sheet, owned: Sequence[str], id: str) -> float:
    """What it adds to the best that they own for the same place."""
    item = content.items[id]
    if place(item) is None:
        return 0
    rivals = (content.items[each] for each in owned if place(content.items[each]) == place(item))
    return worth(content, sheet, item) - max((worth(content, sheet, r) for r in rivals), default=0)


def spare(content: Content, sheet: Sheet, owned: Sequence[str]) -> list[int]:
    """Where in the list the items are that would never be used."""
    items = [content.items[id] for id in owned]
    best: dict[tuple[str, bool] | None, int] = {}
    for n in sorted(range(len(items)), key=lambda n: -worth(content, sheet, items[n])):
        if content.fits(sheet, items[n]):
            best.setdefault(place(items[n]), n)
    return [n for n, item in enumerate(items) if place(item) and n not in best.values()]
