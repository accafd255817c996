"""Retiring cards and bringing them back. A retired card is kept, so what names it still plays."""

from collections.abc import Collection, Iterable

from django.db import transaction
from msgspec.structs import replace

from adventures.compendium import changes
from adventures.compendium.categories import FUMBLES, category_of
from adventures.content import store
from adventures.content.store import Ref
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import Card, Spell
from tqt.dungeon.model.content import Content

SPARED = ("props", "conditions")
"""The categories that start unticked. The box has no cards for them that could take their place."""


def stand_ins(content: Content) -> dict[str, list[Ref]]:
    """What retiring all would retire, by category."""
    found: dict[str, list[Ref]] = {}
    for ref, card in store.every(content).items():
        if _is_untouched(ref, card) and not _is_the_rulebooks(ref, card):
            found.setdefault(category_of(ref, card), []).append(ref)
    return found


def retired(content: Content) -> list[Ref]:
    return [ref for ref, card in store.every(content).items() if card.retired]


@transaction.atomic
def retire_all(owner: Account, categories: Collection[str]) -> int:
    found = stand_ins(changes.lock(owner))
    return mark(owner, (ref for id in categories for ref in found.get(id, ())), retired=True)


@transaction.atomic
def bring_back_all(owner: Account) -> int:
    return mark(owner, retired(changes.lock(owner)), retired=False)


@transaction.atomic
def mark(owner: Account, refs: Iterable[Ref], *, retired: bool) -> int:
    """Returns how many cards that changed. Raises `changes.Refused`."""
    content = changes.lock(owner)
    cards = {ref: card for ref in refs if (card := store.card_in(content, ref))}
    marked = {r: replace(c, retired=retired) for r, c in cards.items() if c.retired != retired}
    if marked:
        changes.save(owner, marked)
    return len(marked)


def _is_untouched(ref: Ref, card: Card) -> bool:
    """A portrait or more copies show that the box has it. Leaving it out of its deck does not."""
    shipped = store.card_in(bundled(), ref)
    is_left_out = shipped and getattr(card, "copies", 1) == 0
    return bool(card == (replace(shipped, copies=0) if is_left_out else shipped))


def _is_the_rulebooks(ref: Ref, card: Card) -> bool:
    """The rulebook prints it, or a rule works by this very card and no other could replace it."""
    is_equilibrium = isinstance(card, Spell) and card.deck == "equilibrium"
    named = [("items", "liquid_silver"), ("props", "chest"), ("props", "lever")]
    named += [("abilities", id) for id in bundled().sheets["barbarian"].abilities]
    return is_equilibrium or ref in named or category_of(ref, card) == FUMBLES
