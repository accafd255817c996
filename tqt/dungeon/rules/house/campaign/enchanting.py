"""Enchanting (P6.4)."""

from collections.abc import Iterator

from tqt.dungeon.model import copies
from tqt.dungeon.model.content import Content
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "enchanting",
    _("Enchanting"),
    "P6.4",
    about=_("For half its price, a weapon or armor is made magical."),
)

SLOTS = ("weapon", "armor", "shield", "helmet")


def fee(price: int) -> int:
    return price // 2


def can_enchant(content: Content, label: str) -> bool:
    item = content.items[copies.card_of(label)]
    plain = item.deck == "equipment" and copies.ENCHANTED not in copies.marks_of(label)
    return plain and item.slot in SLOTS


@rule.on(hooks.effects.PROTECTED_ITEMS)
def proof_against_spells(scene: Scene, on: EffectContext) -> Iterator[str]:
    """An artifact is magical already."""
    for label in copies.of(scene.state, on.figure) if "spell" in on.tags else ():
        id = copies.card_of(label)
        if copies.ENCHANTED in copies.marks_of(label) or scene.content.items[id].deck == "artifact":
            yield id
