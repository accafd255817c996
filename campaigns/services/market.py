"""Buying, selling, bartering and trading (18.2, 18.3)."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.models import Adventurer, Campaign, Deal, Entry, Lot, Player, Status, Ware
from campaigns.services import market_services
from campaigns.services.chronicle import Amendment, Refused, writing
from campaigns.services.preconditions import adventurer_for, require_time_to_spare
from campaigns.services.prices import Prices
from tqt.dungeon.model import copies
from tqt.dungeon.model.cards import Item

WAITING = (Deal.State.PARTNER, Deal.State.WARLOCK)
IN_TOWN = (Status.FIT, Status.CONVALESCING)
MOST_WAITING = 10


@dataclass(frozen=True)
class Terms:
    gives: tuple[str, ...] = ()
    gets: tuple[str, ...] = ()
    gold: int = 0
    """Paid, or if negative received."""
    partner: str = ""
    """An adventurer, or else the market."""
    haggling: bool = False
    """The gold is an offer. Otherwise it is the price that the page showed."""
    service: str = ""
    """In place of any items: a `Deal.Service`, done to `subject`."""
    subject: str = ""


def usual_price(item: Item) -> int:
    """The item's price in a new campaign's market, or 0 if that does not sell it."""
    sold = item.deck in ("equipment", "potion") or (item.switch and item.deck == "scroll")
    return item.price if sold else 0


def stock_up(campaign: Campaign) -> None:
    Ware.objects.bulk_create(
        Ware(campaign=campaign, item=id, price=item.price)
        for id, item in campaign.content.items.items()
        if usual_price(item)
    )


def restock(campaign: Campaign, changes: Mapping[str, Mapping[str, int | None] | None]) -> None:
    """Set each item's price, stock or both. None withdraws it from sale."""
    with writing(campaign):
        for item, values in changes.items():
            if values is None:
                campaign.wares.filter(item=item).delete()
            else:
                new = {"price": campaign.content.items[item].price, **values}
                campaign.wares.update_or_create(item=item, defaults=values, create_defaults=new)


def propose(
    campaign: Campaign, kind: str, terms: Terms, nonce: str, player: Player | None = None
) -> Deal:
    """Make a deal, or leave it waiting for those who must agree. `nonce` names its form."""
    with writing(campaign):
        adventurer = adventurer_for(campaign, kind, player)
        require_time_to_spare(campaign, player)
        partner = campaign.adventurers.get(kind=terms.partner) if terms.partner else None
        _check(campaign, adventurer, partner, terms)
        state = _who_must_agree(campaign, adventurer, partner, terms, player)
        deal = adventurer.deals.create(
            partner=partner,
            gold=terms.gold,
            state=state,
            ticket=nonce,
            service=terms.service,
            subject=terms.subject,
        )
        Lot.objects.bulk_create(
            Lot(deal=deal, item=item, given=given)
            for given, items in ((True, terms.gives), (False, terms.gets))
            for item in items
        )
        with transaction.atomic():
            # One that must wait is only tried, so that an impossible deal is refused at once.
            _carry_out(campaign, deal)
            transaction.set_rollback(state in WAITING)
        return deal


def _check(
    campaign: Campaign, adventurer: Adventurer, partner: Adventurer | None, terms: Terms
) -> None:
    if partner == adventurer:
        raise Refused(_("It takes two to trade."))
    if terms.service or terms.subject:
        mixed = partner or terms.gives or terms.gets
        if mixed or not market_services.is_known(campaign, terms.service, terms.subject):
            raise Refused(_("The market offers no such service."))
    elif not (terms.gives or terms.gets or (partner and terms.gold)):
        raise Refused(_("Nothing would change hands."))
    if not all(copies.is_known(campaign.content, each) for each in (*terms.gives, *terms.gets)):
        raise Refused(_("There is no such item."))
    if not partner:
        _require_stock(campaign, terms.gets)
        fair = _fair_price(campaign, terms)
        if terms.gold != fair and not terms.haggling:
            raise Refused(_("The price has changed. It is now %s gold.") % campaign.gold(abs(fair)))


def _fair_price(campaign: Campaign, terms: Terms) -> int:
    prices = Prices(campaign)
    if terms.service:
        return market_services.price(prices, terms.service, terms.subject)
    return prices.balance(terms.gives, terms.gets)


