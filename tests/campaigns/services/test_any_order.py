"""What holds whatever is done, in whatever order."""

import random
from collections import Counter

import pytest

from campaigns.models import Attendance, Deal, Status
from campaigns.services import departure, market, preparation, roster, settling
from campaigns.services.chronicle import Refused
from campaigns.services.summary import NOT_TAKEN, Part
from tests.support.campaigns import playing
from tqt.dungeon.rules.heroic.states.addiction import VIAL

pytestmark = pytest.mark.slow

ITEMS = (VIAL, VIAL, "dagger", "sling", "iron_cap")
FATES = [*Attendance.Fate.values, *["survived"] * 10]


def moves(campaign, chance, people):
    pick, kinds = chance.choice, [*campaign.content.usual_party, "knight"]
    kind, other, item, player = pick(kinds), pick(kinds), pick(ITEMS), pick([None, None, *people])
    latest, price = campaign.outings.count(), campaign.content.items[item].price

    def part():
        return Part(
            pick(FATES), pick((1, 2)), pick((1, 3)), 2, chance.randint(-20, 300),
            (pick(ITEMS),), (pick(ITEMS),), chance.random() < 0.3,
            pick(("fumble", "6", NOT_TAKEN)), pick((0, 1, 2)), chance.random() < 0.05,
        )  # fmt: skip

    def night():
        parts = {each.kind: part() for each in playing.party(campaign)}
        playing.night(campaign, rested=chance.random() < 0.8, rescue=chance.random() < 0.3, **parts)
        once, number = playing.sheets(campaign), campaign.outings.count()
        if chance.random() < 0.5:
            try:
                settling.reverse(campaign, number)
                playing.night(campaign)
            except Refused as refusal:
                pytest.fail(str(refusal))
            assert playing.sheets(campaign) == once

    def answer():
        if waiting := Deal.objects.filter(state__in=market.WAITING).first():
            market.answer(campaign, waiting.pk, agree=True, player=player)

    return [
        night,
        night,
        answer,
        lambda: settling.reverse(campaign, latest),
        lambda: preparation.approve(campaign),
        lambda: departure.set_out(campaign, on_paper=True),
        lambda: departure.call_off(campaign, latest),
        lambda: roster.swap(campaign, kind, pick(("", other)), player),
        lambda: preparation.dose(campaign, kind, drinks=True, player=player),
        lambda: preparation.pack(campaign, kind, [], player),
        lambda: playing.deal(campaign, kind, player, gets=(item,), gold=price),
        lambda: playing.deal(campaign, kind, player, gives=(item,), gold=-(price // 2)),
        lambda: playing.deal(campaign, kind, player, gives=(item,), gold=-30, partner=other),
        lambda: playing.correct(campaign, kind, status=pick(("fit", *Status.values))),
        lambda: playing.correct(campaign, kind, [item], gold=pick((0, 200)), stage=pick(range(4))),
    ]


def check_the_books(campaign):
    for each in campaign.adventurers.prefetch_related("entries", "belongings"):
        gold, items = 0, Counter(each.sheet.items)
        for line in each.entries.all():
            if line.what == "gold":
                gold += int(line.new) - int(line.old)
            elif line.what == "item":
                items[line.new or line.old] += 1 if line.new else -1
        assert each.gold == gold >= 0
        assert items == Counter(belonging.item for belonging in each.belongings.all())
        assert each.status == "fit" or not (each.in_party or each.in_reserve)
        assert bool(each.away) == (each.status in ("convalescing", "rehabilitation"))


@pytest.mark.parametrize("seed", range(6))
def test_the_books_balance_and_a_refusal_changes_nothing(campaign, ana, ben, seed):
    chance, refusals = random.Random(seed), 0
    for _step in range(80):
        before = playing.everything()
        try:
            chance.choice(moves(campaign, chance, [ana, ben]))()
        except Refused:
            refusals += 1
            assert playing.everything() == before
        check_the_books(campaign)
    assert 0 < refusals < 70
