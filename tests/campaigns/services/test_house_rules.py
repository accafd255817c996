"""The house-rule pack between adventures (P6)."""

import pytest

from campaigns.services import market, settling, switching
from campaigns.services.prices import Prices
from campaigns.services.summary import Part
from campaigns.transfer import checks, exporting, importing
from tests.support.campaigns.playing import (
    correct,
    deal,
    drafted,
    form_in,
    night,
    owned,
    refused,
    set_out,
    who,
)
from tests.support.saves.sample_campaign import play

POTION = "healing_draught"
ALL = ("followers", "starting_equipment", "selling", "enchanting", "perishables", "small_gold")


def labels(campaign, kind):
    return sorted(who(campaign, kind).labels)


def hired(campaign, kind):
    return [follower.sheet for follower in who(campaign, kind).followers.all()]


def hire(campaign, player=None):
    return deal(campaign, "dwarf", player, service="hire", subject="linkboy", gold=60)


@pytest.mark.rule("house/mercenaries")
@pytest.mark.parametrize(
    ("adventures", "rank", "most"),
    [(2, "Novice", 1), (3, "Champion", 2), (6, "Veteran", 3), (9, "Master", 4), (20, "Master", 4)],
)
def test_rank_limits_the_followers(campaign, ben, adventures, rank, most):
    correct(campaign, "dwarf", gold=600, adventures=adventures)
    with refused("switched off"):
        hire(campaign, ben)
    switching.set_usual(campaign, ["followers"])
    for _each in range(most):
        hire(campaign, ben)
    with refused(f"as many followers as a {rank}"):
        hire(campaign, ben)
    assert who(campaign, "dwarf").gold == 600 - 60 * most


def test_hiring_is_a_deal_like_any_other(campaign, ana, ben):
    switching.set_usual(campaign, ["followers"])
    with refused("has 0 gold"):
        hire(campaign, ben)
    correct(campaign, "dwarf", gold=60)
    with refused("not your adventurer"):
        hire(campaign, ana)
    with refused("price has changed"):
        deal(campaign, "dwarf", ben, service="hire", subject="sellsword", gold=60)
    with refused("no such service"):
        deal(campaign, "dwarf", ben, service="hire", subject="wizard")
    campaign.approval = True
    campaign.save()
    waiting = hire(campaign, ben)
    assert hired(campaign, "dwarf") == []
    market.answer(campaign, waiting.pk, agree=True)
    assert hired(campaign, "dwarf") == ["linkboy"]
    deal(campaign, "dwarf", service="dismiss", subject="linkboy")
    assert (hired(campaign, "dwarf"), who(campaign, "dwarf").gold) == ([], 0)


@pytest.mark.rule("house/mercenaries")
@pytest.mark.parametrize("part", [Part(fallen=("linkboy",)), Part(fate="dead")])
def test_a_lost_follower_returns_when_the_summary_is_taken_back(campaign, part):
    switching.set_usual(campaign, ["followers"])
    correct(campaign, "dwarf", gold=60)
    hire(campaign)
    night(campaign, dwarf=part)
    assert hired(campaign, "dwarf") == []
    settling.reverse(campaign, 1)
    assert hired(campaign, "dwarf") == ["linkboy"]
    assert drafted(campaign).summary.parts["dwarf"].fallen == part.fallen


