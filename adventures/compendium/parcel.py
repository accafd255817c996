"""Cards that travel in an adventure file or a campaign's export."""

from collections.abc import Iterable, Sequence

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.compendium import faults, portraits, shelf
from adventures.compendium.blanks import Blanks
from adventures.compendium.shelf import Ref
from adventures.errors import BadFile
from tqt.accounts.models import Account
from tqt.dungeon.check import excerpt
from tqt.dungeon.content import OWN_KEY, Card, Content, Packed, bundled


def pack(content: Content, wanted: Iterable[Ref], *, edits: bool = False) -> tuple[Packed, ...]:
    """The own cards among these, with those that they name. `edits` adds changed bundled ones."""
    mine = {r: card for r, card in shelf.changed(content).items() if edits or shelf.is_own(r[1])}
    blanks, needed = Blanks(content), sorted(mine.keys() & set(wanted))
    for ref in needed:
        needed += sorted(mine.keys() & set(faults.references(blanks, mine[ref])) - set(needed))
    return tuple(_packed(ref, mine[ref]) for ref in mine if ref in needed)


def opened(parcel: Sequence[Packed], content: Content) -> Content:
    """With the cards that it lacks. Raises `BadFile` if one is not safe to play."""
    if not parcel:
        return content
    cards = _cards(parcel)
    whole = shelf.laid_over(content, _lacking(content, cards))
    blanks = Blanks(whole)
    for ref, card in cards.items():
        for path, fault in faults.of_card(blanks, ref, card):
            raise _bad(ref, f"{path}: {fault}" if path else fault)
        if faults.family(card) != faults.family(shelf.card_in(whole, ref)):
            raise _bad(ref, _("You have a card of another kind in its place."))
    return whole


def news(parcel: Sequence[Packed], content: Content) -> list[str]:
    """What `restore` would do, for the importer to read."""
    cards = _cards(parcel)
    new = _lacking(content, cards)
    differing = (r for r in cards if r not in new and cards[r] != shelf.card_in(content, r))
    lists = {
        _("Added to your compendium: %s."): [c.name for r, c in new.items() if shelf.is_own(r[1])],
        _("These stand-ins now have the file's values, until you reset them: %s."): [
            card.name for ref, card in new.items() if not shelf.is_own(ref[1])
        ],
        _("The file has other values for these cards, and yours were kept: %s."): [
            shelf.card_in(content, ref).name for ref in differing
        ],
    }
    return [text % ", ".join(names) for text, names in lists.items() if names]


@transaction.atomic
def restore(owner: Account, parcel: Sequence[Packed]) -> None:
    """A card that the owner has made or changed stays as it is."""
    # The library needs this module, and `changes` needs the library.
    from adventures.compendium import changes

    if not parcel:
        return
    new = _lacking(changes.lock(owner), _cards(parcel))
    for each in parcel:
        if each.portrait and (each.section, each.key) in new:
            portraits.store(owner, portraits.vetted(each.portrait))
    try:
        changes.save(owner, new)
    except changes.Refused as error:
        raise BadFile(_("The file's cards cannot be added. %s") % error) from error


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
        raise _bad(ref, excerpt(str(error), 200)) from error
    return replace(card, portrait=portrait)


def _lacking(content: Content, cards: dict[Ref, Card]) -> dict[Ref, Card]:
    mine = shelf.changed(content)
    return {ref: card for ref, card in cards.items() if ref not in mine}


def _bad(ref: Ref, fault: str) -> BadFile:
    values = {"card": excerpt(".".join(ref), 60), "fault": fault}
    return BadFile(_("The card %(card)s in the file is wrong. %(fault)s") % values)
