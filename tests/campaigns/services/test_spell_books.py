"""The pack's items at market (P7.2, P7.3)."""

import pytest

from campaigns.models import Campaign
from campaigns.services import market
from campaigns.services.prices import Prices
from tests.support.campaigns.playing import correct, deal, owned, refused

pytestmark = pytest.mark.rule("house/spell-books")

WHOLE, THUMBED = "book_of_aer~blink~gust~lightning~spark", "book_of_aer~gust"


def switched(campaign, *rules):
    for rule in rules:
        campaign.switches.create(rule=rule)
    return Campaign.objects.get(pk=campaign.pk)


def test_the_shelves_follow_the_switches(campaign):
    wares = {"book_of_aer", "chaos_scroll_of_ruin", "dwarven_stout", "dreamleaf", "garnet"}
    assert wares.isdisjoint(Prices(campaign).wares)
    campaign = switched(campaign, "spell_books", "foreign_scrolls", "drunk", "high")
    assert wares <= Prices(campaign).wares.keys()


@pytest.mark.parametrize(("book", "gold"), [(WHOLE, 150), (THUMBED, 60)])
def test_a_book_is_traded_and_sold_whole(campaign, book, gold):
    campaign = switched(campaign, "spell_books", "selling")
    market.restock(campaign, {"book_of_aer": {"price": 300}})
    correct(campaign, "barbarian", give=[book])
    with refused("no longer has"):
        deal(campaign, "barbarian", gives=("book_of_aer~spark",), gold=-60)
    deal(campaign, "barbarian", gives=(book,), partner="dwarf")
    assert book in owned(campaign, "dwarf")
    deal(campaign, "dwarf", gives=(book,), gold=-gold)
    assert book not in owned(campaign, "dwarf")
