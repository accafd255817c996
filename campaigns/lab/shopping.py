"""The bots at the market (18.3). The party shares its gold, and buys at the listed prices."""

from collections.abc import Iterator

from campaigns.models import Adventurer, Campaign
from campaigns.services import market
from campaigns.services.market import Terms
from campaigns.services.prices import Prices
from tqt.dungeon.bots.party.supplies import restores
from tqt.dungeon.lab import gear_worth
from tqt.dungeon.model import copies

FIRST_POTIONS, MOST_POTIONS = 1, 2
"""Healing potions for each: before any gear is bought, and with what is left afterwards."""
SMALLEST_GAIN = 0.5
"""Gear that adds less is not worth its price, in the units of `gear_worth`."""


def shop(campaign: Campaign) -> None:
    _pass_on_spares(campaign)
    _stock_potions(campaign, FIRST_POTIONS)
    while purchase := max(_upgrades(campaign), key=lambda each: each[0], default=None):
        _buy(campaign, *purchase[1:])
        _pass_on_spares(campaign)
    _stock_potions(campaign, MOST_POTIONS)


def _party(campaign: Campaign) -> list[Adventurer]:
    return list(campaign.adventurers.filter(in_party=True).prefetch_related("belongings"))


def _items(adventurer: Adventurer) -> list[str]:
    return [belonging.item for belonging in adventurer.belongings.all()]


def _gain(adventurer: Adventurer, item: str) -> float:
    return gear_worth.gain(adventurer.campaign.content, adventurer.sheet, _items(adventurer), item)


def _deal(campaign: Campaign, adventurer: Adventurer, terms: Terms) -> None:
    market.propose(campaign, adventurer.kind, terms, f"lab-{campaign.edition}")


def _pass_on_spares(campaign: Campaign) -> None:
    """Each goes to the friend who gains most by it, or else to the market."""
    while spare := next(_spares(campaign), None):
        owner, label = spare
        item = copies.card_of(label)
        taker = max(_party(campaign), key=lambda each: _gain(each, item))
        if _gain(taker, item) > 0:
            _deal(campaign, owner, Terms(gives=(label,), partner=taker.kind))
        else:
            _deal(campaign, owner, Terms(gives=(label,), gold=-Prices(campaign).resale(label)))


def _spares(campaign: Campaign) -> Iterator[tuple[Adventurer, str]]:
    for each in _party(campaign):
        for place in gear_worth.spare(campaign.content, each.sheet, _items(each)):
            if each.labels[place] in each.tradeable:
                yield each, each.labels[place]


def _upgrades(campaign: Campaign) -> Iterator[tuple[float, Adventurer, str]]:
    """All that the party can afford, each with its gain for a coin."""
    party = _party(campaign)
    purse = sum(each.gold for each in party)
    for item, ware in Prices(campaign).wares.items():
        for each in party if ware.price <= purse else ():
            if (gain := _gain(each, item)) >= SMALLEST_GAIN:
                yield gain / max(1, ware.price), each, item


def _stock_potions(campaign: Campaign, each: int) -> None:
    """Evenly shared, and bought until everybody has so many."""
    cards = campaign.content.items
    heals = {id for id, item in cards.items() if item.deck == "potion" and restores(item) > 1}
    wares = [ware for id, ware in Prices(campaign).wares.items() if id in heals]
    ware = min(wares, key=lambda ware: ware.price / restores(cards[ware.item]), default=None)

    def potions(adventurer: Adventurer) -> list[str]:
        return [label for label in adventurer.tradeable if copies.card_of(label) in heals]

    while True:
        party = sorted(_party(campaign), key=lambda adventurer: len(potions(adventurer)))
        poorest, richest = party[0], party[-1]
        if len(potions(richest)) > len(potions(poorest)) + 1:
            _deal(campaign, richest, Terms(gives=(potions(richest)[0],), partner=poorest.kind))
        elif ware and len(potions(poorest)) < each and ware.price <= sum(a.gold for a in party):
            _buy(campaign, poorest, ware.item)
        else:
            return


def _buy(campaign: Campaign, buyer: Adventurer, item: str) -> None:
    price = Prices(campaign).wares[item].price
    lacking = price - buyer.gold
    for friend in _party(campaign):
        if friend != buyer and (share := min(lacking, friend.gold)) > 0:
            _deal(campaign, friend, Terms(gold=share, partner=buyer.kind))
            lacking -= share
    _deal(campaign, buyer, Terms(gets=(item,), gold=price))