def _who_must_agree(
    campaign: Campaign,
    adventurer: Adventurer,
    partner: Adventurer | None,
    terms: Terms,
    player: Player | None,
) -> str:
    if not player:
        return Deal.State.DONE
    for party in filter(None, (adventurer, partner)):
        if party.status not in IN_TOWN:
            message = _("%(who)s cannot come to market: %(status)s.")
            raise Refused(message % {"who": party, "status": party.get_status_display()})
    if adventurer.deals.filter(state__in=WAITING).count() >= MOST_WAITING:
        raise Refused(_("Too many of your deals are waiting for an answer."))
    if partner and partner.player_id not in (None, player.pk):
        return Deal.State.PARTNER
    if partner:
        unusual = partner.player_id is None
    elif not campaign.market_open:
        raise Refused(_("The market is closed."))
    else:
        unusual = terms.gold < _fair_price(campaign, terms)
    return Deal.State.WARLOCK if unusual or campaign.approval else Deal.State.DONE


def answer(campaign: Campaign, pk: int, *, agree: bool, player: Player | None = None) -> Deal:
    """The EW may answer for anybody, and whoever proposed a deal may withdraw it."""
    with writing(campaign):
        deal = Deal.objects.get(pk=pk, adventurer__campaign=campaign)
        if deal.state not in WAITING:
            raise Refused(_("That deal is closed: %s.") % deal.get_state_display())
        partner = deal.partner if deal.state == Deal.State.PARTNER else None
        if player and not (partner and partner.player_id == player.pk):
            if agree or deal.adventurer.player_id != player.pk:
                raise Refused(_("That deal is not waiting for you."))
            deal.state = Deal.State.WITHDRAWN
        elif not agree:
            deal.state = Deal.State.DECLINED
        elif player and campaign.approval:
            deal.state = Deal.State.WARLOCK
        else:
            _carry_out(campaign, deal)
            deal.state = Deal.State.DONE
        deal.save()
        return deal


def withdraw_waiting_deals(campaign: Campaign) -> None:
    deals = Deal.objects.filter(adventurer__campaign=campaign, state__in=WAITING)
    deals.update(state=Deal.State.WITHDRAWN)


def _carry_out(campaign: Campaign, deal: Deal) -> None:
    gives, gets = deal.gives, deal.gets
    adventurer = campaign.adventurers.get(pk=deal.adventurer_id)
    if deal.service:
        market_services.carry_out(adventurer, deal)
        return
    if deal.partner_id:
        partner = campaign.adventurers.get(pk=deal.partner_id)
        _exchange(Amendment(adventurer, Entry.Reason.TRADE), gives, gets, deal.gold)
        _exchange(Amendment(partner, Entry.Reason.TRADE), gets, gives, -deal.gold)
        return
    _require_stock(campaign, gets)
    reasons = Entry.Reason
    reason = reasons.BARTER if gives and gets else reasons.SELL if gives else reasons.BUY
    _exchange(Amendment(adventurer, reason), gives, gets, deal.gold)
    for ware in campaign.wares.filter(item__in=[*gives, *gets]):
        if ware.stock is not None:
            ware.stock += gives.count(ware.item) - gets.count(ware.item)
            ware.save()


def _exchange(amendment: Amendment, gives: list[str], gets: list[str], gold: int) -> None:
    with amendment:
        amendment.adventurer.gold -= gold
        for item in gives:
            _require_tradeable(amendment.adventurer, item)
            amendment.part_with(item)
        for item in gets:
            amendment.give(item)


def _require_tradeable(adventurer: Adventurer, item: str) -> None:
    if item in adventurer.starting_equipment and item not in adventurer.tradeable:
        message = _("%(who)s cannot part with starting equipment: %(item)s (P6.2).")
        raise Refused(message % {"who": adventurer, "item": adventurer.campaign.item_name(item)})


def _require_stock(campaign: Campaign, items: Iterable[str]) -> None:
    stock = {id: ware.stock for id, ware in Prices(campaign).wares.items()}
    for item, wanted in Counter(items).items():
        if item not in stock:
            raise Refused(_("That is not for sale: %s.") % campaign.item_name(item))
        if (left := stock[item]) is not None and left < wanted:
            raise Refused(_("That is sold out: %s.") % campaign.item_name(item))
