"""Keeps campaigns in step with their owner's compendium."""

from collections.abc import Iterator

from django.db.models import F, Q
from django.utils.translation import gettext as _

from adventures.content.store import Ref, card_in, plays_alike
from campaigns.models import Adventurer, Belonging, Campaign, Deal, Entry, Follower, Lot, Status
from campaigns.services import departure, diagram, market, retired_reserve, roster
from campaigns.services.chronicle import Amendment
from tqt.accounts.models import Account
from tqt.dungeon.model.cards import Item, printed
from tqt.dungeon.model.content import Content


def follow(owner: Account, before: Content, after: Content, **_signal: object) -> None:
    """Apply a change of the compendium to the campaigns that have no full cards of their own."""
    for campaign in owner.campaigns.all():
        if not (cards := campaign.file_cards).complete:
            refit(campaign, cards.over(before), cards.over(after))


def refit(campaign: Campaign, before: Content, after: Content) -> None:
    """Update a campaign for changed cards. What the EW or play has changed is left alone."""
    Campaign.objects.filter(pk=campaign.pk).update(edition=F("edition") + 1)
    campaign.refresh_from_db()
    for adventurer in campaign.adventurers.all():
        if adventurer.kind in after.sheets:
            _refit(adventurer, before, after)
        elif adventurer.kind in before.sheets:
            adventurer.delete()
    present = list(campaign.adventurers.values_list("pk", flat=True))
    roster.enlist(campaign)
    for newcomer in campaign.adventurers.exclude(pk__in=present):
        with Amendment(newcomer, Entry.Reason.CARDS) as amendment:
            amendment.write("cards", "", "yes")
    retired_reserve.clear(campaign)
    for id in dict.fromkeys((*before.items, *after.items)):
        _reprice(campaign, id, before.items.get(id), after.items.get(id))


def users(owner: Account, ref: Ref, **_signal: object) -> list[str]:
    following = (each for each in owner.campaigns.all() if not each.file_cards.complete)
    needing = (c for c in following if ref not in c.file_cards.cards and any(_needs(c, *ref)))
    return [campaign_in_words(each.name, each.discarded) for each in needing]


def campaign_in_words(name: str, discarded: bool) -> str:
    return (_("the deleted campaign “%s”") if discarded else _("the campaign “%s”")) % name


def hidden_adventures(owner: Account, **_signal: object) -> set[str]:
    return diagram.secret_maps(owner.campaigns.filter(discarded=False))


def _has_past(adventurer: Adventurer) -> bool:
    played = adventurer.attendances.filter(in_party=True).exists()
    return played or adventurer.entries.exclude(reason=Entry.Reason.CARDS).exists()


def _refit(adventurer: Adventurer, before: Content, after: Content) -> None:
    new = after.sheets[adventurer.kind]
    old = before.sheets.get(adventurer.kind, new)
    if not (names := _changes(adventurer, before, after)):
        return
    with Amendment(adventurer, Entry.Reason.CARDS, ", ".join(names)) as amendment:
        amendment.write("cards", "yes", "yes")
        for name in ("lp", "mp") if adventurer.status != Status.DEAD else ():
            value, most = getattr(adventurer, name), getattr(new, name)
            if getattr(old, name) != most and (value == getattr(old, name) or value > most):
                setattr(adventurer, name, most)
    away = adventurer.in_party and adventurer.campaign.outings.filter(settled=False).exists()
    if old.items != new.items and not (away or _has_past(adventurer)):
        adventurer.belongings.all().delete()
        roster.equip(adventurer)


def _changes(adventurer: Adventurer, before: Content, after: Content) -> list[str]:
    """The names of their cards that have other values. A portrait is not one."""
    refs = [("sheets", adventurer.kind)]
    refs += [("abilities", id) for id in after.sheets[adventurer.kind].abilities]
    refs += [("items", printed(each.item)) for each in adventurer.belongings.all()]
    refs += [("sheets", each.sheet) for each in adventurer.followers.all()]
    pairs = ((card_in(before, ref), card_in(after, ref)) for ref in dict.fromkeys(refs))
    return [_(new.name) for old, new in pairs if old and new and not plays_alike(old, new)]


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
