"""Selling (P6.3)."""

from tqt.dungeon.model import copies
from tqt.dungeon.model.cards import Item
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "selling",
    _("Selling"),
    "P6.3",
    about=_("Equipment sells for half its price, and a used item for a fifth."),
)


def wears_out(item: Item) -> bool:
    """It has so many uses, and is still there after one."""
    return bool(item.uses) and item.deck != "potion"


def resale(price: int, item: Item, label: str, *, wear_counts: bool) -> int:
    """Rounded down. An enchantment brings back the other half (P6.4)."""
    marks = copies.marks_of(label)
    used = copies.USED in marks or bool(item.book and item.book.is_used)
    bare = price // 5 if wear_counts and used else price // 2
    return bare + (price - price // 2 if copies.ENCHANTED in marks else 0)
