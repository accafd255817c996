"""Cards that travel in an adventure file or a campaign's export."""

from collections.abc import Mapping, Sequence

import msgspec
from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.bad_fields import explain
from adventures.compendium import faults, portraits, shelf
from adventures.compendium.blanks import Blanks
from adventures.compendium.brought import NOTHING, Brought
from adventures.compendium.shelf import Ref
from adventures.errors import BadFile
from tqt.accounts.models import Account
from tqt.dungeon.check import excerpt
from tqt.dungeon.content import OWN_KEY, Card, Packed, bundled


def pack(cards: Mapping[Ref, Card]) -> tuple[Packed, ...]:
    return tuple(_packed(ref, card) for ref, card in cards.items())


def opened(parcel: Sequence[Packed] | None) -> Brought:
    """Raises `BadFile` if a card is not safe to play."""
    if parcel is None:
        return NOTHING
    cards = _cards(parcel)
    whole = shelf.laid_over(bundled(), cards)
    blanks = Blanks(whole)
    for ref, card in cards.items():
        for path, fault in faults.of_card(blanks, ref, card):
            raise _bad(ref, f"{path}: {fault}" if path else fault)
    return Brought(shelf.changed(whole), complete=True)


def store_portraits(owner: Account, parcel: Sequence[Packed]) -> None:
    for each in parcel:
        if each.portrait:
            portraits.store(owner, portraits.vetted(each.portrait))


def _packed(ref: Ref, card: Card) -> Packed:
    fields = shelf.difference(ref, card)
    picture = portraits.load(fields.pop("portrait", ""))
    return Packed(*ref, shelf.VERSION, fields, picture or b"")


def _cards(parcel: Sequence[Packed]) -> dict[Ref, Card]:
    if len(parcel) > shelf.MOST_CARDS:
        raise BadFile(_("The file has more than the limit of %s cards.") % shelf.MOST_CARDS)
    return {(each.section, each.key): _card(each) for each in parcel}


def _card(packed: Packed) -> Card:
    ref = packed.section, packed.key
    if packed.version > shelf.VERSION:
        raise _bad(ref, _("It was made by a newer version of tqt. Upgrade first."))
    if ref[0] not in shelf.TYPES or not (
        OWN_KEY.fullmatch(ref[1]) or shelf.card_in(bundled(), ref)
    ):
        raise _bad(ref, _("This tqt does not know it."))
    portrait = portraits.name_of(portraits.vetted(packed.portrait)) if packed.portrait else ""
    try:
        card = shelf.build(ref, packed.fields)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise _bad(ref, explain(error, shelf.TYPES[ref[0]], packed.fields)) from error
    return replace(card, portrait=portrait)


def _bad(ref: Ref, fault: str) -> BadFile:
    values = {"card": excerpt(".".join(ref), 60), "fault": fault}
    return BadFile(_("The card %(card)s in the file is wrong. %(fault)s") % values)
