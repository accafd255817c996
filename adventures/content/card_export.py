"""Cards that travel in an adventure file or a campaign's export."""

from collections.abc import Mapping, Sequence

import msgspec
from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.content import checks, portraits, store
from adventures.content.file_cards import NO_CARDS, FileCards
from adventures.content.store import Ref
from adventures.fields.describe import Fields
from adventures.formats.bad_fields import explain
from adventures.formats.errors import BadFile
from tqt.accounts.models import Account
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import OWN_KEY, Card, Packed


def pack(cards: Mapping[Ref, Card]) -> tuple[Packed, ...]:
    return tuple(_packed(ref, card) for ref, card in cards.items())


def unpack(packed: Sequence[Packed] | None) -> FileCards:
    """The cards of a file. Raises `BadFile` if a card is not safe to play."""
    if packed is None:
        return NO_CARDS
    cards = _cards(packed)
    whole = store.laid_over(bundled(), cards)
    fields = Fields(whole)
    for ref, card in cards.items():
        for path, fault in checks.of_card(fields, ref, card):
            raise _bad(ref, f"{path}: {fault}" if path else fault)
    return FileCards(store.changed(whole), complete=True)


def store_portraits(owner: Account, packed: Sequence[Packed]) -> None:
    for each in packed:
        if each.portrait:
            portraits.store(owner, portraits.vetted(each.portrait))


def _packed(ref: Ref, card: Card) -> Packed:
    values = store.difference(ref, card)
    picture = portraits.load(values.pop("portrait", ""))
    return Packed(*ref, store.VERSION, values, picture or b"")


def _cards(packed: Sequence[Packed]) -> dict[Ref, Card]:
    if len(packed) > store.MOST_CARDS:
        raise BadFile(_("The file has more than the limit of %s cards.") % store.MOST_CARDS)
    return {(each.section, each.key): _card(each) for each in packed}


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
