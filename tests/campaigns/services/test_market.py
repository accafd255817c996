"""Buying, selling, bartering and trading."""

import pytest

from campaigns.services import market
from tests.support.campaigns.playing import correct, deal, owned, refused, set_out, who


@pytest.fixture(autouse=True)
def stalls(campaign):
    correct(campaign, "barbarian", gold=100)
    market.restock(campaign, {"dagger": {"price": 60, "stock": 1}, "claymore": {"price": 401}})


def purse(campaign, kind="barbarian"):
    return who(campaign, kind).gold, owned(campaign, kind)


@pytest.mark.rule("18.2", "18.3")
def test_gold_buys_what_the_ew_offers_at_the_ews_price(campaign, ana):
    market.restock(campaign, {"sling": None})
    with refused("not for sale"):
        deal(campaign, "barbarian", ana, gets=("sling",), gold=70)
    with refused("now 60 gold"):
        deal(campaign, "barbarian", ana, gets=("dagger",), gold=1)
    deal(campaign, "barbarian", ana, gets=("dagger",), gold=60)
    assert purse(campaign) == (40, ["claymore", "dagger"])
    with refused("sold out"):
        deal(campaign, "barbarian", ana, gets=("dagger",), gold=60)
    with refused("has 40 gold, and that takes 100"):
        deal(campaign, "barbarian", ana, gets=("lantern",), gold=100)


@pytest.mark.rule("18.3")
def test_a_barter_counts_what_is_given_at_half_price(campaign, ana):
    deal(campaign, "barbarian", ana, gives=("claymore",), gets=("dagger",), gold=-140)
    assert purse(campaign) == (240, ["dagger"])
    with refused("no longer has"):
        deal(campaign, "barbarian", ana, gives=("claymore",), gold=-200)


@pytest.mark.rule("18.3")
def test_a_trade_needs_the_partners_word(campaign, ana, ben):
    offer = deal(campaign, "barbarian", ana, gets=("iron_cap",), gold=30, partner="dwarf")
    assert purse(campaign) == (100, ["claymore"])
    with refused("not waiting for you"):
        market.answer(campaign, offer.pk, agree=True, player=ana)
    market.answer(campaign, offer.pk, agree=True, player=ben)
    assert purse(campaign) == (70, ["claymore", "iron_cap"])
    assert purse(campaign, "dwarf") == (30, ["mattock"])
    with refused("closed"):
        market.answer(campaign, offer.pk, agree=True, player=ben)


def test_haggling_and_taking_from_the_reserve_wait_for_the_ew(campaign, ana):
    cheap = deal(campaign, "barbarian", ana, gets=("dagger",), gold=5, haggling=True)
    raid = deal(campaign, "barbarian", ana, gets=("sabre",), partner="spellblade")
    assert purse(campaign) == (100, ["claymore"])
    market.answer(campaign, raid.pk, agree=False)
    market.answer(campaign, cheap.pk, agree=True)
    assert purse(campaign) == (95, ["claymore", "dagger"])


def test_approval_cannot_spend_the_same_gold_twice(campaign, ana):
    campaign.approval = True
    campaign.save()
    first = deal(campaign, "barbarian", ana, gets=("dagger",), gold=60)
    second = deal(campaign, "barbarian", ana, gets=("lantern",), gold=100)
    market.answer(campaign, first.pk, agree=True)
    with refused("has 40 gold"):
        market.answer(campaign, second.pk, agree=True)


@pytest.mark.rule("18.3")
def test_there_is_no_dealing_during_an_adventure(campaign, ana, ben):
    offer = deal(campaign, "barbarian", ana, gold=30, partner="dwarf")
    set_out(campaign, on_paper=True)
    with refused("on an adventure"):
        deal(campaign, "barbarian", ana, gets=("dagger",), gold=60)
    with refused("closed"):
        market.answer(campaign, offer.pk, agree=True, player=ben)


def test_a_closed_market_serves_only_the_ew(campaign, ana):
    campaign.market_open = False
    campaign.save()
    with refused("market is closed"):
        deal(campaign, "barbarian", ana, gets=("dagger",), gold=60)
    assert deal(campaign, "barbarian", gets=("dagger",), gold=60).state == "done"