@pytest.mark.rule("house/starting-equipment")
def test_starting_equipment_is_kept_until_a_champion_cashes_it_in(campaign):
    switching.set_usual(campaign, ["starting_equipment"])
    with refused("starting equipment"):
        deal(campaign, "dwarf", gives=("mattock",), gold=-50)
    with refused("starting equipment"):
        deal(campaign, "wizard", gets=("mattock",), partner="dwarf")
    correct(campaign, "dwarf", give=["mattock"])
    deal(campaign, "dwarf", gives=("mattock",), partner="wizard")
    for won in (True, False, True):
        night(campaign, won=won)
    assert owned(campaign, "dwarf") == ["iron_cap", "mattock"]
    night(campaign)
    assert (owned(campaign, "dwarf"), who(campaign, "dwarf").gold) == ([], 50 + 60)
    assert owned(campaign, "barbarian") == ["claymore"]
    assert owned(campaign, "wizard") == ["liquid_silver", "mattock"]
    settling.reverse(campaign, 4)
    dwarf = who(campaign, "dwarf")
    assert (sorted(dwarf.labels), dwarf.gold, dwarf.adventures) == (["iron_cap", "mattock"], 0, 2)


@pytest.mark.rule("house/selling")
@pytest.mark.parametrize(("rules", "label", "paid"), [(["selling"], "+used", 30), ([], "", 76)])
def test_a_used_item_sells_for_a_fifth_rounded_down(campaign, rules, label, paid):
    switching.set_usual(campaign, rules)
    market.restock(campaign, {"bandages": {"price": 153}})
    night(campaign, dwarf=Part(kept=("bandages", "bandages"), worn=("bandages",)))
    deal(campaign, "dwarf", gives=("bandages",), gold=-76)
    deal(campaign, "dwarf", gives=(f"bandages{label}",), gold=-paid)
    assert who(campaign, "dwarf").gold == 76 + paid


@pytest.mark.rule("house/enchanting")
def test_enchanting_costs_half_and_is_paid_back_in_a_sale(campaign):
    switching.set_usual(campaign, ["enchanting"])
    correct(campaign, "dwarf", gold=200, give=["lantern"])
    deal(campaign, "dwarf", service="enchant", subject="mattock", gold=50)
    for subject in ("mattock+enchanted", "lantern"):
        with refused("can be enchanted"):
            deal(campaign, "dwarf", service="enchant", subject=subject, gold=50)
    with refused("no longer has"):
        deal(campaign, "dwarf", gives=("iron_cap+enchanted",), gold=-120)
    deal(campaign, "dwarf", gives=("mattock+enchanted",), partner="wizard")
    deal(campaign, "wizard", gives=("mattock+enchanted",), gold=-100)
    assert (who(campaign, "dwarf").gold, who(campaign, "wizard").gold) == (150, 100)


@pytest.mark.rule("house/perishables")
def test_potions_keep_turn_or_spoil_and_a_marked_one_is_lost_unrolled(campaign):
    switching.set_usual(campaign, ["perishables"])
    correct(campaign, "barbarian", give=[POTION] * 3)
    before = labels(campaign, "barbarian")
    dice = tuple((POTION, face) for face in ("skull", "kite", "oval"))
    night(campaign, rested=False, barbarian=Part(freshness=dice))
    assert labels(campaign, "barbarian") == before
    night(campaign, barbarian=Part(freshness=dice))
    assert labels(campaign, "barbarian") == ["claymore", POTION, f"{POTION}+stale"]
    settling.reverse(campaign, 2)
    assert labels(campaign, "barbarian") == before
    night(campaign)
    assert labels(campaign, "barbarian") == ["claymore", POTION, f"{POTION}+stale"]
    night(campaign, barbarian=Part(freshness=((POTION, "kite"),) * 2))
    assert labels(campaign, "barbarian") == ["claymore", POTION]
    switching.set_usual(campaign, [])
    night(campaign, barbarian=Part(freshness=((POTION, "oval"),)))
    assert labels(campaign, "barbarian") == ["claymore", POTION]


@pytest.mark.rule("house/perishables")
def test_the_apps_dice_stand_when_the_summary_is_settled_again(campaign, ew):
    switching.set_usual(campaign, ["perishables"])
    correct(campaign, "barbarian", give=[POTION] * 40)
    url, results = f"/campaigns/{campaign.pk}/summary/", []
    for _attempt in range(2):
        assert ew.post(url, form_in(ew.get(url), "number")).status_code == 302
        results.append(labels(campaign, "barbarian"))
        settling.reverse(campaign, 1)
    assert results[0] == results[1] != labels(campaign, "barbarian")


