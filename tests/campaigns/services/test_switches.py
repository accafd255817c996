import pytest

from campaigns.services import departure, preparation, settling, switching
from campaigns.services.chronicle import Refused
from campaigns.services.summary import draft
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.rules.switches import PRESETS, SWITCHES

USUAL = {"liquid_silver", "training"}


def set_out(campaign):
    preparation.approve(campaign)
    outing = departure.set_out(campaign)
    return outing, set(TseuQuesT.load(bytes(outing.table.scenario)).scenario.switches)


def settle(campaign, outing):
    party = list(campaign.adventurers.filter(in_party=True))
    settling.settle(campaign, draft(campaign, party, outing, None).summary)


def test_a_campaigns_rules_reach_its_table(campaign):
    switching.set_usual(campaign, ["running", "aim"])
    assert set_out(campaign)[1] == {"running", "aim"}
    assert not campaign.liquid_silver
    with pytest.raises(Refused, match="on an adventure"):
        switching.set_usual(campaign, [])


def test_a_change_for_one_adventure_ends_with_it_and_returns_with_its_summary(campaign):
    switching.vary(campaign, ["running", "training"])
    assert switching.usual(campaign) == USUAL
    outing, played = set_out(campaign)
    assert played == {"running", "training"}
    settle(campaign, outing)
    assert switching.in_force(campaign) == USUAL
    switching.vary(campaign, ["aim"])
    settling.reverse(campaign, 1)
    assert switching.in_force(campaign) == {"running", "training"}
    assert switching.usual(campaign) == USUAL
    departure.call_off(campaign, 1)
    assert set_out(campaign)[1] == {"running", "training"}


def test_liquid_silver_is_in_every_preset_and_each_switch_says_what_it_does():
    assert all("liquid_silver" in ids for ids in PRESETS.values())
    assert all(rule.about for rule in SWITCHES.values())
