"""Copies the cards that came in a file into the compendium, or drops them in its favour."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from django.db import transaction
from django.utils.translation import gettext as _

from adventures import library
from adventures.compendium import changes
from adventures.content import checks, store
from adventures.content.file_cards import NO_CARDS, FileCards
from adventures.content.references import named_by, reached
from adventures.content.store import Ref
from adventures.library import tabs
from tqt.accounts.models import Account
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content


class Holder(Protocol):
    """An adventure or a campaign that came with cards."""

    @property
    def owner(self) -> Account: ...

    def file_cards(self) -> FileCards:
        """Its cards, read afresh from the database."""

    def use_compendium(self, compendium: Content) -> None:
        """Play with the compendium from now on, and keep only the cards that it lacks."""


@dataclass(frozen=True)
class AdventureHolder:
    owner: Account
    id: str
    adventure: Adventure

    def file_cards(self) -> FileCards:
        return library.cards_of(self.owner, self.id)

    def use_compendium(self, compendium: Content) -> None:
        cards = self.file_cards()
        needed = reached(cards.over(compendium), named_by(self.adventure))
        kept = FileCards({r: card for r, card in needed.items() if store.is_own(r[1])})
        stored = library.rows(self.owner, library.TSEUQUEST).filter(slug=self.id)
        stored.update(cards=(kept if kept.gaps_in(compendium) else NO_CARDS).write())


def stamp(cards: FileCards, compendium: Content) -> str:
    return tabs.stamp(cards.write(), list(store.changed(compendium).items()))


@transaction.atomic
def adopt(holder: Holder, refs: Collection[Ref], seen: str) -> int:
    """Adopts these cards, and any missing ones that they name. Returns how many were adopted."""
    compendium, cards = _unchanged(holder, seen)
    chosen = {ref: card for ref, card in cards.cards.items() if ref in refs}
    if not chosen:
        raise changes.Refused(_("Tick the cards that you want."))
    chosen |= store.lacking(compendium, reached(store.laid_over(compendium, cards.cards), chosen))
    for ref, card in chosen.items():
        present = store.card_in(compendium, ref)
        if present and checks.family(present) != checks.family(card):
            fault = _("You have a card of another kind in its place.")
            raise changes.Refused(f"{_(card.name)}: {fault}")
    changes.save(holder.owner, chosen)
    if cards.agrees_with(enlarged := store.content_of(holder.owner)):
        holder.use_compendium(enlarged)
    return len(chosen)


@transaction.atomic
def give_up(holder: Holder, seen: str) -> None:
    holder.use_compendium(_unchanged(holder, seen)[0])


def outdated() -> changes.Refused:
    return changes.Refused(_("The cards have changed since you opened this page. Look again."))


def _unchanged(holder: Holder, seen: str) -> tuple[Content, FileCards]:
    compendium, cards = changes.lock(holder.owner), holder.file_cards()
    if stamp(cards, compendium) != seen:
        raise outdated()
    return compendium, cards