@pytest.mark.rule("house/gold")
def test_gold_is_shown_and_typed_at_a_fifth_and_stored_whole(campaign, ew):
    switching.set_usual(campaign, ["small_gold"])
    base = f"/campaigns/{campaign.pk}/"
    form = form_in(ew.get(f"{base}summary/"), "number")
    assert "steps of 0.2" in ew.post(f"{base}summary/", form | {"dwarf-gold": "2.5"}).text
    ew.post(f"{base}summary/", form | {"dwarf-gold": "24.6"})
    assert who(campaign, "dwarf").gold == 123
    for page in ("", "story/", "chronicle/", "market/?who=dwarf"):
        text = ew.get(base + page).text
        assert "24.6 gold" in text
        assert "123 gold" not in text
    with refused("has 24.6 gold, and that takes 130"):
        deal(campaign, "dwarf", gets=("plate",), gold=650)
    stock = ew.get(f"{base}market/").context["viewer"].url("stock")
    form = form_in(ew.get(stock), "plate-price")
    assert form["plate-price"] == ["130"]
    market.restock(campaign, {"sling": {"price": 1}})
    ew.post(stock, form | {"plate-price": "650"})
    prices = Prices(campaign)
    assert [prices.listed(item) for item in ("plate", "dagger", "sling")] == [3250, 80, 1]


@pytest.mark.rule("house/mercenaries", "house/selling")
def test_the_summary_reads_followers_and_wear_off_the_table(campaign):
    switching.set_usual(campaign, ["followers", "selling"])
    correct(campaign, "dwarf", gold=60)
    correct(campaign, "barbarian", give=["borrowed_hour"])
    hire(campaign)
    table = set_out(campaign).table
    play(table, ("begin", ""), ("deal", ""), ("lp", "f-dwarf-0", 0))
    play(table, ("use:borrowed_hour", "barbarian"))
    night(campaign)
    assert hired(campaign, "dwarf") == []
    assert labels(campaign, "barbarian") == ["borrowed_hour+used", "claymore"]


def test_an_item_is_stocked_only_while_its_rule_is_on(campaign):
    correct(campaign, "dwarf", gold=999)
    price = campaign.content.items["dwarven_stout"].price
    with refused("not for sale"):
        deal(campaign, "dwarf", gets=("dwarven_stout",), gold=price)
    switching.set_usual(campaign, ["drunk"])
    deal(campaign, "dwarf", gets=("dwarven_stout",), gold=price)
    switching.set_usual(campaign, [])
    assert "dwarven_stout" not in Prices(campaign).wares


@pytest.mark.django_db(transaction=True)
def test_all_of_it_is_told_in_the_chronicle_and_survives_an_export(campaign, ew):
    switching.set_usual(campaign, ALL)
    correct(campaign, "dwarf", gold=900, adventures=2, give=[POTION, POTION, "bandages", "sabre"])
    hire(campaign)
    deal(campaign, "dwarf", service="enchant", subject="sabre", gold=175)
    dice = ((POTION, "skull"), (POTION, "oval"))
    night(campaign, dwarf=Part(fallen=("linkboy",), worn=("bandages",), freshness=dice))
    hire(campaign)
    text = ew.get(f"/campaigns/{campaign.pk}/chronicle/").text
    for told in ("is now a Champion", "cashes in Iron Cap", "has spoiled", "dies: Linkboy"):
        assert told in text
    checks.check(export := exporting.pack(campaign))
    copy = importing.unpack(campaign.owner, export, as_copy=True).campaign
    assert labels(copy, "dwarf") == ["bandages+used", f"{POTION}+stale", "sabre+enchanted"]
    assert (hired(copy, "dwarf"), who(copy, "dwarf").adventures) == (["linkboy"], 3)
