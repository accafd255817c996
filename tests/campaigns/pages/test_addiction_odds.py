"""The Addiction Test's chance on a campaign's sheets."""

from django.test import Client

from campaigns.services import players
from tests.support.campaigns.playing import correct, set_out
from tqt.dungeon.game import TseuQuesT
from tqt.engine.commands import Command
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER
from tqt.tables.storage import history


def page_of(player):
    return Client().get(f"/p/{players.token(player)}/").text


def test_a_sheet_has_the_chance_only_where_a_test_is_due(campaign, ana, ben):
    """At −2, a 4, 5, 6 or crown passes: four faces of eight (H25.1)."""
    correct(campaign, "barbarian", stage=1, vials=2)
    assert "50% to pass" in page_of(ana)
    correct(campaign, "barbarian", vials=0)
    assert "to pass" not in page_of(ana)


def test_odds_hidden_at_the_table_are_hidden_on_a_players_sheet(campaign, ana, ew):
    correct(campaign, "barbarian", stage=2)
    table = set_out(campaign).table
    assert "88% to pass" in page_of(ana)
    position = history.latest(table)
    match = Match.load(TseuQuesT.load(bytes(table.scenario)), bytes(position.row.snapshot))
    for command in (Command("begin"), Command("deal", stamp=1), Command("odds", value="hidden")):
        step = match.submit(GAME_MASTER, command)
        match, position = step.match, history.append(position, step)
    assert "% to pass" not in page_of(ana)
    assert "88% to pass" in ew.get(f"/campaigns/{campaign.pk}/adventurers/barbarian/").text
