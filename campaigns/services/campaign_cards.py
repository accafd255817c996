"""The cards that a campaign's adventures are played with, and those that it keeps from them."""

from adventures import library
from adventures.content import store
from adventures.content.references import reached
from campaigns.models import Belonging, Campaign, Status
from campaigns.services import preferences
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content


def for_table(campaign: Campaign, entry: library.Entry[Adventure] | None) -> Content:
    compendium = preferences.content_for(campaign.owner)
    if entry is None:
        return campaign.file_cards.over(compendium)
    fit = Belonging.objects.filter(adventurer__campaign=campaign, adventurer__status=Status.FIT)
    carried = fit.filter(carried=True).values_list("item", flat=True)
    return entry.content_in(campaign.file_cards.over(compendium), compendium, carried)


def keep_lasting_cards(campaign: Campaign, adventure: str) -> None:
    """Store the cards of the items and conditions that the party could come home with.

    Call it inside `writing`.
    """
    if (entry := library.find(campaign.owner, adventure)) is None:
        return
    table = for_table(campaign, entry)
    unknown = store.lacking(campaign.content, store.changed(table))
    lasting = reached(table, (ref for ref in unknown if ref[0] in ("items", "conditions")))
    # With all the own cards that they name, which the compendium could lose.
    new = {
        r: c
        for r, c in lasting.items()
        if store.is_own(r[1]) and r not in campaign.file_cards.cards
    }
    if new:
        campaign.cards = campaign.file_cards.with_more(new).write()
        campaign.save(update_fields=["cards"])
        campaign.refresh_from_db()
