"""The market: its wares, bartering, and the EW's stock list."""

from collections import Counter
from dataclasses import dataclass

from django import forms
from django.contrib import messages
from django.db.models import F, Q
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Adventurer, Campaign, Deal, Ware
from campaigns.pages import actions
from campaigns.pages.access import page
from campaigns.pages.forms import (
    ItemsField,
    attempt,
    edited,
    gold_field,
    remember_initials,
    ticks,
)
from campaigns.pages.viewer import Viewer
from campaigns.services import market, market_services
from campaigns.services.prices import Prices
from tqt.dungeon.home_sheet import follower_at_home
from tqt.dungeon.model.cards import Item, unretired
from tqt.dungeon.rules.house.campaign import enchanting, followers
from tqt.dungeon.views.sheets import SheetView
from tqt.site.forms import posted
from tqt.site.sorting import alphabetical

AISLES = {
    "weapon": _("Weapons"),
    "armor": _("Armor"),
    "shield": _("Shields"),
    "helmet": _("Helmets"),
    "trinket": _("Tools and trinkets"),
    "pack": _("Potions and supplies"),
}


@dataclass(frozen=True)
class DealRow:
    deal: Deal
    adventurer: Adventurer
    partner: Adventurer | None
    side: Adventurer
    """Who gives, gets and pays: the reader's own, if one of the two is."""
    gives: list[str]
    gets: list[str]
    gold: int
    may_agree: bool
    service: str


def open_deals(viewer: Viewer) -> list[DealRow]:
    """The deals that wait for an answer. A player also sees their latest if it was declined."""
    campaign, player = viewer.campaign, viewer.player
    deals = Deal.objects.filter(adventurer__campaign=campaign)
    wanted = Q(state__in=market.WAITING)
    if player:
        deals = deals.filter(Q(adventurer__player=player) | Q(partner__player=player))
        latest = deals.filter(adventurer__player=player).order_by("-pk").values("pk")[:1]
        since = ~Q(adventurer__campaign__outings__created__gt=F("created"))
        wanted |= Q(state=Deal.State.DECLINED, pk__in=latest) & since
    roster = {adventurer.pk: adventurer for adventurer in viewer.roster}
    rows = []
    for deal in deals.filter(wanted).prefetch_related("lots"):
        partner = roster[deal.partner_id] if deal.partner_id else None
        asked = deal.state == Deal.State.PARTNER and partner and partner.player == player
        gives, gets = ([*map(campaign.item_name, items)] for items in (deal.gives, deal.gets))
        may_agree = not player or bool(asked)
        who, service = roster[deal.adventurer_id], market_services.describe(campaign, deal)
        terms = who, gives, gets, deal.gold
        if player and partner and who.player != player:
            terms = partner, gets, gives, -deal.gold
        rows.append(DealRow(deal, who, partner, *terms, may_agree, service))
    return rows


def _shoppers(viewer: Viewer) -> tuple[list[Adventurer], Adventurer | None]:
    shoppers = [each for each in viewer.mine if each.status in market.IN_TOWN or not viewer.player]
    asked = (each for each in shoppers if each.kind == viewer.request.GET.get("who"))
    return shoppers, next(asked, shoppers[0] if shoppers else None)


def _hirelings(campaign: Campaign) -> list[tuple[SheetView, int]]:
    content = campaign.content
    sheets = followers.for_hire(content) if followers.rule.id in campaign.rules else {}
    return [(follower_at_home(content, kind), s.price) for kind, s in unretired(sheets).items()]


def _enchantments(prices: Prices, shopper: Adventurer | None) -> list[tuple[str, Item, int]]:
    if not (shopper and enchanting.rule.id in prices.campaign.rules):
        return []
    return [
        (label, prices.campaign.card(label), enchanting.fee(prices.listed(label)))
        for label in market_services.enchantable(shopper)
    ]


@page
def market_page(viewer: Viewer) -> HttpResponse:
    campaign, prices = viewer.campaign, Prices(viewer.campaign)
    shoppers, shopper = _shoppers(viewer)
    owned = Counter(shopper.tradeable if shopper else ())
    last = campaign.outings.last()
    wares = sorted(prices.wares.values(), key=lambda ware: ware.price)
    return viewer.render(
        "market",
        shoppers=shoppers,
        shopper=shopper,
        no_rest=last and last.settled and not last.rested,
        aisles=[
            (slot, name, found)
            for slot, name in AISLES.items()
            if (found := [ware for ware in wares if ware.card.slot == slot])
        ],
        pack=[
            (id, campaign.card(id), count, prices.resale(id), -prices.resale(id))
            for id, count in owned.items()
        ],
        hirelings=_hirelings(campaign),
        enchantments=_enchantments(prices, shopper),
        partners=[
            each
            for each in viewer.roster
            if each != shopper and (each.status in market.IN_TOWN or not viewer.player)
        ],
        deals=open_deals(viewer),
    )


