"""Keeps campaigns in step with their owner's compendium."""

from collections.abc import Iterator

from django.db.models import F, Q
from django.utils.translation import gettext as _

from adventures.compendium.shelf import Ref
from campaigns import departure, market, roster
from campaigns.models import Adventurer, Belonging, Campaign, Deal, Entry, Follower, Lot, Status
from tqt.accounts.models import Account
from tqt.dungeon.content import Content, Item, Sheet


def follow(owner: Account, before: Content, after: Content, **_signal: object) -> None:
    """What the EW has set by hand in a campaign, or play has changed, stays as it is."""
    owner.campaigns.update(edition=F("edition") + 1)
    for campaign in owner.campaigns.all():
        for adventurer in campaign.adventurers.all():
            old, new = before.sheets.get(adventurer.kind), after.sheets.get(adventurer.kind)
            if old and not new:
                adventurer.delete()
            elif old and new and old != new:
                _refit(adventurer, old, new)
        roster.enlist(campaign)
        for id in dict.fromkeys((*before.items, *after.items)):
            _reprice(campaign, id, before.items.get(id), after.items.get(id))


def users(owner: Account, ref: Ref, **_signal: object) -> list[str]:
    wording = {False: _("the campaign “%s”"), True: _("the deleted campaign “%s”")}
    needing = (each for each in owner.campaigns.all() if any(_needs(each, *ref)))
    return [wording[campaign.discarded] % campaign.name for campaign in needing]


def _has_past(adventurer: Adventurer) -> bool:
    played = adventurer.attendances.filter(in_party=True).exists()
    return played or Entry.objects.filter(adventurer=adventurer).exists()


def _refit(adventurer: Adventurer, old: Sheet, new: Sheet) -> None:
    for name in ("lp", "mp") if adventurer.status != Status.DEAD else ():
        value, most = getattr(adventurer, name), getattr(new, name)
        if getattr(old, name) != most and (value == getattr(old, name) or value > most):
            setattr(adventurer, name, most)
    adventurer.edition += 1
    adventurer.save()
    away = adventurer.in_party and adventurer.campaign.outings.filter(settled=False).exists()
    if old.items != new.items and not (away or _has_past(adventurer)):
        adventurer.belongings.all().delete()
        roster.equip(adventurer)


def _reprice(campaign: Campaign, id: str, old: Item | None, new: Item | None) -> None:
    asked, asks = (market.usual_price(item) if item else 0 for item in (old, new))
    wares = campaign.wares.filter(item=id)
    if new is None:
        wares.delete()
    elif asks and not asked:
        campaign.wares.get_or_create(item=id, defaults={"price": asks})
    elif asked and not asks:
        wares.filter(price=asked).delete()
    elif old and old.price != new.price:
        wares.filter(price=old.price).update(price=new.price)


def _needs(campaign: Campaign, section: str, key: str) -> Iterator[bool]:
    if section not in ("sheets", "items"):
        return
    theirs = {"adventurer__campaign": campaign}
    for each in campaign.adventurers.filter(kind=key):
        yield each.in_party or bool(each.player_id) or _has_past(each)
        yield Deal.objects.filter(Q(adventurer=each) | Q(partner=each)).exists()
    yield Belonging.objects.filter(item=key, **theirs).exists()
    yield Follower.objects.filter(sheet=key, **theirs).exists()
    # These hold labels, which begin with the key.
    yield Deal.objects.filter(subject__startswith=key, **theirs).exists()
    yield Lot.objects.filter(item__startswith=key, deal__adventurer__campaign=campaign).exists()
    yield Entry.objects.filter(Q(old__startswith=key) | Q(new__startswith=key), **theirs).exists()
    for outing in campaign.outings.exclude(table=None) if section == "items" else ():
        # Its summary will be filled in from the table, or can be again.
        if outing.table and key.encode() in bytes(outing.table.scenario):
            found = departure.read_table(outing.table)
            brought = found[0].party.values() if found else ()
            yield not outing.settled or any(key in home.items for home in brought)
