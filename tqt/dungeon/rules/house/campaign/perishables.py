"""Perishable supplies (P6.5)."""

from tqt.dungeon.model import copies
from tqt.dungeon.model.cards import KITE, OVAL, SKULL
from tqt.dungeon.model.content import Content
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "perishables",
    _("Perishable supplies"),
    "P6.5",
    about=_("Potions may spoil at the end of each adventure."),
)


def perishes(content: Content, label: str) -> bool:
    item = content.items[copies.card_of(label)]
    return (item.deck == "potion" and "imperishable" not in item.tags) or "perishable" in item.tags


def is_rolled_for(content: Content, label: str) -> bool:
    """One that was marked last time is lost with no roll."""
    return perishes(content, label) and copies.STALE not in copies.marks_of(label)


def after(label: str, face: str) -> str | None:
    """What the die leaves of it."""
    return {SKULL: copies.marked(label, copies.STALE), KITE: label, OVAL: None}[face]
