"""The library's adventures that go into an export, and their way into the next library."""

from collections.abc import Iterable

from msgspec.structs import replace

from adventures import library
from adventures.content import card_export, store
from adventures.content.file_cards import NO_CARDS, FileCards
from adventures.content.references import played_with
from adventures.formats import backdrops, files, media
from campaigns.models import Campaign
from campaigns.transfer.schema import Export
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content


def sources(campaign: Campaign, ids: Iterable[str]) -> dict[str, str]:
    """An adventure's file holds cards only if it is played with others than the campaign's."""
    found, wanted = {}, set(ids)
    compendium = store.content_of(campaign.owner)
    for entry in sorted(library.entries(campaign.owner), key=lambda entry: entry.id):
        if entry.id in wanted and not entry.bundled:
            played = entry.content_in(campaign.content, compendium)
            adventure = entry.adventure
            content = entry.content(compendium) if entry.file_cards.complete else played
            packed = library.packed(campaign.owner, adventure, content)
            if played_with(content, adventure) == played_with(campaign.content, adventure):
                packed = replace(packed, cards=None)
            found[entry.id] = files.write(packed)
    return found


def adventure_in(export: Export, id: str) -> Adventure:
    adventure = files.read(export.adventures[id])
    # In the first version, an adventure only repeats some of the campaign's cards.
    return adventure if export.version > 1 else replace(adventure, cards=None)


def add_to_library(campaign: Campaign, export: Export, id: str) -> str:
    """The id of this adventure in the owner's library, where it is added if it is missing."""
    adventure = media.vetted(backdrops.vetted(adventure_in(export, id)))
    owner, compendium = campaign.owner, store.content_of(campaign.owner)
    if adventure.cards is None:
        file_cards = FileCards(played_with(campaign.content, adventure), complete=True)
    else:
        file_cards = card_export.unpack(adventure.cards)
    arriving = library.Entry(id, library.TSEUQUEST, adventure, bundled=False, file_cards=file_cards)
    wanted = _as_played(campaign, arriving, compendium)
    twins = library.same_but_for_cards(owner, adventure)
    if same := [each.id for each in twins if _as_played(campaign, each, compendium) == wanted]:
        return id if id in same else same[0]
    card_export.store_portraits(owner, adventure.cards or ())
    # With no cards of its own it would take the campaign's.
    if file_cards.agrees_with(compendium) and file_cards.agrees_with(campaign.content):
        file_cards = NO_CARDS
    return library.add_draft(owner, replace(adventure, cards=None), file_cards).id


def _as_played(campaign: Campaign, entry: library.Entry[Adventure], compendium: Content) -> object:
    return played_with(entry.content_in(campaign.content, compendium), entry.adventure)
