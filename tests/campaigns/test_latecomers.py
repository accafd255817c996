"""One of the reserve who arrives late, and one of the party who leaves early."""

import pytest

from campaigns.services import departure, players, settling
from tests.support.campaigns.games import play, settle_as_filled_in
from tests.support.campaigns.playing import correct, drafted, owned, party, sheets, who
from tqt.tables.storage import history

VIAL = "liquid_silver"


def seat(stage, kind="ranger"):
    stage.do("join", kind)
    if stage.prompt and stage.prompt.key == "late-pick":
        stage.answer("random")


def test_a_latecomer_is_the_campaigns_own_and_is_settled_with_the_party(campaign, ew):
    correct(campaign, "ranger", gold=40, give=["lantern"])
    stage = play(campaign)
    seat(stage)
    assert (stage["ranger"].gold, "lantern" in stage["ranger"].items) == (40, True)
    stage.do("gold", "ranger", value=65)
    stage.do("finish", value="won")
    assert "whom you added" not in ew.get(f"/campaigns/{campaign.pk}/summary/").text
    settle_as_filled_in(ew, campaign)
    ranger = who(campaign, "ranger")
    assert (ranger.gold, ranger.in_party) == (65, True)
    assert ranger.attendances.get().in_party


@pytest.mark.parametrize("status", ["convalescing", "captured", "dead"])
def test_one_who_is_not_fit_cannot_be_seated(campaign, status):
    correct(campaign, "ranger", status=status)
    assert play(campaign).offer("join", "ranger") is None


def test_undo_of_the_seating_leaves_them_out_of_the_summary(campaign):
    stage = play(campaign)
    stage.do("join", "ranger")
    assert "ranger" in drafted(campaign).summary.parts
    history.undo(history.latest(stage.table))
    assert "ranger" not in drafted(campaign).summary.parts


@pytest.mark.parametrize("carried", [True, False])
def test_a_latecomers_dose_costs_one_vial_and_taking_back_returns_it(campaign, ew, carried):
    correct(campaign, "ranger", stage=2, give=[VIAL, VIAL])
    who(campaign, "ranger").belongings.filter(item=VIAL).update(carried=carried)
    stage = play(campaign)
    before = sheets(campaign)
    seat(stage)
    stage.answer("dose")
    stage.do("finish", value="won")
    for _attempt in range(2):
        settle_as_filled_in(ew, campaign)
        assert owned(campaign, "ranger").count(VIAL) == 1
        assert who(campaign, "ranger").attendances.get().dosed
        settling.reverse(campaign, 1)
        assert sheets(campaign) == before
    departure.call_off(campaign, 1)
    assert [each.kind for each in party(campaign)] == ["barbarian", "dwarf", "wizard"]


def test_the_test_that_a_latecomer_missed_before_setting_out_is_rolled_by_the_summary(campaign, ew):
    correct(campaign, "ranger", stage=1, vials=1)
    stage = play(campaign)
    seat(stage)
    stage.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    assert who(campaign, "ranger").attendances.get().face


def test_one_who_is_excused_comes_home_with_what_they_carry(campaign, ew):
    stage = play(campaign)
    stage.do("gold", "dwarf", value=30)
    stage.do("excuse_player", "dwarf")
    stage.do("finish", value="lost")
    gear = owned(campaign, "dwarf")
    settle_as_filled_in(ew, campaign)
    dwarf = who(campaign, "dwarf")
    assert (dwarf.status, dwarf.in_party, dwarf.gold) == ("fit", True, 30)
    assert owned(campaign, "dwarf") == gear


def test_a_late_players_link_asks_for_their_seat_and_then_leads_to_it(campaign, client):
    link = players.link(players.add(campaign, "Cleo", "ranger"))
    stage = play(campaign)
    client.post(link, {"deed": "sit_down"})
    assert (stage.table.devices.get().asks, stage.table.claims.count()) == (["ranger"], 0)
    seat(stage)
    assert "Choose an adventurer" not in client.get(link).text
    client.post(link, {"deed": "sit_down"})
    assert stage.table.claims.get().seat == "ranger"


def test_a_latecomer_who_was_nobodys_stays_with_the_player_who_played_them(campaign, client):
    cleo = players.add(campaign, "Cleo")
    stage = play(campaign)
    client.post(players.link(cleo), {"deed": "sit_down"})
    seat(stage)
    stage.table.claims.create(seat="ranger", device=stage.table.devices.get())
    stage.do("finish", value="won")
    settling.settle(campaign, drafted(campaign).summary)
    assert who(campaign, "ranger").player == cleo