class BarterForm(forms.Form):
    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        super().__init__(data)
        self.fields |= {"gives": ItemsField(campaign), "gets": ItemsField(campaign)}
        for name in ("pays", "asks"):
            self.fields[name] = gold_field(campaign, label=_("Gold"), required=False)


@page
def barter(viewer: Viewer) -> HttpResponse:
    campaign, prices = viewer.campaign, Prices(viewer.campaign)
    shopper = _shoppers(viewer)[1]
    if shopper is None:
        return redirect(viewer.url("market"))
    partner = next((a for a in viewer.roster if a.kind == viewer.request.GET.get("with")), None)
    form = BarterForm(posted(viewer.request), campaign)

    def propose() -> None:
        given = form.cleaned_data
        gives, gets = tuple(given["gives"]), tuple(given["gets"])
        gold = (given["pays"] or 0) - (given["asks"] or 0)
        named = given["pays"] is not None or given["asks"] is not None
        if not (partner or named) and prices.wares.keys() >= set(gets):
            gold = prices.balance(gives, gets)
        terms = market.Terms(gives, gets, gold, partner.kind if partner else "", haggling=True)
        actions.propose(viewer, shopper.kind, terms)

    if attempt(form, propose):
        return redirect(f"{viewer.url('market')}?who={shopper.kind}")
    theirs = (
        partner.tradeable
        if partner
        else sorted(
            (i for i, w in prices.wares.items() if w.stock != 0),
            key=lambda id: alphabetical(campaign.item_name(id)),
        )
    )
    gives = ticks(campaign, shopper.tradeable, form["gives"])
    gets = ticks(campaign, theirs, form["gets"])
    return viewer.render(
        "barter",
        form=form,
        shopper=shopper,
        partner=partner,
        gives=[(*box, prices.resale(box[0])) for box in gives],
        gets=[(*box, getattr(prices.wares.get(box[0]), "price", 0)) for box in gets],
    )


class WareForm(forms.Form):
    sold = forms.BooleanField(required=False)
    stock = forms.IntegerField(min_value=0, max_value=9999, required=False)

    def __init__(
        self, data: QueryDict | None, campaign: Campaign, id: str, ware: Ware | None
    ) -> None:
        card = campaign.card(id)
        initial = {"sold": bool(ware), "price": (ware or card).price, "stock": ware and ware.stock}
        super().__init__(data, prefix=id, initial=initial)
        self.fields["price"] = gold_field(campaign)
        remember_initials(self)
        self.item, self.card = id, card
        for name, label in (("price", _("Price of %s")), ("stock", _("Stock of %s"))):
            self.fields[name].widget.attrs["aria-label"] = label % gettext(card.name)
        self.fields["stock"].widget.attrs["placeholder"] = "∞"

    def change(self) -> dict[str, int | None] | None:
        values = self.cleaned_data if "sold" in self.changed_data else edited(self)
        numbers = {name: value for name, value in values.items() if name != "sold"}
        return numbers if self.cleaned_data["sold"] else None


@page
def stock(viewer: Viewer) -> HttpResponse:
    campaign, data = viewer.campaign, posted(viewer.request)
    wares = Prices(campaign).wares
    rows = [
        WareForm(data, campaign, id, wares.get(id))
        for id, card in campaign.content.items.items()
        if card.deck != "monster" and campaign.allows(card)
    ]
    form = forms.Form(data)

    def store() -> None:
        market.restock(campaign, {row.item: row.change() for row in rows if row.has_changed()})

    if all([row.is_valid() for row in rows]) and attempt(form, store):  # noqa: C419
        messages.success(viewer.request, _("Saved."))
        return redirect(viewer.url("market"))
    aisles = [(name, [row for row in rows if row.card.slot == s]) for s, name in AISLES.items()]
    return viewer.render("stock", form=form, aisles=aisles, faulty=any(r.errors for r in rows))
