"""Cards that travel in an adventure file or a campaign's export."""

from collections.abc import Mapping, Sequence

import msgspec
from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.compendium import faults, portraits, store
from adventures.compendium.brought import NOTHING, Brought
from adventures.compendium.fields import Blanks
from adventures.compendium.store import Ref
from adventures.formats.bad_fields import explain
from adventures.formats.errors import BadFile
from tqt.accounts.models import Account
from tqt.dungeon.checking.check import excerpt
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import OWN_KEY, Card, Packed


def pack(cards: Mapping[Ref, Card]) -> tuple[Packed, ...]:
    return tuple(_packed(ref, card) for ref, card in cards.items())


def opened(parcel: Sequence[Packed] | None) -> Brought:
    """Raises `BadFile` if a card is not safe to play."""
    if parcel is None:
        return NOTHING
    cards = _cards(parcel)
    whole = store.laid_over(bundled(), cards)
    blanks = Blanks(whole)
    for ref, card in cards.items():
        for path, fault in faults.of_card(blanks, ref, card):
            raise _bad(ref, f"{path}: {fault}" if path else fault)
    return Brought(store.changed(whole), complete=True)


def store_portraits(owner: Account, parcel: Sequence[Packed]) -> None:
    for each in parcel:
        if each.portrait:
            portraits.store(owner, portraits.vetted(each.portrait))


def _packed(ref: Ref, card: Card) -> Packed:
    fields = store.difference(ref, card)
    picture = portraits.load(fields.pop("portrait", ""))
    return Packed(*ref, store.VERSION, fields, picture or b"")


def _cards(parcel: Sequence[Packed]) -> dict[Ref, Card]:
    if len(parcel) > store.MOST_CARDS:
        raise BadFile(_("The file has more than the limit of %s cards.") % store.MOST_CARDS)
    return {(each.section, each.key): _card(each) for each in parcel}


def _card(packed: Packed) -> Card:
    ref = packed.section, packed.key
    if packed.version > store.VERSION:
        raise _bad(ref, _("It was made by a newer version of tqt. Upgrade first."))
    if ref[0] not in store.TYPES or not (
        OWN_KEY.fullmatch(ref[1]) or store.card_in(bundled(), ref)
    ):
        raise _bad(ref, _("This tqt does not know it."))
    portrait = portraits.name_of(portraits.vetted(packed.portrait)) if packed.portrait else ""
    try:
        card = store.build(ref, packed.fields)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise _bad(ref, explain(error, store.TYPES[ref[0]], packed.fields)) from error
    return replace(card, portrait=portrait)


def _bad(ref: Ref, fault: str) -> BadFile:
    values = {"card": excerpt(".".join(ref), 60), "fault": fault}
    return BadFile(_("The card %(card)s in the file is wrong. %(fault)s") % values)
