"""Taking cards that came in a file into the compendium, or giving them up for its own."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from django.db import transaction
from django.utils.translation import gettext as _

from adventures import library
from adventures.compendium import changes, faults, store
from adventures.compendium.brought import NOTHING, Brought
from adventures.compendium.references import named_by, reached
from adventures.compendium.store import Ref
from tqt.accounts.models import Account
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.cards import Content


class Holder(Protocol):
    """An adventure or a campaign."""

    @property
    def owner(self) -> Account: ...

    def brought(self) -> Brought:
        """As they are stored at this moment."""

    def follow(self, compendium: Content) -> None:
        """From now on, keeping only those of its own cards that it cannot do without."""


@dataclass(frozen=True)
class AdventureHolder:
    owner: Account
    id: str
    adventure: Adventure

    def brought(self) -> Brought:
        return library.cards_of(self.owner, self.id)

    def follow(self, compendium: Content) -> None:
        cards = self.brought()
        needed = reached(cards.over(compendium), named_by(self.adventure))
        kept = Brought({r: card for r, card in needed.items() if store.is_own(r[1])})
        stored = library.rows(self.owner, library.TSEUQUEST).filter(slug=self.id)
        stored.update(cards=(kept if kept.gaps_in(compendium) else NOTHING).write())


def stamp(cards: Brought, compendium: Content) -> str:
    return changes.stamp(cards.write(), list(store.changed(compendium).items()))


@transaction.atomic
def adopt(holder: Holder, refs: Collection[Ref], seen: str) -> int:
    """With any that they name and the compendium lacks. Returns how many that makes."""
    compendium, cards = _unchanged(holder, seen)
    chosen = {ref: card for ref, card in cards.cards.items() if ref in refs}
    if not chosen:
        raise changes.Refused(_("Tick the cards that you want."))
    chosen |= store.lacking(compendium, reached(store.laid_over(compendium, cards.cards), chosen))
    for ref, card in chosen.items():
        present = store.card_in(compendium, ref)
        if present and faults.family(present) != faults.family(card):
            fault = _("You have a card of another kind in its place.")
            raise changes.Refused(f"{_(card.name)}: {fault}")
    changes.save(holder.owner, chosen)
    if cards.agrees_with(enlarged := store.content_of(holder.owner)):
        holder.follow(enlarged)
    return len(chosen)


@transaction.atomic
def give_up(holder: Holder, seen: str) -> None:
    holder.follow(_unchanged(holder, seen)[0])


def _unchanged(holder: Holder, seen: str) -> tuple[Content, Brought]:
    compendium, cards = changes.lock(holder.owner), holder.brought()
    if stamp(cards, compendium) != seen:
        raise changes.Refused(_("The cards have changed since you opened this page. Look again."))
    return compendium, cards
