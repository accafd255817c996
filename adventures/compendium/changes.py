"""Saving, resetting and deleting cards, so that nothing which needs them breaks."""

import secrets
from collections.abc import Iterator, Mapping

from django.db import transaction
from django.dispatch import Signal
from django.utils import translation
from django.utils.text import slugify
from django.utils.translation import gettext as _

from adventures import library
from adventures.content import checks, store
from adventures.content.references import named_by, named_on
from adventures.content.store import Ref
from adventures.fields.describe import Fields
from tqt.accounts.models import Account
from tqt.dungeon.checking import check
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import Card
from tqt.dungeon.model.content import Content
from tqt.engine.words import speak

in_use = Signal()
"""Sent with `owner` and `ref`. A receiver returns the names of whatever still needs the card."""
hidden_adventures = Signal()
"""Sent with `owner`. A receiver returns the ids of the adventures that they may not learn of."""
changed = Signal()
"""Sent with `owner`, `before` and `after`, inside the transaction."""


class Refused(Exception):
    pass


def new_key(name: str, ending: str = "") -> str:
    """Its ending is random, so that it cannot clash with a card from somebody else's file."""
    return f"{store.OWN}{slugify(name).replace('-', '_')[:8]}_{ending or secrets.token_hex(3)}"


def lock(owner: Account) -> Content:
    """The cards as they are, which nobody else can change until this transaction ends."""
    Account.objects.select_for_update().get(pk=owner.pk)
    return store.content_of(owner)


@transaction.atomic
def save(owner: Account, cards: Mapping[Ref, Card]) -> None:
    """Saves all the cards, or raises `Refused` and saves none."""
    before = lock(owner)
    after = store.laid_over(before, cards)
    if len(store.changed(after)) > store.MOST_CARDS:
        raise Refused(_("A compendium holds %s changed cards at most.") % store.MOST_CARDS)
    fields = Fields(after)
    for ref, card in cards.items():
        for _path, fault in checks.of_card(fields, ref, card):
            raise Refused(f"{excerpt(card.name)}: {fault}")
    props = ((store.card_in(before, ref), card) for ref, card in cards.items() if ref[0] == "props")
    if any(old and not store.plays_alike(old, new) for old, new in props):
        _keep_adventures_playable(owner, before, after)
    for ref, card in cards.items():
        store.put(owner, ref, card)
    changed.send(None, owner=owner, before=before, after=store.content_of(owner))


def reset(owner: Account, ref: Ref) -> None:
    save(owner, {ref: store.card_in(bundled(), ref)})


@transaction.atomic
def delete(owner: Account, ref: Ref) -> None:
    before = lock(owner)
    if not store.is_own(ref[1]):
        raise Refused(_("A card that comes with tqt can be edited or reset, but not deleted."))
    if users := list(_users(owner, before, ref)):
        raise Refused(_("It cannot be deleted while it is used by: %s.") % ", ".join(users))
    store.put(owner, ref, None)
    changed.send(None, owner=owner, before=before, after=store.content_of(owner))


def _users(owner: Account, content: Content, ref: Ref) -> Iterator[str]:
    fields = Fields(content)
    for other, card in store.changed(content).items():
        if other != ref and ref in named_on(fields, card):
            yield _("the card “%s”") % _(card.name)
    hidden = _hidden(owner)
    for entry in library.entries(owner):
        if ref in named_by(entry.adventure) and ref not in entry.file_cards.cards:
            title = entry.adventure.title
            yield _("an adventure") if entry.id in hidden else _("the adventure “%s”") % title
    for _receiver, names in in_use.send(None, owner=owner, ref=ref):
        yield from names or ()


def _keep_adventures_playable(owner: Account, before: Content, after: Content) -> None:
    """A prop that can no longer be walked on may have somebody starting on it."""
    for entry in library.entries(owner):
        fault = next(check.faults(entry.adventure, entry.content(after)), None)
        if fault and not any(check.faults(entry.adventure, entry.content(before))):
            if entry.id in _hidden(owner):
                raise Refused(_("That would make one of your adventures unplayable."))
            values = {"title": _(entry.adventure.title), "fault": speak(fault, translation)}
            raise Refused(_("That would make “%(title)s” unplayable: %(fault)s") % values)


def _hidden(owner: Account) -> set[str]:
    return {id for _receiver, ids in hidden_adventures.send(None, owner=owner) for id in ids or ()}
